// How soon the first table appears, after scripts/build-web:
//
//   node benches/web/start.js [--visits=7] [--launches=40] [FOLDER...]
//
// Several builds take turns, so that all meet the same load, and each is compared with the first.
// It needs openssl, to serve gzipped files over HTTP/2 as static hosts do.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

import { DIST, LAUNCH_OPTIONS, PHONE } from "../../tests/web/harness.js";
import { noteFirstTable } from "../../tests/web/page.js";
import { MEDIA_TYPES } from "../../web/build/server.js";
import { readFolder } from "../../web/build/site.js";
import { spread } from "./figures.js";

const NETWORKS = {
  "1.6 Mbit/s, 150 ms": { downloadThroughput: 1.6e6 / 8, latency: 150 },
  "20 Mbit/s, 40 ms": { downloadThroughput: 20e6 / 8, latency: 40 },
};
/** What follows one build's first table must not weigh on the next build's launch. */
const REST_MS = 200;

const { values: counts, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    visits: { type: "string", default: "7" },
    launches: { type: "string", default: "40" },
  },
});
const folders = positionals.length > 0 ? positionals : [DIST];

async function serve(site) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const zipped = new Map([...site].map(([path, bytes]) => [path, gzipSync(bytes)]));
  const server = createSecureServer({ key: pem, cert: pem }, ({ url }, response) => {
    const path = url.slice(1).split("?")[0] || "index.html";
    const headers = { "Content-Type": MEDIA_TYPES[extname(path)], "Content-Encoding": "gzip" };
    response.writeHead(200, headers).end(zipped.get(path));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `https://127.0.0.1:${server.address().port}/`;
}

/** A page in a profile of its own. */
async function newPage() {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(noteFirstTable);
  return page;
}

async function visit(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.firstTable);
}

async function firstVisit(url, network) {
  const page = await newPage();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  const conditions = { offline: false, uploadThroughput: -1, ...network };
  await cdp.send("Network.emulateNetworkConditions", conditions);
  const time = await visit(page, url);
  await page.close();
  return time;
}

async function laterVisit(page, url) {
  const time = await visit(page, url);
  await page.waitForTimeout(REST_MS);
  await page.goto("about:blank");
  return time;
}

/** @param {(place: number) => Promise<number>} measure Times the build at a place in `folders`. */
async function compare(title, rounds, measure) {
  if (rounds === 0) return;
  const times = folders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const place of folders.keys()) times[place].push(await measure(place));
  }
  const rows = times.map(spread);
  const ratio = ({ median }) => Number((median / rows[0].median).toFixed(3));
  console.log(`${title}: milliseconds from navigation to the first table`);
  console.table(rows.map((row, place) => ({ folder: folders[place], ...row, ratio: ratio(row) })));
}

const urls = await Promise.all(folders.map((folder) => serve(readFolder(folder))));
const args = [...LAUNCH_OPTIONS.args, "--ignore-certificate-errors"];
const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args });

for (const [name, network] of Object.entries(NETWORKS)) {
  const measure = (place) => firstVisit(urls[place], network);
  await compare(`First visit, ${name}`, Number(counts.visits), measure);
}

const pages = await Promise.all(urls.map(newPage));
const launch = (place) => laterVisit(pages[place], urls[place]);
for (const [place, page] of pages.entries()) {
  // An ordinary launch finds a game in progress.
  await visit(page, `${urls[place]}?game=klondike-1&deal=1`);
  await page.locator("body:not([data-busy])").press("d");
  await page.locator('[data-stat="moves"]', { hasText: "1" }).waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await launch(place);
}
await compare("Later visit", Number(counts.launches), launch);
await browser.close();
