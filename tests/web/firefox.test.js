// The main ways through the web app, in Firefox. Each test goes on from the one before it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";

import { findProgram, serve } from "./harness.js";
import { centreOfPile, dragOf, hasCounted, table } from "./page.js";
import { PATIENCE_MS, until } from "./until.js";

const downloads = mkdtempSync(join(tmpdir(), "baize-firefox-"));
const errors = [];
let server, browser, page;

before(async () => {
  server = await serve();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]),
    defaultViewport: { width: 900, height: 700 },
    timeout: PATIENCE_MS,
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "ui.prefersReducedMotion": 1,
    },
  });
  [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => errors.push(String(error)));
});

after(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(downloads, { recursive: true });
  assert.deepEqual(errors, []);
});

const settled = () => page.waitForSelector("body:not([data-busy]) [data-at]");
const stat = (name) => page.$eval(`[data-stat="${name}"]`, (it) => it.textContent);
const click = (selector) => page.locator(selector).click();

async function visit(query = "") {
  await page.goto(server.url + query);
  await settled();
}

async function counted(act) {
  const before = await stat("moves");
  await act();
  await until(() => page.evaluate(hasCounted, before));
}

async function draw() {
  const { x, y } = await page.evaluate(centreOfPile, "stock");
  await counted(() => page.mouse.click(x, y));
}

async function followAdvice() {
  await click('[data-open="coach"]');
  await page.waitForSelector('#tray [data-says="way"]');
  await counted(() => click('#tray [data-do="follow"]'));
}

async function openSettings() {
  await click('[data-open="menu"]');
  await click('dialog [data-open="settings"]');
  await page.waitForSelector('[data-do="export"]');
}

/** Runs in the page. Under automation, Firefox cancels a real file dialog as it opens. */
function answerFileDialog(text) {
  HTMLInputElement.prototype.click = function () {
    const choice = new DataTransfer();
    choice.items.add(new File([text], "backup.json"));
    this.files = choice.files;
    this.dispatchEvent(new Event("change"));
  };
}

test("a drag, a click and a key each make a move", async () => {
  await visit("?game=klondike-1&deal=1");
  const [from, ...way] = await page.evaluate(dragOf, { card: "AS", pile: "fS", steps: 3 });
  await counted(async () => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const { x, y } of way) await page.mouse.move(x, y);
    await page.mouse.up();
  });
  await draw();
  await counted(() => page.keyboard.press("d"));
  const { fS, waste } = await page.evaluate(table);
  assert.deepEqual([fS, waste.length], [["AS"], 2]);
});

test("the adviser thinks in its worker, and its move is played", async () => {
  const before = await page.evaluate(table);
  await followAdvice();
  assert.notDeepEqual(await page.evaluate(table), before);
});

test("a reload finds the game", async () => {
  const before = [await stat("moves"), await page.evaluate(table)];
  await page.reload();
  await settled();
  assert.deepEqual([await stat("moves"), await page.evaluate(table)], before);
});

test("a backup that was downloaded brings the game back", async () => {
  const exported = await page.evaluate(table);
  await openSettings();
  await click('[data-do="export"]');
  const isWhole = (name) => readFileSync(join(downloads, name), "utf8").trim().endsWith("}");
  await until(
    () => readdirSync(downloads).map((name) => name.endsWith(".json") && isWhole(name)),
    [true],
  );

  // From a page with no game on it, so that nothing puts the data back.
  await page.goto(`${server.url}engine/third-party.txt`);
  await page.evaluate(async () => {
    localStorage.clear();
    await new Promise((resolve) => (indexedDB.deleteDatabase("baize").onsuccess = resolve));
  });
  await visit();
  assert.equal(await stat("moves"), "0");
  await openSettings();
  await page.evaluate(
    answerFileDialog,
    readFileSync(join(downloads, readdirSync(downloads)[0]), "utf8"),
  );
  await click('[data-do="import"]');
  await click('[data-do="confirm"]');
  await until(() => page.evaluate(table), exported);
});

test("with the server stopped, another game opens, and the adviser answers", async () => {
  await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
  await server.stop();
  await visit("?game=agnes-bernauer&deal=2026");
  assert.equal(await stat("deal"), "2026");
  await followAdvice();
});
