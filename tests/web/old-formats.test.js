// A database that an earlier version left. Release 1.0's localStorage is in release.test.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Engine, GAMES, storedBy } from "./engine.js";
import { until, useBaize } from "./harness.js";

const baize = useBaize();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** What the last build with format 2 left in Chromium. Its last change is only in a note. */
const LEFT = JSON.parse(read("format-2-browser.json"));

/** Of each game: won, lost, and the moves on its table. */
const figures = (engine) =>
  engine
    .answer("overview", { today: "2027-01-01" })
    .games.map(({ statistics: { won, lost }, regular }) => [won, lost, regular?.moves]);

/** FreeCell and Spider, which those formats lack. */
const LATER_GAMES = Array(4).fill([0, 0, undefined]);

const isUpgraded = async (player) => JSON.parse(await player.stored("baize")).version === 3;

for (const [what, local, expected] of [
  [
    "a database in format 2 opens whole",
    {},
    [
      [0, 1, 2],
      [0, 0, 3],
      [1, 2, 1],
    ],
  ],
  [
    "so does its note of a last change",
    LEFT.local,
    [
      [0, 1, 3],
      [0, 0, 3],
      [1, 3, 1],
    ],
  ],
]) {
  test(`${what}, and counts once`, async (t) => {
    const player = await baize.open(t, { storage: LEFT.database, local });
    await until(() => isUpgraded(player));
    for (let launch = 0; launch < 2; launch++) {
      assert.deepEqual(figures(await storedBy(player)), [...expected, ...LATER_GAMES]);
      await until(() => player.stat("moves"), String(expected[0][2]));
      assert.deepEqual([await player.stat("deal"), await player.pileOf("AS")], ["1", "fS"]);
      assert.equal(await player.page.locator("html").getAttribute("data-theme"), "claret");
      assert.doesNotMatch(await player.notices(), /damaged/i);
      await player.reload();
    }
    const stored = await storedBy(player);
    assert.equal(stored.statistics("agnes-bernauer").fewestMoves, 76);
    assert.equal(stored.open("agnes-bernauer").view.deal.number, local === LEFT.local ? 14 : 13);
    const { newGames } = stored.checkBackup(LEFT.database.baize);
    assert.equal(newGames, 0);
  });
}

for (const version of [1, 2]) {
  test(`every figure of the format ${version} fixture is stored again in format 3`, async (t) => {
    const text = read(`../data/format-${version}.json`);
    const player = await baize.open(t, { storage: { baize: text } });
    await until(() => isUpgraded(player));
    assert.equal(await player.stat("moves"), String(new Engine({ baize: text }).view.moves));
    assert.equal(await player.stored("baize.previous"), text);

    const [old, stored] = [JSON.parse(text), await storedBy(player)];
    const { games } = stored.answer("overview", { today: "2027-01-01" });
    assert.deepEqual(figures(stored).slice(GAMES.length), LATER_GAMES);
    for (const { game, statistics, daysWon } of games.slice(0, GAMES.length)) {
      const before = old.games[game];
      // A loss that could still be taken back was stored apart from the totals.
      const lost = before.statistics.lost + (before.regular?.replaced?.givenUpAt ? 1 : 0);
      assert.equal(statistics.lost + statistics.neverWinnable, lost, game);
      for (const name of ["won", "bestTimeMs", "fewestMoves", "winningTimeMs"]) {
        assert.equal(statistics[name], before.statistics[name], `${name} of ${game}`);
      }
      assert.deepEqual(daysWon, before.daysWon);
    }
  });
}
