// The web app as a map from each file's path to its bytes: gathering, stamping and weighing it.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { bundle, classicScript } from "./bundle.js";
import { minify } from "./minify.js";
import { preloadLinks } from "./preload.js";

/** @typedef {Map<string, Buffer>} Site */

export const SIZE_LIMIT = 1_000_000;

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SERVICE_WORKER = "service-worker.js";
const FIRST_PAINT = "page/first-paint.js";
const RELEASE_STAMP = /(?<=name="baize-release" content=")[^"]*/;

/**
 * @param {string} folder
 * @param {string} [prefix] Goes before each path.
 * @returns {Site}
 */
export function readFolder(folder, prefix = "") {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    // Hosts often refuse dot files, and one missing file would keep the app from installing.
    .filter((path) => !/\.(d\.ts|ftl|md)$/.test(path) && !/(^|\/)\./.test(path));
  return new Map(paths.sort().map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

/**
 * @param {Site} site
 * @param {string} folder Replaced whole.
 */
export function writeFolder(site, folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of site) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** @param {string} bindings The folder of the WebAssembly modules and their bindings. */
export async function gather(bindings) {
  const sources = new Map([
    ...readFolder(join(ROOT, "ui")),
    ...readFolder(join(ROOT, "icons/web"), "icons/"),
    ...readFolder(join(ROOT, "web/page"), "page/"),
    ...readFolder(join(ROOT, "web/worker"), "worker/"),
    ...readFolder(bindings, "engine/"),
    ["host.js", source("host.js")],
    ["manifest.webmanifest", source("manifest.webmanifest")],
  ]);
  // No page loads these: see scripts/lib/system-words.js.
  for (const tag of languagesIn(sources)) sources.delete(`generated/locales/${tag}/system.js`);
  // Only the installed app has its first view before its code.
  for (const path of ["first-look.js", "host/briefing.js"]) sources.delete(path);
  const site = await bundle(sources);
  const cloths = clothsIn(String(sources.get("styles/themes.css")));
  const head = String(source("head.html")).replace("{cloth}", cloths.baize);
  // A policy covers only what follows it, and the encoding must come first of all.
  edit(site, "index.html", (page) => insertAt(page, /(?<=<meta charset[^>]*>)/, `\n${head}`));
  // Last, so that the stylesheets are asked for first.
  edit(site, "index.html", (page) => insertAt(page, /(?=<\/head>)/, preloadLinks(site)));
  const constants = constant("CLOTHS", cloths) + constant("TAGS", languagesIn(site));
  edit(site, FIRST_PAINT, () => constants + classicScript(ROOT, `web/${FIRST_PAINT}`));
  return stamp(minify(site));
}

/**
 * Names the release after its contents, and writes the service worker that installs it.
 * @param {Site} site
 */
export function stamp(site) {
  site.delete(SERVICE_WORKER);
  const script = classicScript(ROOT, `web/${SERVICE_WORKER}`);
  const files = Object.fromEntries([...site].map(([path, bytes]) => [path, integrity(bytes)]));
  const id = sha256(JSON.stringify(files) + script, "hex").slice(0, 16);
  edit(site, "index.html", (page) => page.replace(RELEASE_STAMP, id));
  // The page is checked by its stamp.
  files["index.html"] = "";
  return site.set(SERVICE_WORKER, Buffer.from(constant("RELEASE", { id, files }) + script));
}

/**
 * The bytes of the app in its largest language with each file gzipped, PNG icons aside.
 * @param {Site} site
 */
export function gzippedSize(site) {
  /** @param {string | undefined} language */
  const sizeOf = (language) =>
    [...site]
      .filter(([path]) => !path.endsWith(".png") && languageOf(path) === language)
      .reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
  return sizeOf(undefined) + Math.max(...languagesIn(site).map(sizeOf));
}

/** @param {string} path */
const languageOf = (path) => /^generated\/locales\/([^/]+)\//.exec(path)?.[1];

/** @param {Site} site */
const languagesIn = (site) => [
  ...new Set([...site.keys()].flatMap((path) => languageOf(path) ?? [])),
];

/** @param {string} css */
function clothsIn(css) {
  const themes = css.matchAll(/\[data-theme="(\w+)"\][^}]*?--cloth: (#\w+)/g);
  return Object.fromEntries([...themes].map(([, theme, cloth]) => [theme, cloth]));
}

/**
 * @param {Site} site
 * @param {string} path
 * @param {(text: string) => string} change
 */
function edit(site, path, change) {
  if (!site.has(path)) throw new Error(`the web app has no ${path}`);
  site.set(path, Buffer.from(change(String(site.get(path)))));
}

/**
 * @param {string} text
 * @param {RegExp} place
 * @param {string} addition
 */
function insertAt(text, place, addition) {
  if (!place.test(text)) throw new Error(`nothing matches ${place}`);
  return text.replace(place, () => addition);
}

/** @param {string} path */
const source = (path) => readFileSync(join(ROOT, "web", path));

/** @type {(name: string, value: unknown) => string} */
const constant = (name, value) => `const ${name} = ${JSON.stringify(value)};\n`;

/** @type {(data: Buffer | string, encoding: "hex" | "base64") => string} */
const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** @param {Buffer} bytes */
const integrity = (bytes) => `sha256-${sha256(bytes, "base64")}`;
