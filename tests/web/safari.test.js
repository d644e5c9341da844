// What Safari does differently. Chromium stands in for it, with its name and its answers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readFolder } from "../../web/build/site.js";
import { Engine } from "./engine.js";
import { DIST, SUB_PATH, recordedWin, serve, until, useBaize } from "./harness.js";

const baize = useBaize();
const WIN = recordedWin("agnes-bernauer");
const DAY_MS = 86_400_000;

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const WEBKIT = `${MAC} AppleWebKit/605.1.15 (KHTML, like Gecko)`;
const SAFARI = `${WEBKIT} Version/18.0 Safari/605.1.15`;
const CHROME = `${WEBKIT} Chrome/140.0.0.0 Safari/537.36`;
const FIREFOX = `${MAC} Gecko/20100101 Firefox/140.0`;

/** Runs in the page. */
function pretend({ grants = false, isInstalled = false }) {
  window.asked = 0;
  navigator.storage.persist = async () => Boolean(++window.asked && grants);
  const { matchMedia } = window;
  window.matchMedia = (query) =>
    matchMedia(isInstalled && query.includes("standalone") ? "all" : query);
}

const open = (t, userAgent, browser, storage) =>
  baize.open(t, { userAgent, storage, init: `(${pretend})(${JSON.stringify(browser)})` });
const nearWin = () => new Engine().open(WIN.game, WIN.number).play(WIN.moves.slice(0, -1)).save();
const asked = ({ page }) => page.evaluate(() => window.asked);
const riskAt = (player, moment) =>
  player.inPage(({ state }, moment) => state.host.risk(moment), moment);

test("a win in a Safari tab asks for protection, and offers a backup if refused", async (t) => {
  const player = await open(t, SAFARI, {}, nearWin());
  const { page } = player;
  assert.equal(await asked(player), 0);
  await player.play(WIN.moves.at(-1));
  await page.locator("#notices").getByText("may erase").waitFor();
  assert.equal(await asked(player), 1);
  const offer = page.locator("#notices").getByRole("button", { name: "Export" });
  const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
  assert.match(download.suggestedFilename(), /^baize-backup/);
});

test("the offer comes once in 14 days, over reloads, and also if the clock is set back", async (t) => {
  const player = await open(t, SAFARI, {});
  const start = Date.now();
  const answers = [];
  for (const days of [0, 0, 13, 15, 16, -30]) {
    await player.page.clock.setFixedTime(start + days * DAY_MS);
    answers.push((await riskAt(player, "win")) === "mayBeErased");
    await player.reload();
  }
  assert.deepEqual(answers, [true, false, false, true, false, true]);
});

for (const [where, userAgent, browser, asks] of [
  ["where Safari grants protection", SAFARI, { grants: true }, 1],
  ["in an app installed from Safari", SAFARI, { isInstalled: true }, 2],
  ["in Chrome", CHROME, {}, 1],
  ["in Firefox, which would prompt and is not asked", FIREFOX, {}, 0],
]) {
  test(`a win brings no warning ${where}`, async (t) => {
    const player = await open(t, userAgent, browser, nearWin());
    assert.equal(await riskAt(player, "win"), null);
    assert.equal(await asked(player), asks);
  });
}

test("the empty launch of an app installed from Safari offers Import, once", async (t) => {
  const player = await open(t, SAFARI, { isInstalled: true });
  const { page } = player;
  await page.locator("#notices").getByText("still there").waitFor();
  const offer = page.locator("#notices").getByRole("button", { name: "Import" });
  await Promise.all([page.waitForEvent("filechooser"), offer.click()]);
  await until(async () => (await player.stored()) !== null);
  await player.reload();
  assert.equal(await riskAt(player, "launch"), null);
});

test("no other empty launch does", async (t) => {
  assert.equal(await riskAt(await open(t, SAFARI, {}), "launch"), null);
  assert.equal(await riskAt(await open(t, CHROME, { isInstalled: true }), "launch"), null);
});

test("Safari 15, which does not know 'wasm-unsafe-eval', gets the plain message", async (t) => {
  const site = readFolder(DIST);
  const asUnderstood = String(site.get("index.html")).replace(" 'wasm-unsafe-eval'", "");
  const server = await serve({ [SUB_PATH]: site.set("index.html", Buffer.from(asUnderstood)) });
  t.after(server.stop);
  const { page } = await baize.open(t);
  await page.goto(server.url);
  await page.getByRole("alert").getByText("needs a newer browser").waitFor();
  assert.match(await page.locator("body").innerText(), /^Baize needs a newer browser/);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});
