// What release 1.0 left in localStorage, which is read at launch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Engine, GAMES, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";
import { Release } from "./release.js";

const baize = useBaize();
const WIN = recordedWin("agnes-bernauer");
const draws = (count) => Array(count).fill("draw");

const figures = (engine, game = WIN.game) => {
  const { won, lost } = engine.statistics(game);
  return { won, lost };
};

/** A win, then two moves of deal 1. The previous save is one move behind. */
function veteran() {
  const release = new Release();
  release.win(WIN).open("klondike-1", 1).play(["AS-f"]);
  release.save();
  release.play(["draw"]);
  return { release, local: release.save() };
}

/** Each game of a kind that can be played on, as its deal and its count of moves. */
function unfinished(engine, game) {
  const recent = engine
    .run("recent_games", { game, count: 1000 })
    .answer.games.filter((it) => it.canResume);
  return recent.map(({ deal, moves }) => `${deal.number} at ${moves}`).sort();
}

/** Runs in the page: a search that peeks never ends. */
function withholdPeeking() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (JSON.parse(message.job).kind !== "think") postMessage.call(this, message);
  };
}

test("a save that the release wrote opens whole, and is left as it was", async (t) => {
  const text = readFileSync(new URL("../data/format-1.json", import.meta.url), "utf8");
  // The save has the peeking indicator on, whose first verdict would mark the game as peeked.
  const player = await baize.open(t, { local: { baize: text }, init: withholdPeeking });
  const expected = new Engine({ baize: text });
  assert.equal(await player.stat("moves"), String(expected.view.moves));
  await until(async () => (await storedBy(player)).exportBackup(), expected.exportBackup());
  assert.equal(await player.page.evaluate(() => localStorage.baize), text);
});

test("the release's theme is laid before the engine has ever loaded", async (t) => {
  const release = new Release();
  release.settings.theme = "claret";
  const { page } = await baize.open(t, { local: release.save() });
  await page.evaluate(() => localStorage.removeItem("baize.theme"));
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await until(() => page.evaluate(() => document.documentElement.dataset.theme), "claret");
});

test("its damaged save is mended from its previous one, and all damaged ones are kept", async (t) => {
  const local = { ...veteran().local, baize: "{", "baize.damaged.1": "<html>" };
  const player = await baize.open(t, { local });
  assert.equal(await player.stat("moves"), "1");
  assert.match(await player.notices(), /damaged/i);
  const kept = () => Promise.all([1, 2].map((number) => player.stored(`baize.damaged.${number}`)));
  await until(kept, ["<html>", "{"]);
  await player.reload();
  assert.doesNotMatch(await player.notices(), /damaged/i);
  assert.deepEqual(figures(await storedBy(player)), { won: 1, lost: 0 });
});

test("what the release has played since the last launch arrives at the next, once", async (t) => {
  const { release, local } = veteran();
  const player = await baize.open(t, { local });
  await player.play("draw");
  await until(async () => (await storedBy(player)).view.moves, 3);

  release.win(WIN).open("klondike-3", 5).play(draws(2));
  await release.saveIn(player.page);
  const written = await player.page.evaluate(() => localStorage.baize);
  await player.play("draw");
  await until(async () => (await storedBy(player)).view.moves, 4);
  assert.deepEqual(figures(await storedBy(player)), { won: 1, lost: 0 });

  for (let launch = 0; launch < 2; launch++) {
    await player.reload();
    await until(async () => figures(await storedBy(player)), { won: 2, lost: 0 });
    const stored = await storedBy(player);
    const moves = GAMES.map((game) => stored.open(game).view.moves);
    assert.deepEqual(moves, [4, 2, WIN.moves.length]);
  }
  assert.equal(await player.page.evaluate(() => localStorage.baize), written);
});

test("a game that the release plays on is kept once, as far as it has got", () => {
  const { release, local } = veteran();
  const engine = new Engine({}, local).open("klondike-1", 1);
  engine.run("restart");
  let storage = engine.play(draws(12)).save();
  storage = new Engine(storage, local).open("klondike-1", 7).play(draws(12)).save();
  const own = unfinished(new Engine(storage), "klondike-1");

  release.open("klondike-1", 9);
  for (const moves of [4, 8, 12, 16, 20]) {
    release.play(draws(4));
    storage = new Engine(storage, release.save()).save();
    const games = unfinished(new Engine(storage), "klondike-1");
    assert.deepEqual(
      games.filter((game) => game.startsWith("9 ")),
      [`9 at ${moves}`],
    );
    assert.deepEqual(
      own.filter((game) => !games.includes(game)),
      [],
    );
  }
});

test("months of play apart count no game twice", () => {
  const { release } = veteran();
  const giveUp = (engine, from, count) => {
    for (let deal = from; deal <= from + count; deal++) engine.open(WIN.game, deal).play(draws(1));
    return engine;
  };
  giveUp(release, 1000, 4).win(WIN);
  const engine = giveUp(new Engine({}, release.save()), 2000, 249);
  let storage = engine.open(WIN.game, WIN.number).play(WIN.moves).save();
  assert.deepEqual(figures(new Engine(storage)), { won: 3, lost: 255 });

  release.open(WIN.game, 3000).play(draws(1)).open(WIN.game, 3001);
  storage = new Engine(storage, release.save()).save();
  assert.deepEqual(figures(new Engine(storage)), { won: 3, lost: 256 });
});

const SETBACKS = {
  "is put back by a crash": ({ local }) => ({ baize: local["baize.previous"] }),
  "is cleared, and begins anew": () => new Release().save(),
  "is damaged beyond repair": () => ({ baize: "{", "baize.previous": "" }),
  "has its statistics reset": ({ release }) => release.reset(WIN.game).save(),
};

for (const [setback, localAfter] of Object.entries(SETBACKS)) {
  test(`nothing is lost when the release's save ${setback}`, () => {
    const player = veteran();
    const storage = new Engine({}, player.local).save();
    const engine = new Engine(new Engine(storage, localAfter(player)).save());
    assert.deepEqual(figures(engine), { won: 1, lost: 0 });
    assert.deepEqual(unfinished(engine, "klondike-1"), ["1 at 2"]);
  });
}
