// How soon the first table appears: node benches/web/start.js, after scripts/build-web.
// It needs openssl, to serve gzipped files over HTTP/2 as static hosts do.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

import { DIST, LAUNCH_OPTIONS, PHONE } from "../../tests/web/harness.js";
import { MEDIA_TYPES } from "../../web/build/server.js";
import { readFolder } from "../../web/build/site.js";
import { noteFirstTable } from "../../tests/web/page.js";
import { spread } from "./figures.js";

const RUNS = 7;
const NETWORKS = {
  "1.6 Mbit/s, 150 ms": { downloadThroughput: 1.6e6 / 8, latency: 150 },
  "20 Mbit/s, 40 ms": { downloadThroughput: 20e6 / 8, latency: 40 },
};

async function serve(site) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const zipped = new Map([...site].map(([path, bytes]) => [path, gzipSync(bytes)]));
  const server = createSecureServer({ key: pem, cert: pem }, ({ url }, response) => {
    const path = url.slice(1) || "index.html";
    const headers = { "Content-Type": MEDIA_TYPES[extname(path)], "Content-Encoding": "gzip" };
    response.writeHead(200, headers).end(zipped.get(path));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `https://127.0.0.1:${server.address().port}/`;
}

async function visit(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.firstTable);
}

const url = await serve(readFolder(process.argv[2] ?? DIST));
const args = [...LAUNCH_OPTIONS.args, "--ignore-certificate-errors"];
const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args });
const times = {};

for (let run = 0; run < RUNS; run++) {
  for (const [name, network] of Object.entries(NETWORKS)) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(noteFirstTable);
    const cdp = await page.context().newCDPSession(page);
    const emulate = (conditions) =>
      cdp.send("Network.emulateNetworkConditions", {
        offline: false,
        uploadThroughput: -1,
        ...conditions,
      });
    await cdp.send("Network.enable");
    await emulate(network);
    (times[`first visit, ${name}`] ??= []).push(await visit(page, url));

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await emulate({ downloadThroughput: -1, latency: 0 });
    await cdp.send("Network.disable");
    await page.goto("about:blank");
    (times["later visit"] ??= []).push(await visit(page, url));
    await page.close();
  }
}
await browser.close();

console.log("Milliseconds from navigation to the first table");
console.table(Object.fromEntries(Object.entries(times).map(([name, all]) => [name, spread(all)])));
