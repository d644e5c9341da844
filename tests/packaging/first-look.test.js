// What the installed app's page asks for before its first picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const UI = fileURLToPath(new URL("../../ui", import.meta.url));
const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the page names every module that the first look imports, and no other", async () => {
  const { metafile } = await build({
    absWorkingDir: UI,
    entryPoints: ["first-look.js"],
    external: ["./main.js"],
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  const named = source("src-tauri/src/first-look.html").match(/(?<=(href|src)=")[^"]+/g);
  assert.deepEqual(named.sort(), Object.keys(metafile.inputs).sort());
});

test("the page has the script that the first look replaces", () => {
  const [, script] = source("src-tauri/src/page.rs").match(/MAIN_SCRIPT: &str = r#"(.+)"#;/);
  assert.ok(source("ui/index.html").includes(script));
});
