import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";
import { createKillTrial } from "./kills.js";
import { useProfile } from "./profile.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };

test("a reload in mid-game keeps the table, the count, Undo and Redo", async (t) => {
  const player = await baize.open(t, DEAL);
  const dealt = await player.table();
  await player.playAll(["AS-f", "draw"]);
  const drawn = await player.table();
  await player.press("undo");
  const left = await player.table();

  await player.reload();
  assert.deepEqual([await player.table(), await player.stat("moves")], [left, "3"]);
  await player.press("redo");
  assert.deepEqual(await player.table(), drawn);
  await player.press("undo");
  await player.press("undo");
  assert.deepEqual(await player.table(), dealt);
});

test("a move is stored with no help from leaving the page", async (t) => {
  const player = await baize.open(t, DEAL);
  await player.play("AS-f");
  await until(async () => (await storedBy(player)).view.moves, 1);
});

test("a reload on the winning move counts the win once", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const storage = new Engine().open(game, number).play(moves.slice(0, -1)).save();
  // With no timers, the reload is sure to come before the usual save.
  const player = await baize.open(t, { storage });
  await player.page.evaluate(() => (window.setTimeout = () => 1));
  await player.play(moves.at(-1));
  assert.equal((await storedBy(player)).statistics(game).won, 0);

  for (let reloads = 0; reloads < 2; reloads++) {
    await player.reload();
    await player.page.locator('[data-result="won"]').waitFor();
    await until(async () => (await storedBy(player)).statistics(game).won, 1);
    const stored = await storedBy(player);
    const { total } = stored.answer("recent_games", { game });
    assert.deepEqual([stored.statistics(game).lost, total], [0, 1]);
  }
});

test("a move outlives a page that closes before any commit can finish", async (t) => {
  const player = await baize.open(t, DEAL);
  await until(async () => (await storedBy(player)).view.deal.number, DEAL.deal);
  await player.page.evaluate(
    () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort),
  );
  await player.play("AS-f");
  await player.page.close();

  const next = await player.newTab();
  assert.deepEqual([await next.stat("moves"), await next.pileOf("AS")], ["1", "fS"]);
  await until(async () => (await storedBy(next)).view.moves, 1);
});

test("every commit waits for the disk", async (t) => {
  const init = () => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      (window.durabilities ??= new Set()).add(this.durability);
      commit.call(this);
    };
  };
  const player = await baize.open(t, { init, ...DEAL });
  await until(() => player.page.evaluate(() => [...(window.durabilities ?? [])]), ["strict"]);
});

test("a kill of the whole browser loses neither a move nor a win", async (t) => {
  const trial = createKillTrial("chromium", baize.server.url);
  t.after(trial.end);
  for (const kind of ["move", "win"]) {
    // The stress script waits a second. A test may not count on time.
    const { before, after } = await trial.killAfter(kind, trial.committed);
    assert.deepEqual(after, before, kind);
  }
});

test("leaving with Finish showing is no loss", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const storage = new Engine().open(game, number).play(moves.slice(0, -3)).save();
  const player = await baize.open(t, { storage });
  await player.reload();
  await player.press("finish");
  await until(async () => (await storedBy(player)).statistics(game).won, 1);
  assert.equal((await storedBy(player)).statistics(game).lost, 0);
});

test("the clock stops while the tab is hidden, until the next move", async (t) => {
  const HIDDEN_MS = 1500;
  const profile = useProfile(t);
  const leaver = await profile.open(baize.server.url, DEAL);
  await leaver.page.evaluate(() => {
    addEventListener("pointerup", () => (window.movedAt = performance.now()), true);
    document.addEventListener("visibilitychange", () => (window.hiddenAt ??= performance.now()));
  });
  await leaver.play("AS-f");
  await until(async () => (await leaver.stat("time")) !== "0:00");

  const player = await profile.hide(leaver, HIDDEN_MS);
  const shownMs = await player.page.evaluate(() => window.hiddenAt - window.movedAt);
  const { elapsedMs } = (await storedBy(player)).view;
  assert.ok(elapsedMs >= 1000 && elapsedMs <= shownMs + 1, `${elapsedMs} ms of ${shownMs}`);
  const pause = player.page.locator('[data-action="pause"]');
  assert.equal(await pause.getAttribute("aria-label"), "Resume");

  await player.play("draw");
  assert.equal(await pause.getAttribute("aria-label"), "Pause");
  await until(async () => (await storedBy(player)).view.moves, 2);
  // The page asks whether the game is dead before it saves, and the clock runs meanwhile.
  const addedMs = (await storedBy(player)).view.elapsedMs - elapsedMs;
  const sinceMs = await player.page.evaluate(() => performance.now() - window.movedAt);
  assert.ok(addedMs >= 0 && addedMs <= sinceMs + 1, `${addedMs} ms of ${sinceMs}`);
});

test("the stored theme is laid before the engine has loaded", async (t) => {
  const engine = new Engine();
  engine.run("change_settings", { changes: { theme: "claret" } });
  const { page } = await baize.open(t, { storage: engine.save() });
  const theme = () => document.documentElement.dataset.theme;
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await until(() => page.evaluate(theme), "claret");
  assert.equal(await page.locator("[data-card]").count(), 0);
});
