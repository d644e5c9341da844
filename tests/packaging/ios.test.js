// scripts/ios, with stand-ins for Xcode and for `tauri ios`, which exist only on a Mac.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Checkout, ROOT, VERSION, output, readPlist, source, xpath } from "./checkout.js";

const PROJECT = "src-tauri/gen/apple";
const ICONS = `${PROJECT}/Assets.xcassets/AppIcon.appiconset`;
const BUNDLE = "target/release/bundle/ios";
const NO_SECRETS = {
  APPLE_DEVELOPMENT_TEAM: "",
  IOS_CERTIFICATE: "",
  IOS_CERTIFICATE_PASSWORD: "",
  IOS_MOBILE_PROVISION: "",
};

const TAURI = `
  env >environment
  case $* in
    *init*) mkdir -p ${ICONS} ${PROJECT}/baize_iOS; echo white >${PROJECT}/LaunchScreen.storyboard ;;
    *aarch64-sim*) mkdir -p ${PROJECT}/build/arm64-sim/Baize.app ;;
    *) mkdir -p ${PROJECT}/build/arm64; touch ${PROJECT}/build/arm64/Baize.ipa ;;
  esac`;

function onMac(t, options) {
  const checkout = new Checkout(t, options);
  checkout.standIn("uname", '[[ $1 == -m ]] && echo arm64 || echo "Darwin"');
  for (const tool of ["xcodebuild", "xcrun", "pod", "idevicesyslog", "rustup"]) {
    checkout.standIn(tool);
  }
  checkout.standIn("xcodegen", `ls ${PROJECT}/baize_iOS >listed`);
  checkout.standIn("npm", TAURI);
  return checkout;
}

test("away from a Mac, everything is named at once", (t) => {
  const checkout = new Checkout(t, { bare: true });
  checkout.standIn("uname", "echo Linux");
  const needs = [/^macOS/, /^Xcode,/, /xcodegen/, /cocoapods/, /libimobiledevice/, /rustup/];
  checkout.assertLacks("ios", {}, needs);
});

for (const [tool, need] of [
  ["xcodebuild", /not only its command line tools/],
  ["xcrun", /-downloadPlatform iOS/],
]) {
  test(`a Mac on which ${tool} fails is told the cure`, (t) => {
    const checkout = onMac(t, { bare: true });
    checkout.standIn(tool, "exit 1");
    checkout.assertLacks("ios", {}, [need]);
  });
}

test("half a key stops the script before it builds", (t) => {
  const env = { ...NO_SECRETS, APPLE_DEVELOPMENT_TEAM: "TEAM", IOS_CERTIFICATE: "abc" };
  onMac(t, { bare: true }).assertLacks("ios", env, [/_PASSWORD/, /IOS_MOBILE_PROVISION/]);
});

test("the generated project has our icons, launch screen, privacy manifest and notices", (t) => {
  const checkout = onMac(t);
  checkout.succeed("ios --project");
  assert.deepEqual(checkout.list(ICONS), checkout.list("icons/ios"));
  const launchScreen = checkout.read(`${PROJECT}/LaunchScreen.storyboard`);
  assert.equal(launchScreen, source("src-tauri/ios/LaunchScreen.storyboard"));
  assert.equal(checkout.read("listed"), "PrivacyInfo.xcprivacy\nthird-party.txt\n");
  assert.equal(checkout.calls("npm").length, 1);
});

test("empty secrets make an unsigned build, and Tauri never sees them", (t) => {
  const checkout = onMac(t);
  checkout.succeed("ios", NO_SECRETS);
  assert.match(checkout.calls("npm").at(-1), /ios build .*--no-sign/);
  assert.doesNotMatch(checkout.read("environment"), /^(IOS|APPLE)_/m);
  assert.deepEqual(checkout.list(BUNDLE), [`Baize_${VERSION}-unsigned.ipa`]);
});

test("a team makes a signed build", (t) => {
  const checkout = onMac(t);
  checkout.succeed("ios", { APPLE_DEVELOPMENT_TEAM: "TEAM", IOS_EXPORT_METHOD: "release-testing" });
  assert.match(checkout.calls("npm").at(-1), /aarch64 --export-method release-testing -- /);
  assert.deepEqual(checkout.list(BUNDLE), [`Baize_${VERSION}.ipa`]);
});

test("the build number is the version, or the one that is given", (t) => {
  const checkout = onMac(t);
  checkout.succeed("ios");
  checkout.succeed("ios", { IOS_BUILD_NUMBER: "41.2" });
  const numberIn = (call) => JSON.parse(call.match(/--config (\S+)/)[1]).bundle.iOS.bundleVersion;
  assert.deepEqual(checkout.calls("npm").map(numberIn), [VERSION, VERSION, "41.2", "41.2"]);
});

