// The oldest web views: one list, which the linter, the docs, the installers and the page all keep.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint, Linter } from "eslint";

import {
  MDN,
  MINIMUMS,
  compareVersions,
  firstVersion,
} from "../../scripts/lib/minimums/support.js";
import { systemFiles } from "../../scripts/lib/system-words.js";
import { readSources } from "../../scripts/lib/words/compile.js";
import { readFolder } from "../../web/build/site.js";
import { DIST, SUB_PATH, serve, useBaize } from "../web/harness.js";
import { ROOT, source } from "./checkout.js";

const baize = useBaize();
const eslint = new ESLint({ cwd: ROOT });

async function refusals(code, filePath) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  const own = messages.filter(({ fatal, ruleId }) => fatal || ruleId.startsWith("minimums/"));
  return own.map(({ message }) => message).join("\n");
}

test("the linter refuses CSS that is too new, unless it is guarded", async () => {
  for (const [css, refusal] of [
    ["a { color: color-mix(in srgb, red, blue) }", /color-mix\(\) is not in chrome 105, .*15\.5/],
    ["a { --ring: color-mix(in srgb, red, blue) }", /color-mix/],
    ["a { container-type: size }", /container-type is not in safari_ios 15\.5/],
    ["a { grid-template-rows: subgrid }", /subgrid/],
    ["a { height: 100dvh }", /dvh is not in chrome 105\./],
    ["a { user-select: none }", /user-select/],
    ["a:popover-open { top: 0 }", /popover-open/],
    ["a { & b { top: 0 } }", /Nesting/],
    ["@media (width < 5px) { a { top: 0 } }", /range/],
    ["@starting-style { a { top: 0 } }", /starting-style/],
    ["@supports (height: 1dvh) { a:has(b) { height: 100dvh } }", /^$/],
    ["a { -webkit-user-select: none; user-select: none; inset: 0 }", /^$/],
  ]) {
    assert.match(await refusals(css, "ui/styles/probe.css"), refusal, css);
  }
});

test("the linter refuses JavaScript that is too new", async () => {
  for (const [js, refusal] of [
    ["[].toSorted()", /toSorted\(\) is not in chrome 105, .*15\.5/],
    ["document.body.checkVisibility()", /checkVisibility/],
    ["Object.groupBy([], String)", /Object\.groupBy/],
    ["AbortSignal.any([])", /AbortSignal\.any/],
    ["new Intl.Segmenter()", /Segmenter is not in firefox 121\./],
    ["new OffscreenCanvas(1, 1)", /OffscreenCanvas/],
    ["requestIdleCallback(String)", /requestIdleCallback/],
    ["/(?<=a)b/", /lookbehind/],
    ["/a/v", /Parsing error/],
    ["class A { static {} }", /static block/],
    ["structuredClone([].at(-1))", /^$/],
  ]) {
    assert.match(await refusals(js, "ui/probe.js"), refusal, js);
  }
});

test("the docs and the installers state the same versions", () => {
  const [, table] = source("docs/platforms.md").split("## The oldest web views");
  const stated = (name) => table.match(RegExp(`^\\| ${name}\\b[^|]*\\| ([\\d.]+)`, "m"))[1];
  const [chrome, firefox, safari_ios, safari] = ["Chrome", "Firefox", "iOS", "Safari"].map(stated);
  assert.deepEqual({ chrome, firefox, safari_ios, safari }, MINIMUMS);

  const { iOS, macOS } = JSON.parse(source("src-tauri/tauri.conf.json")).bundle;
  assert.equal(iOS.minimumSystemVersion, safari_ios);
  assert.ok(table.includes(`${safari}, which came with macOS ${macOS.minimumSystemVersion}`));
});

test("the two features that the page looks for came with exactly those versions", () => {
  const features = [MDN.api.HTMLElement.inert, MDN.css.selectors.has];
  for (const [browser, minimum] of Object.entries(MINIMUMS)) {
    const firsts = features.map((feature) => firstVersion(feature, browser));
    assert.equal(firsts.sort(compareVersions).at(-1), minimum, browser);
  }
});

test("the committed words are what scripts/words makes", () => {
  for (const [path, text] of systemFiles(readSources())) assert.equal(source(path), text, path);
});

test("the built check is still ES5", () => {
  const languageOptions = { ecmaVersion: 5, sourceType: "script" };
  const scripts = [...readFolder(DIST)].filter(([path]) => path.includes("too-old"));
  assert.equal(scripts.length, 2);
  for (const [path, bytes] of scripts) {
    assert.deepEqual(new Linter().verify(String(bytes), { languageOptions }), [], path);
  }
});

for (const [lack, init, locale, words] of [
  ["inert", () => delete HTMLElement.prototype.inert, "sw-KE", /^Baize needs a newer browser/],
  [":has()", () => (CSS.supports = () => false), "ga-IE", /^Ró-shean\.$/],
]) {
  test(`without ${lack}, the page is one message, and the game is not touched`, async (t) => {
    const sources = { en: readSources().en, ga: { system: "too-old = Ró-shean." } };
    const script = systemFiles(sources).get("ui/generated/too-old.js");
    const server = await serve({
      [SUB_PATH]: readFolder(DIST).set("generated/too-old.js", script),
    });
    t.after(server.stop);
    const { page } = await baize.open(t, { locale });
    await page.addInitScript(init);
    await page.goto(`${server.url}?deal=7`);
    await page.getByRole("alert").getByText(words).waitFor();
    assert.match(await page.locator("body").innerText(), words);
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  });
}
