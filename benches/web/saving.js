// What stored data costs a launch, a move and a save: node benches/web/saving.js, after
// scripts/build-web. The two players take turns, so that both meet the same load.

import { Engine } from "../../tests/web/engine.js";
import { startBaize } from "../../tests/web/harness.js";
import { noteFirstTable } from "../../tests/web/page.js";
import { spread } from "./figures.js";
import { fullData } from "./full-data.js";

const LAUNCHES = Number(process.argv[2] ?? 40);
const MOVES_A_LAUNCH = 4;

/** The same games on the tables, and nothing behind them. */
function withoutHistory({ baize }) {
  const [file, blank] = [baize, new Engine().save().baize].map((text) => JSON.parse(text));
  for (const [game, { regular }] of Object.entries(file.games)) {
    file.games[game] = { ...blank.games[game], regular };
  }
  return { baize: JSON.stringify(file) };
}

/** Runs in the page: times each move, and the engine's part of the save that follows it. */
async function timeMoves(count) {
  const { Engine } = await import("./engine/baize_web.js");
  const { host } = await (await import("./main.js")).started;
  const { exchange, settle } = Engine.prototype;
  const times = { move: [], save: [] };
  Engine.prototype.exchange = function (records) {
    const started = performance.now();
    const result = exchange.call(this, records);
    times.save.push(performance.now() - started);
    return result;
  };
  for (let move = 0; move < count; move++) {
    const started = performance.now();
    await host.run({ command: move % 2 ? "redo" : "undo" });
    times.move.push(performance.now() - started);
    await new Promise((resolve) => {
      Engine.prototype.settle = function (isCommitted) {
        resolve();
        return settle.call(this, isCommitted);
      };
    });
  }
  await host.suspend();
  return times;
}

const full = fullData();
const baize = await startBaize();
const players = [];
for (const storage of [withoutHistory(full), full]) {
  const player = await baize.open({ storage, init: noteFirstTable, serviceWorkers: "allow" });
  await player.keptOffline();
  await player.page.goto("about:blank");
  players.push({ player, size: storage.baize.length, times: { launch: [], move: [], save: [] } });
}

for (let round = 0; round < LAUNCHES; round++) {
  for (const { player, times } of round % 2 ? players : players.toReversed()) {
    const { page, url } = player;
    await page.goto(url, { waitUntil: "commit" });
    times.launch.push(await page.evaluate(() => window.firstTable));
    const { move, save } = await page.evaluate(timeMoves, MOVES_A_LAUNCH);
    times.move.push(...move);
    times.save.push(...save);
    await page.goto("about:blank");
  }
}
await baize.stop();

for (const { size, times } of players) {
  console.log(`${size} bytes stored; milliseconds`);
  console.table(
    Object.fromEntries(Object.entries(times).map(([step, all]) => [step, spread(all)])),
  );
}
const [bare, filled] = players.map(({ times }) => spread(times.launch).median);
console.log(`Launch with full data, against none: ${(filled / bare).toFixed(3)}`);
