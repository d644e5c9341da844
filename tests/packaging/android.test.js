// scripts/android, with Tauri's real project generator and stand-ins for the SDK and Gradle.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Checkout, ROOT, VERSION, output, source, which, xpath } from "./checkout.js";

const MAIN = "src-tauri/gen/android/app/src/main";
const BUNDLE = "target/release/bundle/android";
const NDK = "sdk/ndk/29.0.14206865";
const BUILD_TOOLS = "sdk/build-tools/36.0.0";
const OWN_PERMISSION = "app.baize.solitaire.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION";
const KEY = {
  ANDROID_KEYSTORE: "release.jks",
  ANDROID_KEYSTORE_PASSWORD: "open sesame",
  ANDROID_KEY_ALIAS: "upload",
};

const TAURI_WITHOUT_GRADLE = `
  [[ $* == *"android init"* ]] && exec "${which("npm")}" "$@" --skip-targets-install
  mkdir -p src-tauri/gen/android/app/build/outputs && cd "$_"
  mkdir -p apk/universal/{debug,release} bundle/universalRelease
  echo debug >apk/universal/debug/app-universal-debug.apk
  echo apk >apk/universal/release/app-universal-release-unsigned.apk
  echo aab >bundle/universalRelease/app-universal-release.aab`;

/** Writes to the file after `flag` a signed copy of the file after that. */
const signer = (flag) => `until [[ $1 == ${flag} ]]; do shift; done; echo signed $(<"$3") >"$2"`;

function withSdk(
  t,
  { permissions = [OWN_PERMISSION, "android.permission.VIBRATE"], ...options } = {},
) {
  const checkout = new Checkout(t, options);
  checkout.write("jdk/release", 'JAVA_VERSION="21.0.2"\n');
  checkout.standIn("jdk/bin/javac");
  checkout.standIn("jdk/bin/jarsigner", signer("-signedjar"));
  checkout.write("sdk/licenses/android-sdk-license", "");
  checkout.write(`${NDK}/source.properties`, "Pkg.Revision = 29.0.14206865\n");
  const listed = permissions.map((name) => `echo "uses-permission: name='${name}'"`);
  checkout.standIn(`${BUILD_TOOLS}/aapt2`, listed.join("\n"));
  checkout.standIn(`${BUILD_TOOLS}/apksigner`, signer("--out"));
  checkout.standIn(`${BUILD_TOOLS}/zipalign`);
  checkout.standIn("rustup");
  checkout.standIn("npm", TAURI_WITHOUT_GRADLE);
  checkout.write("release.jks", "");
  checkout.env.JAVA_HOME = checkout.path("jdk");
  checkout.env.ANDROID_HOME = checkout.path("sdk");
  return checkout;
}

test("with nothing installed, everything is named at once", (t) => {
  new Checkout(t, { bare: true }).assertLacks("android", {}, [
    /JDK, 17 to 26.*JAVA_HOME/,
    /Android SDK, which is not in .*home\/Android\/Sdk.*ANDROID_HOME/,
    /sdkmanager --licenses/,
    /build tools, 35 or later: sdkmanager/,
    /NDK, 28 or later: sdkmanager/,
    /rustup/,
  ]);
});

for (const [path, need] of [
  ["jdk/bin/javac", /JDK.*has no bin\/javac/],
  ["sdk/licenses", /licences/],
  ["sdk/build-tools", /build tools/],
  ["sdk/ndk", /NDK/],
  ["bin/rustup", /rustup/],
  ["release.jks", /keystore .*release.jks/],
]) {
  test(`without ${path}, only that is named`, (t) => {
    const checkout = withSdk(t, { bare: true });
    rmSync(checkout.path(path), { recursive: true });
    checkout.assertLacks("android", KEY, [need]);
  });
}

test("an old JDK and an old NDK are named with their versions", (t) => {
  const checkout = withSdk(t, { bare: true });
  checkout.write("jdk/release", 'JAVA_VERSION="1.8.0_392"\n');
  checkout.write("old/source.properties", "Pkg.Revision = 9.0.1\n");
  const env = { NDK_HOME: checkout.path("old") };
  checkout.assertLacks("android", env, [/JDK.* is 1\.8\.0_392/, /NDK.* is 9\.0\.1/]);
});

test("a JDK that is too new for Gradle is named, and the newest that it runs on is not", (t) => {
  const checkout = withSdk(t, { bare: true });
  rmSync(checkout.path("bin/rustup"));
  checkout.write("jdk/release", 'JAVA_VERSION="27"\n');
  checkout.assertLacks("android", {}, [/JDK, 17 to 26: .* is 27/, /rustup/]);
  checkout.write("jdk/release", 'JAVA_VERSION="26.0.2"\n');
  checkout.assertLacks("android", {}, [/rustup/]);
});

