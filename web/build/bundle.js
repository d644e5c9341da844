// Joins the modules that the page starts with, and its first stylesheets. Gzipped apart, they are
// half as large again. What it imports later, such as a panel, stays out of the first table's way.

import { Buffer } from "node:buffer";
import { basename, posix } from "node:path";
import { build, buildSync } from "esbuild";

import { importedFrom } from "./preload.js";

/** @import { Site } from "./site.js" */

const [ENTRY, STYLES] = ["main.js", "styles/main.css"];
const STYLESHEET = /<link rel="stylesheet" href="([^"]+)"[^>]*>\s*/g;
/** The bindings lie beside their module, and languages come and go with no change to code. */
const APART = /^(engine|generated\/locales)\//;

/**
 * @param {Site} site
 * @returns {Promise<Site>}
 */
export async function bundle(site) {
  const rest = new Map(site);
  const first = importedFrom(site, [ENTRY]);
  /** @type {import("esbuild").Plugin} */
  const fromSite = {
    name: "site",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path: relative, importer }) => {
        const path = posix.resolve("/", posix.dirname(importer), relative).slice(1);
        return APART.test(path)
          ? { path: `./${path}`, external: true }
          : { path, namespace: "site" };
      });
      onLoad({ filter: /./ }, ({ path }) => {
        rest.delete(path);
        // esbuild makes a file for each set of importers. This gives the first modules the same set.
        return { contents: `${site.get(path)}${first.has(path) ? "" : `\nimport "/${ENTRY}";`}` };
      });
    },
  };
  const { outputFiles } = await build({
    entryPoints: [ENTRY],
    bundle: true,
    splitting: true,
    outdir: ".",
    chunkNames: "part-[hash]",
    format: "esm",
    charset: "utf8",
    write: false,
    plugins: [fromSite],
  });
  for (const { path, contents } of outputFiles) rest.set(basename(path), Buffer.from(contents));
  return joinStyles(rest);
}

/**
 * A script and what it imports as one, for where a module cannot be used.
 * @param {string} root
 * @param {string} path From `root`.
 */
export function classicScript(root, path) {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [path],
    bundle: true,
    format: "iife",
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {Site} site */
function joinStyles(site) {
  const page = String(site.get("index.html"));
  const paths = [...page.matchAll(STYLESHEET)].map(([, path]) => path);
  site.set(STYLES, Buffer.from(paths.map((path) => site.get(path)).join("")));
  paths.forEach((path) => site.delete(path));
  const linked = page.replace(STYLESHEET, (link, path) =>
    path === paths[0] ? link.replace(path, STYLES) : "",
  );
  return site.set("index.html", Buffer.from(linked));
}
