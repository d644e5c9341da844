// Names up front every module that the page starts with. Left alone, a browser finds them one level
// of imports at a time, at the cost of a round trip for each level.

import { posix } from "node:path";

/** @import { Site } from "./site.js" */

const MODULE_SCRIPT = /<script(?=[^>]*type="module")[^>]*src="([^"]+)"/g;
// Enough for source that Prettier has formatted. A test compares the result with a real launch.
const STATIC_IMPORT = /^(?:import|(?:import|export) [^;"]* from) "([^"]+)";$/gm;

/** @param {Site} site */
export function preloadLinks(site) {
  const scripts = String(site.get("index.html")).matchAll(MODULE_SCRIPT);
  const modules = new Set([...scripts].map(([, path]) => posix.normalize(path)));
  // A set's iterator also visits what is added on the way.
  for (const path of modules) {
    if (!site.has(path)) throw new Error(`the web app imports ${path}, which it does not have`);
    for (const [, imported] of String(site.get(path)).matchAll(STATIC_IMPORT)) {
      modules.add(posix.join(posix.dirname(path), imported));
    }
  }
  return [...modules].map((path) => `<link rel="modulepreload" href="${path}" />\n`).join("");
}
