import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { test } from "node:test";

import { MEDIA_TYPES } from "../../web/build/server.js";
import { SIZE_LIMIT, gzippedSize, readFolder } from "../../web/build/site.js";
import { bindings, searches } from "./engine.js";
import { DIST, useBaize } from "./harness.js";
import { noteFirstTable } from "./page.js";

const baize = useBaize();
const site = readFolder(DIST);

test("the app in one language is under 1 MB gzipped, icons aside", () => {
  assert.equal(SIZE_LIMIT, 1_000_000);
  assert.ok(gzippedSize(site) < SIZE_LIMIT, `${gzippedSize(site)} bytes`);
});

test("the local server has a media type for every file", () => {
  const untyped = [...site.keys()].filter((path) => !MEDIA_TYPES[extname(path)]);
  assert.deepEqual(untyped, []);
});

test("the page names all that it starts with, and fetches each file once", async (t) => {
  const { page } = await baize.open(t, { init: noteFirstTable });
  const { fetched, early } = await page.evaluate(async () => {
    await window.firstTable;
    const all = performance.getEntriesByType("resource");
    const early = all.filter(({ startTime }) => startTime < window.tableLaidAt);
    return { fetched: all.map(({ name }) => name), early: early.map(({ name }) => name) };
  });
  const named = await page.$$eval("link, script", (all) => all.map((one) => one.href ?? one.src));
  assert.equal(early.filter((address) => address.endsWith(".wasm")).length, 1);
  assert.deepEqual(
    early.filter((address) => !named.includes(address)),
    [],
  );
  assert.deepEqual(fetched, [...new Set(fetched)]);
});

for (const [module, exported] of Object.entries({
  baize_web: bindings,
  baize_web_search: searches,
})) {
  test(`the declared bindings of ${module} are the built ones`, () => {
    const declarations = new URL(`../../web/engine/${module}.d.ts`, import.meta.url);
    const signatures = readFileSync(declarations, "utf8").matchAll(/(\w+)\((.*)\)/g);
    const declared = [...signatures]
      .filter(([, name]) => !/^(init|free)$/.test(name))
      .map(([, name, parameters]) => `${name}/${parameters.split(":").length - 1}`);

    const prototype = exported.Engine?.prototype ?? {};
    const methods = Object.getOwnPropertyNames(prototype).map((name) => [name, prototype[name]]);
    const built = [...Object.entries(exported), ...methods]
      .filter(([name]) => !/^(default|initSync|Engine|free|__.*)$/.test(name))
      .map(([name, { length }]) => `${name}/${length}`);
    assert.deepEqual(declared.sort(), built.sort());
  });
}

test("the engine comes with the licences of its crates", () => {
  assert.match(String(site.get("engine/third-party.txt")), /^wasm-bindgen \d/m);
});

test("only the web build registers a service worker", () => {
  const registers = ([, bytes]) => String(bytes).includes("serviceWorker");
  assert.ok([...site].some(registers));
  assert.deepEqual([...readFolder(`${DIST}/../ui`)].filter(registers), []);
});
