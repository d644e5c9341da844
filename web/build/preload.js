// Names up front every module that the page starts with. Left alone, a browser finds them one level
// of imports at a time, at the cost of a round trip for each level.

import { posix } from "node:path";
import { init, parse } from "es-module-lexer";

/** @import { Site } from "./site.js" */

const MODULE_SCRIPT = /<script(?=[^>]*type="module")[^>]*src="([^"]+)"/g;

await init();

/** @param {Site} site */
export function preloadLinks(site) {
  const scripts = String(site.get("index.html")).matchAll(MODULE_SCRIPT);
  const entries = [...scripts].map(([, path]) => posix.normalize(path));
  const modules = [...importedFrom(site, entries)];
  return modules.map((path) => `<link rel="modulepreload" href="${path}" />\n`).join("");
}

/**
 * The entries, and every module that must load before they can run.
 * @param {Site} site
 * @param {string[]} entries
 */
export function importedFrom(site, entries) {
  const modules = new Set(entries);
  // A set's iterator also visits what is added on the way.
  for (const path of modules) {
    if (!site.has(path)) throw new Error(`the web app imports ${path}, which it does not have`);
    for (const imported of staticImports(String(site.get(path)), path)) {
      modules.add(posix.join(posix.dirname(path), imported));
    }
  }
  return modules;
}

/**
 * @param {string} source
 * @param {string} path For the message, if it cannot be read.
 */
function staticImports(source, path) {
  const [imports] = parse(source, path);
  return imports.flatMap((one) =>
    one.type === "static" || one.type === "reexport-star" ? one.specifier : [],
  );
}
