// Runs each job on standard input as WebAssembly, and answers `[ms of processor time, finding]`.
// The argument is the folder with the module and its bindings.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";

const read = (/** @type {string} */ name) => readFile(join(process.argv[2], name));

// As a URL, since Node takes a file for a module only under a package.json that says so.
const bindings = (await read("baize_web_search.js")).toString("base64");
const { initSync, think } = await import(`data:text/javascript;base64,${bindings}`);
initSync({ module: await read("baize_web_search_bg.wasm") });

for await (const job of createInterface({ input: process.stdin })) {
  const started = process.cpuUsage();
  const finding = think(job);
  const { user, system } = process.cpuUsage(started);
  process.stdout.write(`[${(user + system) / 1000}, ${finding}]\n`);
}
