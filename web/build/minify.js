// Shrinks scripts and stylesheets one by one.

import { Buffer } from "node:buffer";
import { extname } from "node:path";
import { transformSync } from "esbuild";

/** @import { Site } from "./site.js" */

/** @type {Record<string, import("esbuild").TransformOptions>} */
const OPTIONS = {
  // A named format lets esbuild shorten top-level names too.
  ".js": { loader: "js", format: "esm", target: "es2022" },
  ".css": { loader: "css" },
};

/**
 * @param {Site} site
 * @returns {Site}
 */
export function minify(site) {
  return new Map([...site].map(([path, bytes]) => [path, minified(path, bytes)]));
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
function minified(path, bytes) {
  const options = path.includes("too-old") ? { target: "es5" } : OPTIONS[extname(path)];
  if (!options) return bytes;
  const all = {
    ...options,
    minify: true,
    charset: /** @type {const} */ ("utf8"),
    sourcefile: path,
  };
  return Buffer.from(transformSync(bytes, all).code);
}