test("half a key stops the script before it builds", (t) => {
  const needs = [/ANDROID_KEYSTORE_PASSWORD/, /ANDROID_KEY_ALIAS/];
  withSdk(t, { bare: true }).assertLacks("android", { ANDROID_KEYSTORE: "release.jks" }, needs);
});

test("the generated project has our settings", async (t) => {
  const checkout = withSdk(t);
  checkout.write("sdk/ndk/9.0.1/source.properties", "Pkg.Revision = 9.0.1\n");
  checkout.write(`${MAIN}/stale.txt`, "");
  const said = checkout.succeed("android --project");
  const manifest = (query) => xpath(checkout.path(`${MAIN}/AndroidManifest.xml`), query);
  const attribute = (tag, name) => manifest(`string(//${tag}/@*[local-name()="${name}"])`);

  await t.test("it is made afresh with the newest NDK, and not built", () => {
    assert.ok(said.includes(checkout.path(NDK)), said);
    assert.ok(!existsSync(checkout.path(`${MAIN}/stale.txt`)));
    assert.equal(checkout.calls("npm").length, 1);
  });

  await t.test("it asks for no permission", () => {
    assert.equal(manifest('count(//*[starts-with(name(), "uses-permission")])'), "0");
  });

  await t.test("it needs Android 8, and targets what Google Play asks for", () => {
    const gradle = checkout.read("src-tauri/gen/android/app/build.gradle.kts");
    const setting = (name) => Number(gradle.match(RegExp(`^ *${name} = (\\d+)$`, "m"))[1]);
    assert.equal(setting("minSdk"), 26);
    assert.ok(setting("targetSdk") >= 36);
  });

  await t.test("its Gradle is one that runs on JDK 26", () => {
    const wrapper = checkout.read("src-tauri/gen/android/gradle/wrapper/gradle-wrapper.properties");
    assert.match(wrapper, /gradle-9\.[4-8]\b/);
  });

  await t.test("it opens links from a browser, in the one task", () => {
    const filter = '//intent-filter[data/@*[local-name()="scheme"]="baize"]';
    const named = manifest(`${filter}/*/@*[local-name()="name"]`).match(/\w+(?=")/g);
    assert.deepEqual(named, ["VIEW", "DEFAULT", "BROWSABLE"]);
    assert.equal(attribute("activity", "launchMode"), "singleTask");
  });

  await t.test("it takes part in predictive Back and split screen", () => {
    assert.equal(attribute("application", "enableOnBackInvokedCallback"), "true");
    assert.equal(attribute("activity", "resizeableActivity"), "true");
  });

  await t.test("every kind of backup holds the saves, and nothing else", () => {
    for (const [setting, kind] of [
      ["fullBackupContent", "full-backup-content"],
      ["dataExtractionRules", "cloud-backup"],
      ["dataExtractionRules", "device-transfer"],
    ]) {
      const rules = checkout.path(`${MAIN}/res/${attribute("application", setting).slice(1)}.xml`);
      const paths = xpath(rules, `//${kind}/include[@domain="root"]/@path`).match(/[\w.]+(?=")/g);
      const saves = ["baize", "baize.recent"].flatMap((it) => [
        `${it}.json`,
        `${it}.previous.json`,
      ]);
      assert.deepEqual(paths, saves, kind);
      assert.equal(xpath(rules, `count(//${kind}/*)`), "4");
    }
  });

  await t.test("it respects the rotation lock, and turns without restarting", () => {
    assert.equal(attribute("activity", "screenOrientation"), "fullUser");
    const handled = attribute("activity", "configChanges").split("|");
    for (const change of ["orientation", "screenSize", "smallestScreenSize", "screenLayout"]) {
      assert.ok(handled.includes(change), change);
    }
  });

  await t.test("a new wallpaper does not restart it", () => {
    assert.ok(attribute("activity", "configChanges").split("|").includes("assetsPaths"));
    // An older SDK does not know the word.
    const gradle = checkout.read("src-tauri/gen/android/app/build.gradle.kts");
    assert.ok(Number(gradle.match(/compileSdk = (\d+)/)[1]) >= 36);
  });

  await t.test("its APK has no block that only Google can read", () => {
    const gradle = checkout.read("src-tauri/gen/android/app/build.gradle.kts");
    assert.match(gradle, /^android \{\s+dependenciesInfo \{\s+includeInApk = false$/m);
  });

  await t.test("our activity takes the place of Tauri's", () => {
    const activities = output("find", checkout.path(MAIN), "-name", "MainActivity.kt").split("\n");
    assert.equal(activities.length, 1);
    const ours = source("src-tauri/android/java/app/baize/solitaire/MainActivity.kt");
    assert.equal(readFileSync(activities[0], "utf8"), ours);
    // Android starts the class that the manifest names, in the package that Gradle names.
    const gradle = checkout.read("src-tauri/gen/android/app/build.gradle.kts");
    assert.equal(ours.match(/^package (.+)$/m)[1], gradle.match(/namespace = "(.+)"/)[1]);
    assert.equal(`.${ours.match(/^class (\w+)/m)[1]}`, attribute("activity", "name"));
  });

  // Nothing here can run Kotlin, so this follows the calls in the source.
  await t.test("our activity pads the page by the insets as it is created", () => {
    const code = checkout
      .read(`${MAIN}/java/app/baize/solitaire/MainActivity.kt`)
      .replace(/\/\/.*|\/\*[^]*?\*\//g, "");
    const bodyOf = (name) =>
      code.match(RegExp(`fun ${name}\\(.*\\{\\n([^]*?)\\n    \\}`))?.[1] ?? "";
    const called = [...bodyOf("onCreate").matchAll(/^ +(\w+)\(/gm)].map(([, name]) => bodyOf(name));
    assert.match(called.join(), /setOnApplyWindowInsetsListener[^]*setPadding\(edges/);
  });

  await t.test("every resource that it names exists", () => {
    const files = output("find", checkout.path(MAIN), "-type", "f").split("\n");
    const xml = files.filter((file) => file.endsWith(".xml")).map((file) => readFileSync(file));
    const named = [...xml.join().matchAll(/[">]@(\w+)\/([\w.]+)/g)];
    assert.ok(named.length > 0);
    for (const [reference, kind, name] of named) {
      const isFile = files.some((file) => new RegExp(`/${kind}[^/]*/${name}\\.`).test(file));
      assert.ok(isFile || xml.join().includes(`<${kind} name="${name}"`), reference);
    }
  });

  await t.test("its icons are ours alone, and adaptive", () => {
    const res = checkout.path(`${MAIN}/res`);
    const icons = output("find", res, "-path", `${res}/mipmap*/*`, "-printf", "%P\n").split("\n");
    assert.ok(icons.includes("mipmap-anydpi-v26/ic_launcher.xml"));
    for (const icon of icons) {
      const ours = readFileSync(join(ROOT, "icons/android", icon));
      assert.ok(ours.equals(readFileSync(join(res, icon))), icon);
    }
  });

  await t.test("it carries the notices of Android's crates and libraries", () => {
    const notices = checkout.read(`${MAIN}/assets/third-party.txt`);
    assert.match(notices, /^jni \d/m);
    assert.doesNotMatch(notices, /^gtk \d/m);
    // From the project, from Tauri's own library, and from the Kotlin plugin.
    for (const library of ["webkit", "jackson-databind", "kotlin-stdlib"]) {
      assert.match(notices, RegExp(`^[\\w.]+:${library}: Apache-2\\.0, by `, "m"));
    }
    assert.doesNotMatch(notices, /junit/);
    assert.match(notices, /Apache License\s+Version 2\.0/);
  });

  await t.test("it starts on the default cloth", () => {
    const [, cloth] = source("ui/styles/themes.css").match(/"baize"[^}]*?--cloth: (#\w+)/);
    const colours = checkout.path(`${MAIN}/res/values/cloth.xml`);
    assert.equal(xpath(colours, 'string(//color[@name="cloth"])'), cloth);
  });
});

test("with no key, the release says that it is unsigned", (t) => {
  const checkout = withSdk(t);
  assert.match(checkout.succeed("android", { ANDROID_KEYSTORE: "" }), /Give a key, or use --debug/);
  const expected = ["aab", "apk"].map((kind) => `Baize_${VERSION}-unsigned.${kind}`);
  assert.deepEqual(checkout.list(BUNDLE), expected);
});

test("with a key, both files are signed, and the password is on no command line", (t) => {
  const checkout = withSdk(t);
  checkout.succeed("android", KEY);
  assert.equal(checkout.read(`${BUNDLE}/Baize_${VERSION}.apk`), "signed apk\n");
  assert.equal(checkout.read(`${BUNDLE}/Baize_${VERSION}.aab`), "signed aab\n");
  assert.ok(!checkout.read("calls").includes(KEY.ANDROID_KEYSTORE_PASSWORD));
});

test("an APK that is not aligned for 16 KB pages is refused", (t) => {
  const checkout = withSdk(t);
  checkout.standIn(`${BUILD_TOOLS}/zipalign`, '[[ $* != "-c -P 16 "* ]]');
  assert.match(checkout.fail("android"), /16 KB/);
  assert.deepEqual(checkout.list(BUNDLE), []);
});

test("a debug build needs no key", (t) => {
  const checkout = withSdk(t);
  checkout.succeed("android --debug");
  assert.deepEqual(checkout.list(BUNDLE), [`Baize_${VERSION}-debug.apk`]);
});

test("a release to which a library added a permission is refused", (t) => {
  const checkout = withSdk(t, { permissions: [OWN_PERMISSION, "android.permission.INTERNET"] });
  assert.match(checkout.fail("android", KEY), /no permission.*\n.*android.permission.INTERNET'\n$/);
  assert.deepEqual(checkout.list(BUNDLE), []);
});