test("a build number that Apple would refuse stops the script before it builds", (t) => {
  const env = { IOS_BUILD_NUMBER: "2.0.0.7" };
  onMac(t, { bare: true }).assertLacks("ios", env, [/IOS_BUILD_NUMBER.* not 2\.0\.0\.7/]);
});

test("the chosen Rust and the web app's address go by ways that Xcode passes on", (t) => {
  const checkout = onMac(t);
  checkout.succeed("ios --simulator", { BAIZE_WEB_APP: "https://cards.example/" });
  const [, first] = checkout.read("environment").match(/^PATH=([^:]*)/m);
  assert.equal(first, `${output("rustc", "--print=sysroot")}/bin`);
  assert.match(checkout.calls("npm").at(-1), / -- .*env\.BAIZE_WEB_APP='https:..cards.example.'$/);
});

test("the Simulator gets an app", (t) => {
  const checkout = onMac(t);
  checkout.succeed("ios --simulator");
  assert.deepEqual(checkout.list(BUNDLE), ["Baize.app"]);
});

test("each icon has the size in its name, and no alpha channel", () => {
  const names = readdirSync(join(ROOT, "icons/ios"));
  assert.ok(names.includes("AppIcon-512@2x.png"));
  for (const name of names) {
    const png = readFileSync(join(ROOT, "icons/ios", name));
    const [, points, scale] = name.match(/([\d.]+)@(\d)x/);
    const header = { width: png.readUInt32BE(16), height: png.readUInt32BE(20), colours: png[25] };
    const RGB = 2;
    assert.deepEqual(header, { width: points * scale, height: points * scale, colours: RGB }, name);
    assert.ok(!png.includes("tRNS"), name);
  }
});

test("the launch screen is the default cloth", () => {
  const file = join(ROOT, "src-tauri/ios/LaunchScreen.storyboard");
  const channel = (name) => Math.round(255 * xpath(file, `string(//color/@${name})`));
  const [, cloth] = source("ui/styles/themes.css").match(/"baize"[^}]*?--cloth: #(\w+)/);
  assert.deepEqual(["red", "green", "blue"].map(channel), [...Buffer.from(cloth, "hex")]);
});

const config = JSON.parse(source("src-tauri/tauri.conf.json"));
const info = () => readPlist(join(ROOT, "src-tauri", config.bundle.iOS.infoPlist));

/** A source file of one of the crates that the app is built with. */
function crateSource(name, path) {
  const query = "cargo metadata --locked --format-version=1 --filter-platform=aarch64-apple-ios";
  const { packages } = JSON.parse(execSync(query, { cwd: ROOT, maxBuffer: Infinity }));
  const { manifest_path } = packages.find((crate) => crate.name === name);
  return readFileSync(join(manifest_path, "..", path), "utf8");
}

test("the app has one scene, whose delegate is a class that Tauri has", () => {
  const manifest = info().UIApplicationSceneManifest;
  assert.equal(manifest.UIApplicationSupportsMultipleScenes, false);
  const [scene] = manifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication;
  const [, name] = crateSource("tao", "src/platform_impl/ios/scene.rs").match(/\[name = "(\w+)"/);
  assert.equal(scene.UISceneDelegateClassName, name);
});

test("it opens the links that the deep-link plugin does, and allows Split View", () => {
  const schemes = info().CFBundleURLTypes.flatMap((type) => type.CFBundleURLSchemes);
  const { desktop, mobile } = config.plugins["deep-link"];
  assert.deepEqual([schemes, desktop.schemes, mobile[0].scheme], Array(3).fill(["baize"]));
  assert.equal(info().UIRequiresFullScreen, undefined);
});

test("its only reason for access is the one that the dialog plugin's code calls for", () => {
  const reasons = Object.keys(info()).filter((key) => key.endsWith("UsageDescription"));
  assert.deepEqual(reasons, ["NSPhotoLibraryUsageDescription"]);
  const plugin = crateSource("tauri-plugin-dialog", "ios/Sources/DialogPlugin.swift");
  assert.match(plugin, /PHPhotoLibrary/);
});

test("it tracks nobody and collects nothing", () => {
  const privacy = readPlist(join(ROOT, "src-tauri/ios/PrivacyInfo.xcprivacy"));
  assert.deepEqual([privacy.NSPrivacyTracking, privacy.NSPrivacyCollectedDataTypes], [false, []]);
});
