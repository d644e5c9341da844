// What a launch and a move wait for, and a database that does not answer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();
const WIN = recordedWin("agnes-bernauer");

const warning = ({ page }) => page.locator("#saving");
const standing = async (player) => [await player.stat("deal"), await player.stat("moves")];

/** A win that only the whole holds, and then two moves of deal 1. */
function veteran() {
  const engine = new Engine().open(WIN.game, WIN.number).play(WIN.moves);
  for (let deal = 1; deal <= 21; deal++) engine.open(WIN.game, deal).play(["draw"]).save();
  const storage = engine.open("klondike-1", 1).play(["AS-f", "draw"]).save();
  assert.equal(new Engine({ "baize.recent": storage["baize.recent"] }).statistics(WIN.game).won, 0);
  return storage;
}

async function assertNothingLost(player, moves) {
  await warning(player).waitFor({ state: "hidden" });
  await until(async () => (await storedBy(player)).open("klondike-1").view.moves, moves);
  const { won, lost } = (await storedBy(player)).statistics(WIN.game);
  assert.deepEqual([won, lost], [1, 20]);
}

/** Runs in the page: notes each key that is read or written, and whether a table was there. */
function noteKeys() {
  window.uses = [];
  for (const name of ["get", "getAll", "put"]) {
    const use = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...given) {
      const hasTable = document.querySelector("[data-at]") !== null;
      window.uses.push({ name, key: given.at(-1), hasTable });
      return use.apply(this, given);
    };
  }
}

/** Runs in the page: a read of the whole is not answered until `window.answer()`. */
function holdBackWhole() {
  const { get } = IDBObjectStore.prototype;
  window.answer = () => (IDBObjectStore.prototype.get = get);
  IDBObjectStore.prototype.get = function (key) {
    return key === "baize" ? {} : get.call(this, key);
  };
}

/** Another tab of the site begins a write that lasts until the function returned is called. */
async function holdDatabase({ page, url }) {
  const holder = await page.context().newPage();
  await holder.goto(`${url}engine/third-party.txt`);
  await holder.evaluate(async () => {
    const request = indexedDB.open("baize");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("saves", "readwrite").objectStore("saves");
    const hold = () => window.isDone || (store.get("none").onsuccess = hold);
    await new Promise((resolve) => (store.get("none").onsuccess = () => resolve(hold())));
  });
  return () => holder.evaluate(() => (window.isDone = true));
}

test("the whole is read once, after the first table, and no move writes it", async (t) => {
  const player = await baize.open(t, { storage: veteran(), init: noteKeys });
  await player.playAll(["draw", "draw"]);
  const uses = () => player.page.evaluate(() => window.uses);
  await until(async () => (await uses()).some(({ name }) => name === "put"));
  const dear = (await uses()).filter(({ key }) => !key || /^baize(\.previous)?$/.test(key));
  assert.deepEqual(dear, [{ name: "get", key: "baize", hasTable: true }]);
});

test("requests that come before the history wait for it, and keep their order", async (t) => {
  const { page, url } = await baize.open(t, { storage: veteran() });
  await page.addInitScript(() => {
    window.answers = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
      .then(() => import(new URL("main.js", location.href)))
      .then(({ started }) => started)
      .then(({ host }) =>
        Promise.all([
          host.run({ command: "overview", today: "2027-01-01" }),
          host.run({ command: "play", move: "draw" }),
          host.run({ command: "view" }),
        ]),
      );
  });
  await page.goto(url);
  const [{ answer }, , { view }] = await page.evaluate(() => window.answers);
  assert.equal(answer.games.find(({ game }) => game === WIN.game).statistics.won, 1);
  assert.equal(view.moves, 3);
});

test("behind another tab's write a launch still shows a table, and then the game", async (t) => {
  const player = await baize.open(t, { storage: veteran() });
  const release = await holdDatabase(player);
  await player.reload();
  await warning(player).waitFor();
  await release();
  await until(() => standing(player), ["1", "2"]);
  await assertNothingLost(player, 2);
});

test("what is played in such a launch joins what was stored", async (t) => {
  const player = await baize.open(t, { storage: veteran() });
  const release = await holdDatabase(player);
  await player.visit({ game: "klondike-3", deal: 7 });
  await player.play("draw");
  await release();
  await assertNothingLost(player, 2);
  assert.equal((await storedBy(player)).open("klondike-3").view.moves, 1);
});

test("a save behind another tab's write gives up, says so, and is made later", async (t) => {
  const player = await baize.open(t, { storage: veteran() });
  await player.play("draw");
  const release = await holdDatabase(player);
  await player.play("draw");
  await warning(player).waitFor();
  await release();
  await assertNothingLost(player, 4);
  assert.notEqual(await player.stored("baize.previous"), null);
});

test("with the history held back play goes on, and nothing is written over", async (t) => {
  const player = await baize.open(t, { storage: veteran(), init: holdBackWhole });
  await player.page.evaluate(() => window.answer());
  await player.play("draw");
  await assertNothingLost(player, 3);
});

test("a database that never opens does not keep the table away", async (t) => {
  const init = () => {
    const { open } = IDBFactory.prototype;
    window.answer = () => (IDBFactory.prototype.open = open);
    IDBFactory.prototype.open = () => new EventTarget();
  };
  const player = await baize.open(t, { storage: veteran(), init });
  await warning(player).waitFor();
  await player.page.evaluate(() => window.answer());
  await until(() => standing(player), ["1", "2"]);
  await assertNothingLost(player, 2);
});
