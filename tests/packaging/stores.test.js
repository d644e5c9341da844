// The listings, the privacy policy, and what the stores ask of a release.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, VERSION, source } from "./checkout.js";
import { IPHONE, open, usePhone } from "./phone.js";

const ANDROID = "fastlane/metadata/android/en-US";
const APPLE = "fastlane/metadata/en-US";
const { versionCode } = JSON.parse(source("src-tauri/tauri.conf.json")).bundle.android;
const launch = usePhone();

/**
 * A JPEG's width and height, from its frame header.
 * @param {string} path
 */
function sizeOf(path) {
  const jpeg = readFileSync(join(ROOT, path));
  let at = 2;
  while (![0xffc0, 0xffc2].includes(jpeg.readUInt16BE(at))) at += 2 + jpeg.readUInt16BE(at + 2);
  return [jpeg.readUInt16BE(at + 7), jpeg.readUInt16BE(at + 5)];
}

/** @param {string} folder */
const sizesIn = (folder) =>
  readdirSync(join(ROOT, folder)).map((name) => sizeOf(`${folder}/${name}`));

/**
 * The text of one job of the release workflow.
 * @param {string} name
 */
const job = (name) =>
  source(".github/workflows/release.yml")
    .split(/^(?= {2}\w+:$)/m)
    .find((text) => text.startsWith(`  ${name}:`));

for (const [path, limit] of [
  [`${ANDROID}/title.txt`, 30],
  [`${ANDROID}/short_description.txt`, 80],
  [`${ANDROID}/full_description.txt`, 4000],
  [`${ANDROID}/changelogs/${versionCode}.txt`, 500],
  [`${APPLE}/name.txt`, 30],
  [`${APPLE}/subtitle.txt`, 30],
  [`${APPLE}/keywords.txt`, 100],
  [`${APPLE}/description.txt`, 4000],
  [`${APPLE}/release_notes.txt`, 4000],
]) {
  test(`${path} is within its ${limit} characters`, () => {
    const { length } = source(path).trim();
    assert.ok(length > 0 && length <= limit, `it has ${length}`);
  });
}

test("both stores are told the same", () => {
  assert.equal(source(`${APPLE}/description.txt`), source(`${ANDROID}/full_description.txt`));
  const notes = source(`${ANDROID}/changelogs/${versionCode}.txt`);
  assert.equal(source(`${APPLE}/release_notes.txt`), notes);
});

test("Google Play's pictures have sizes that it takes", () => {
  const phone = sizesIn(`${ANDROID}/images/phoneScreenshots`);
  assert.ok(phone.length >= 2 && phone.length <= 8);
  for (const size of [...phone, ...sizesIn(`${ANDROID}/images/tenInchScreenshots`)]) {
    const [short, long] = [Math.min(...size), Math.max(...size)];
    assert.ok(short >= 1080 && long <= 3840 && long <= 2 * short, String(size));
  }
  assert.deepEqual(sizeOf(`${ANDROID}/images/featureGraphic.jpg`), [1024, 500]);
  const icon = readFileSync(join(ROOT, ANDROID, "images/icon.png"));
  assert.deepEqual([icon.readUInt32BE(16), icon.readUInt32BE(20)], [512, 512]);
});

test("the App Store's are those of the largest iPhone and iPad", () => {
  const sizes = sizesIn("fastlane/screenshots/en-US").map((size) => size.join("x"));
  assert.deepEqual(new Set(sizes), new Set(["1320x2868", "2752x2064"]));
});

test("Android's version code is written out, for F-Droid to read, and follows the version", () => {
  const [major, minor, patch] = VERSION.split(".").map((part) => parseInt(part));
  assert.equal(versionCode, major * 1_000_000 + minor * 1000 + patch);
});

test("the app shows the privacy policy that a store links to", async (t) => {
  const player = await launch(t, IPHONE);
  await open(player, "menu", "help");
  await player.page.getByRole("button", { name: "All topics" }).tap();
  await player.page.getByRole("button", { name: "Privacy policy", exact: true }).tap();
  const [, , ...paragraphs] = source("docs/privacy.md").replaceAll("**", "").trim().split("\n\n");
  assert.ok(paragraphs.length > 0);
  assert.deepEqual(await player.page.locator(".help-page p").allTextContents(), paragraphs);
});

test("the emulator runs where nothing was built, and before the draft", () => {
  assert.match(job("emulator"), /android-emulator-runner/);
  assert.doesNotMatch(job("emulator"), /scripts\/android/);
  assert.doesNotMatch(job("android"), /android-emulator-runner/);
  assert.match(job("draft"), /needs: .*\bemulator\b/);
});

test("each run of the workflow, and each attempt, has its own build number", () => {
  assert.match(job("ios"), /IOS_BUILD_NUMBER: .*run_number }}\..*run_attempt }}$/m);
});
