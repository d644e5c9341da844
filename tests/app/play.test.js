// Whole games, by real drags and clicks.

import assert from "node:assert/strict";
import { test } from "node:test";

import { recordedWin, until, useDesktop } from "./harness/index.js";

const newProfile = useDesktop();

const WON = '[data-result="won"]';

/** With no graphics card, every pixel of a long game costs time. */
async function launchSmall(profile, link) {
  const player = await profile.launch(link);
  await player.resize(600, 600);
  return player;
}

async function assertWon(player) {
  await until(() => player.shows(WON));
  const sizes = Object.entries(await player.table()).map(([pile, cards]) => [pile, cards.length]);
  const homes = [...(sizes.length === 8 ? "12345678" : "CDHS")].map((name) => [`f${name}`, 13]);
  assert.deepEqual(Object.fromEntries(sizes), Object.fromEntries(homes));
}

async function recordsMarked(player) {
  const [time, moves] = ["time", "moves"].map((record) => `${WON} [data-record="${record}"]`);
  return { time: await player.shows(time), moves: await player.shows(moves) };
}

for (const game of ["klondike-1", "klondike-3", "freecell", "spider-1"]) {
  test(`${game} is won`, async (t) => {
    const { deal, moves } = recordedWin(game);
    const player = await launchSmall(newProfile(t), { game, deal });
    await player.playAll(moves);
    await assertWon(player);
    assert.equal(await player.stat("moves"), String(moves.length));
  });
}

test("agnes-bernauer is won with the cards in motion, and Finish plays the end", async (t) => {
  const { game, deal, moves } = recordedWin("agnes-bernauer");
  const player = await launchSmall(newProfile(t, { motion: true }), { game, deal });
  const rest = [...moves];
  while (!(await player.view()).canFinish) await player.play(rest.shift());
  await player.press("finish");
  await assertWon(player);
});

test("a relaunch finds the time, the moves and the Undo history", async (t) => {
  const profile = newProfile(t);
  const { game, deal, moves } = recordedWin("agnes-bernauer");
  let player = await profile.launch({ game, deal });
  const tables = [await player.table()];
  for (const move of moves.slice(0, 4)) {
    await player.play(move);
    tables.push(await player.table());
  }
  await player.press("undo");
  await until(async () => (await player.view()).elapsedMs > 2000);
  await player.quit();
  const { elapsedMs } = profile.savedGame();
  assert(elapsedMs > 2000);

  player = await profile.launch();
  const view = await player.view();
  assert.deepEqual([view.clock, view.elapsedMs], ["paused", elapsedMs]);
  const [minutes, seconds] = (await player.stat("time")).split(":").map(Number);
  assert.equal(minutes * 60 + seconds, Math.floor(elapsedMs / 1000));
  assert.equal(await player.stat("moves"), "5");
  assert.deepEqual(await player.table(), tables[3]);

  await player.press("redo");
  await until(() => player.table(), tables[4]);
  for (const table of tables.slice(0, 4).reverse()) {
    await player.press("undo");
    await until(() => player.table(), table);
  }
});

test("a record is set, and a slower, longer win after a relaunch does not beat it", async (t) => {
  const profile = newProfile(t);
  const { game, deal, moves } = recordedWin("agnes-bernauer");
  const win = async (player, moves) => {
    await player.skipThrough(moves.slice(0, -1));
    await player.play(moves.at(-1));
    await assertWon(player);
    return (await player.view()).win;
  };

  let player = await profile.launch({ game, deal });
  const first = await win(player, moves);
  assert.deepEqual(await recordsMarked(player), { time: true, moves: true });
  assert.equal(first.fewestMoves, moves.length);
  await player.quit();

  player = await profile.launch({ game, deal });
  await player.play(moves[0]);
  await player.press("undo");
  await until(async () => (await player.view()).elapsedMs > first.bestTimeMs);
  const second = await win(player, moves);
  assert.deepEqual(await recordsMarked(player), { time: false, moves: false });
  assert.deepEqual([second.bestTimeMs, second.fewestMoves], [first.bestTimeMs, first.fewestMoves]);
});

test("a lost game is explained, rewound and won", async (t) => {
  const player = await launchSmall(newProfile(t), { game: "agnes-bernauer", deal: 240 });
  const says = (kind) => until(() => player.shows(`#tray [data-says="${kind}"]`));
  const ask = async (question) => {
    const button = `#tray [data-ask="${question}"]`;
    if (!(await player.shows("#tray"))) await player.open("coach");
    if (!(await player.shows(button))) await player.click('#tray [data-ask="peek"]');
    await player.click(button);
  };

  // The second deal of the stock loses this game.
  await player.play("draw");
  const lastWinnable = await player.table();
  await player.playAll(["draw", "draw"]);
  await ask("canWin");
  await says("lost");
  await ask("mistake");
  await says("mistake");
  await player.click('[data-do="rewind"]');
  await until(async () => (await player.view()).canRedo);
  await until(() => player.table(), lastWinnable);

  await ask("winningMove");
  await says("advice");
  for (let view = await player.view(); !view.win; view = await player.view()) {
    await player.click('[data-do="follow"]');
    await until(async () => (await player.view()).moves > view.moves);
  }
  await assertWon(player);
  assert.deepEqual(await recordsMarked(player), { time: false, moves: false });
});
