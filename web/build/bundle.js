// Joins the page's modules, and its first stylesheets. Gzipped apart, they are half as large again.

import { Buffer } from "node:buffer";
import { posix } from "node:path";
import { build } from "esbuild";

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
  /** @type {import("esbuild").Plugin} */
  const fromSite = {
    name: "site",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path: relative, importer }) => {
        const path = posix.join(posix.dirname(importer), relative);
        return APART.test(path)
          ? { path: `./${path}`, external: true }
          : { path, namespace: "site" };
      });
      onLoad({ filter: /./ }, ({ path }) => {
        rest.delete(path);
        return { contents: site.get(path) };
      });
    },
  };
  const { outputFiles } = await build({
    entryPoints: [ENTRY],
    bundle: true,
    format: "esm",
    charset: "utf8",
    write: false,
    plugins: [fromSite],
  });
  return joinStyles(rest.set(ENTRY, Buffer.from(outputFiles[0].contents)));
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
