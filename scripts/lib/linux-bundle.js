// Prints the settings of the deb and the rpm that only the built programs can tell: where the
// command line is, and which libraries the two need. Its argument is the folder that holds them.
// Given BAIZE_SCREENSHOT, it also leaves there a copy of the AppStream file that shows that picture.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The oldest WebKitGTK that runs the page. Tauri's own entry names no version. */
const WEBKIT_VERSION = "2.40";
const METAINFO = "app.baize.solitaire.metainfo.xml";

const [app, cli] = ["baize", "baize-cli"].map((name) => join(process.argv[2], name));
const headers = execFileSync("objdump", ["--private-headers", app, cli], {
  encoding: "utf8",
  env: { ...process.env, LC_ALL: "C" },
});

/** @param {RegExp} pattern */
const all = (pattern) => [...new Set(headers.match(pattern))];

const libraries = all(/(?<=NEEDED +)lib\S+/g);
const glibc = all(/(?<=GLIBC_)[\d.]+/g)
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
  .at(-1);
const wordSize = headers.includes("elf64") ? "(64bit)" : "";

/**
 * AppStream takes a picture only by its address, which the source cannot know.
 * @param {string} address
 */
function withScreenshot(address) {
  const image = `<image>${new URL(address).href.replaceAll("&", "&amp;")}</image>`;
  const element = `<screenshots><screenshot type="default">${image}</screenshot></screenshots>`;
  const plain = readFileSync(`src-tauri/linux/${METAINFO}`, "utf8");
  const copy = join(process.argv[2], METAINFO);
  writeFileSync(
    copy,
    plain.replace("</component>", (end) => `  ${element}\n${end}`),
  );
  return { [`/usr/share/metainfo/${METAINFO}`]: copy };
}

const { BAIZE_SCREENSHOT } = process.env;
const files = {
  "/usr/bin/baize-cli": cli,
  ...(BAIZE_SCREENSHOT ? withScreenshot(BAIZE_SCREENSHOT) : {}),
};
// Every other library comes with WebKitGTK.
const deb = [`libc6 (>= ${glibc})`, "libgcc-s1", `libwebkit2gtk-4.1-0 (>= ${WEBKIT_VERSION})`];
// By library and not by package, since each rpm distribution names its packages differently.
const rpm = [
  `libc.so.6(GLIBC_${glibc})${wordSize}`,
  ...libraries.map((library) => (wordSize ? `${library}()${wordSize}` : library)),
];

const linux = { deb: { files, depends: deb }, rpm: { files, depends: rpm } };
console.log(JSON.stringify({ bundle: { linux } }));
