// What a long history costs, after scripts/build-web:
//
//   node benches/web/saving.js [LAUNCHES [GAMES or FILE]]     60 and 20000 by default
//
// A new profile and the long one take turns, so that both meet the same load.

import { startBaize } from "../../tests/web/harness.js";
import { noteFirstTable } from "../../tests/web/page.js";
import { spread } from "./figures.js";
import { inMidGame, longHistory } from "./history.js";

const [launches = 60, source = "20000"] = process.argv.slice(2);
const MOVES_A_LAUNCH = 4;
const WHOLE_WRITES = 10;
/** With one more, the recent part would lose its oldest games. */
const RECENT_WINS = 9;
/** What follows one player's turn must not weigh on the other's launch. */
const REST_MS = 400;

/** Runs in the page, before the app: times the engine's calls. */
function timeEngine() {
  if (location.protocol === "about:") return;
  window.held = { readHistory: 0, exchange: 0 };
  addEventListener("DOMContentLoaded", async () => {
    const { prototype } = (await import(new URL("engine/baize_web.js", location.href))).Engine;
    for (const name of ["readHistory", "exchange", "settle"]) {
      const call = prototype[name];
      prototype[name] = function (argument) {
        const started = performance.now();
        const result = call.call(this, argument);
        window.held[name] += performance.now() - started;
        if (name === "settle") window.onSettled?.();
        return result;
      };
    }
  });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    window.begunAt = performance.now();
    return transaction.apply(this, given);
  };
}

/** Runs in the page: times each request, and the save that follows it. */
async function timeRequests(requests) {
  const { host } = await (await import("./main.js")).started;
  await host.run({ command: "played_moves" });
  await host.suspend();
  const times = [];
  for (const request of requests) {
    const started = performance.now();
    await host.run(request);
    const run = performance.now() - started;
    window.held.exchange = 0;
    await new Promise((resolve) => (window.onSettled = resolve));
    times.push({ run, engine: window.held.exchange, save: performance.now() - window.begunAt });
  }
  await host.suspend();
  return times;
}

/** Runs in the page, with the menu open: from the click to the frame that shows the figures. */
async function timeStatistics() {
  const started = performance.now();
  document.querySelector('dialog [data-open="statistics"]').click();
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  do await frame();
  while (!document.querySelector("dialog .figures"));
  return performance.now() - started;
}

const baize = await startBaize();
const players = [];
for (const storage of [inMidGame({}, 0), inMidGame({ baize: longHistory(source) }, RECENT_WINS)]) {
  const init = `(${noteFirstTable})(); (${timeEngine})()`;
  const player = await baize.open({ storage, init, serviceWorkers: "allow" });
  await player.keptOffline();
  await player.page.goto("about:blank");
  const times = {};
  const note = (step, time) => (times[step] ??= []).push(time);
  players.push({ player, times, note });
  console.log(`Stored: ${storage.baize.length} bytes, ${storage["baize.recent"].length} recent`);
}

const moves = Array.from({ length: MOVES_A_LAUNCH }, (_, place) => ({
  command: place % 2 ? "redo" : "undo",
}));
for (let round = 0; round < launches; round++) {
  for (const { player, note } of players) {
    const { page, url } = player;
    await page.goto(url, { waitUntil: "commit" });
    note("launch", await page.evaluate(() => window.firstTable));
    await player.settled();
    await page.locator('[data-open="menu"]').click();
    await page.locator('dialog [data-open="statistics"]').waitFor();
    note("Statistics opens", await page.evaluate(timeStatistics));
    await player.settled();
    await player.closePanel();
    for (const { run, engine, save } of await page.evaluate(timeRequests, moves)) {
      note("a move", run);
      note("its save, to the commit", save);
      note("its save, in the engine", engine);
    }
    note("held to read the history", await page.evaluate(() => window.held.readHistory));
    await page.goto("about:blank");
    await page.waitForTimeout(REST_MS);
  }
}

// A Reset, and taking it back, each write the whole.
const resets = Array.from({ length: WHOLE_WRITES }, (_, place) => ({
  command: place % 2 ? "take_back_reset" : "reset_statistics",
  game: "klondike-3",
}));
const { player, note } = players[1];
await player.visit();
for (const { engine } of await player.page.evaluate(timeRequests, resets)) {
  note("held to write the whole", engine);
}
await baize.stop();

const [fresh, long] = players.map(({ times }) => times);
const mean = (all) => all.reduce((sum, time) => sum + time) / all.length;
const rows = Object.entries(long).map(([step, all]) => {
  const [own, other] = [spread(all), fresh[step] && spread(fresh[step])];
  // The page's clock is too coarse for the median of a time under a millisecond.
  const ratio =
    other && (other.median < 1 ? mean(all) / mean(fresh[step]) : own.median / other.median);
  return [step, { new: other?.median, long: own.median, p95: own.p95, ratio: ratio?.toFixed(3) }];
});
console.log("Median milliseconds");
console.table(Object.fromEntries(rows));
