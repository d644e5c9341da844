import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";

import { COMPILED, compile, readSources } from "./compile.js";

try {
  for (const [path, text] of compile(readSources())) {
    mkdirSync(dirname(join(COMPILED, path)), { recursive: true });
    writeFileSync(join(COMPILED, path), text);
  }
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
