import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();

const storedMoves = async (player, game) => (await storedBy(player)).open(game).view.moves;

test("two tabs on one game follow each other", async (t) => {
  const first = await baize.open(t, { game: "klondike-1", deal: 1 });
  await first.play("AS-f");
  await until(() => storedMoves(first, "klondike-1"), 1);
  const second = await first.newTab();
  await second.play("AH-f");
  await until(() => first.pileOf("AH"), "fH");
  await first.press("undo");
  await until(() => second.stat("moves"), "3");
  assert.deepEqual(await second.table(), await first.table());
});

test("two tabs playing different games at the same moments lose no move", async (t) => {
  const games = ["klondike-1", "klondike-3"];
  const first = await baize.open(t, { game: games[0], deal: 1 });
  const second = await first.newTab({ game: games[1], deal: 2 });
  for (let round = 0; round < 20; round++) {
    await Promise.all([first.play("draw"), second.play("draw")]);
  }
  assert.deepEqual([await first.stat("deal"), await second.stat("deal")], ["1", "2"]);
  await until(() => Promise.all(games.map((game) => storedMoves(first, game))), [20, 20]);
});

test("a tab that heard nothing does not undo the other's win when it moves or closes", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const storage = new Engine().open(game, number).play(moves.slice(0, -1)).save();
  const init = () => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
    BroadcastChannel.prototype.postMessage = () => {};
  };
  const winner = await baize.open(t, { storage, init });
  const deaf = await winner.newTab({ game: "klondike-1", deal: 1 });

  await winner.play(moves.at(-1));
  await until(async () => (await storedBy(winner)).statistics(game).won, 1);
  await until(async () => (await storedBy(deaf)).statistics(game).won, 1);
  await deaf.play("AS-f");
  await deaf.page.goto("about:blank");

  await until(() => storedMoves(winner, "klondike-1"), 1);
  assert.equal((await storedBy(winner)).statistics(game).won, 1);
});

test("a win in one tab shows in the other, and counts once", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const storage = new Engine().open(game, number).play(moves.slice(0, -1)).save();
  const winner = await baize.open(t, { storage });
  const watcher = await winner.newTab();
  await winner.play(moves.at(-1));
  await watcher.page.locator('[data-result="won"]').waitFor();
  await watcher.reload();
  assert.equal((await storedBy(watcher)).statistics(game).won, 1);
});

test("two tabs that each win one deal, hearing nothing of the other, count it once", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const storage = new Engine().open(game, number).play(moves.slice(0, -1)).save();
  const init = () => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
    BroadcastChannel.prototype.postMessage = () => {};
  };
  const first = await baize.open(t, { storage, init });
  const second = await first.newTab();
  await second.press("undo");
  await second.press("redo");
  await first.play(moves.at(-1));
  await second.play(moves.at(-1));
  for (const tab of [first, second]) await tab.inPage(({ state }) => state.host.suspend());
  const { won, lost, unfinished } = (await storedBy(first)).statistics(game);
  assert.deepEqual([won, lost, unfinished], [1, 0, 0]);
});

test("two tabs that open one deal by its link, and play it, have one game", async (t) => {
  const link = { game: "klondike-1", deal: 1 };
  const first = await baize.open(t, link);
  const second = await first.newTab(link);
  await first.play("AS-f");
  await until(() => second.pileOf("AS"), "fS");
  await second.play("draw");
  await until(() => storedMoves(first, link.game), 2);
  assert.equal((await storedBy(first)).answer("recent_games", { game: link.game }).total, 1);
});
