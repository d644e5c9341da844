// Stored data that is damaged or newer, and storage that is refused or full.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };
const WIN = recordedWin("agnes-bernauer");
const RECENT = "baize.recent";

const warning = ({ page }) => page.locator("#saving");

/** A win, then two moves of deal 1. The previous save is one move behind. */
function soundStorage() {
  const engine = new Engine().open(WIN.game, WIN.number).play(WIN.moves);
  engine.open(DEAL.game, DEAL.deal).play(["AS-f"]).save();
  return engine.play(["draw"]).save();
}

const DAMAGE = {
  cut: (text) => text.slice(0, text.length / 2),
  empty: () => "",
  zeroed: (text) => "\0".repeat(text.length),
  garbled: (text) => text.replaceAll(":", "¤"),
  unplayable: (text) => text.replace('"n0."', '"z0."'),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`${name} data gives way to the save before, is kept aside, and is told of`, async (t) => {
    const storage = soundStorage();
    storage[RECENT] = damage(storage[RECENT]);
    const player = await baize.open(t, { storage });

    assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["1", "1"]);
    assert.match(await player.notices(), /damaged/i);
    await until(() => player.stored("baize.damaged.1"), storage[RECENT]);
    assert.equal((await storedBy(player)).statistics(WIN.game).won, 1);
    await player.reload();
    assert.doesNotMatch(await player.notices(), /damaged/i);
  });
}

test("a damaged whole is found after the first table, kept aside, and told of", async (t) => {
  const storage = soundStorage();
  storage.baize = DAMAGE.cut(storage.baize);
  const player = await baize.open(t, { storage });

  await player.page
    .locator("#notices")
    .getByText(/damaged/i)
    .waitFor();
  assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["1", "2"]);
  await until(() => player.stored("baize.damaged.1"), storage.baize);
  const mended = new Engine({ baize: await player.stored("baize") });
  assert.equal(mended.statistics(WIN.game).won, 1);
});

test("with both copies damaged, both are kept and a new game is dealt", async (t) => {
  const player = await baize.open(t, { storage: { baize: "{", "baize.previous": "<html>" } });
  assert.match(await player.notices(), /damaged/i);
  await player.play("draw");
  await until(async () => (await storedBy(player)).view.moves, 1);
  const kept = [await player.stored("baize.damaged.1"), await player.stored("baize.damaged.2")];
  assert.deepEqual(kept, ["{", "<html>"]);
});

for (const key of [RECENT, "baize"]) {
  test(`${key} from a newer version is never overwritten, and the player is told`, async (t) => {
    const storage = soundStorage();
    storage[key] = storage[key].replace(/"version":\d+/, '"version":99');
    const player = await baize.open(t, { storage });
    await player.play("draw");
    assert.match(await warning(player).innerText(), /newer/i);
    await player.visit(DEAL);
    await player.reload();
    assert.deepEqual(await player.allStored(), storage);
    assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage)), ["baize.theme"]);
  });
}

test("with storage refused the game plays, and says that it is not saving", async (t) => {
  const init = () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  };
  const player = await baize.open(t, { init, ...DEAL });
  await warning(player).waitFor();
  await player.playAll(["AS-f", "draw"]);
  await player.press("undo");
  assert.deepEqual([await player.stat("moves"), await warning(player).isVisible()], ["3", true]);
});

test("with storage full the game plays, says so, and saves again by itself", async (t) => {
  const player = await baize.open(t, DEAL);
  await player.play("AS-f");
  await until(async () => (await storedBy(player)).view.moves, 1);
  const saved = await player.stored();
  await player.page.evaluate(limitWrites, 0);
  assert.equal(await warning(player).isVisible(), false);

  await player.playAll(["draw", "draw"]);
  await warning(player).waitFor();
  assert.equal(await player.stored(), saved);

  await player.page.evaluate(limitWrites, Infinity);
  await warning(player).waitFor({ state: "hidden" });
  assert.equal((await storedBy(player)).view.moves, 3);
});

test("with room for one save, the previous one is given up for the latest", async (t) => {
  const player = await baize.open(t, { storage: soundStorage() });
  await player.page.evaluate(limitWrites, 1.5 * (await player.stored()).length);
  await player.play("draw");
  await until(async () => (await storedBy(player)).view.moves, 3);
  assert.equal(await player.stored("baize.recent.previous"), null);
  assert.equal(await warning(player).isVisible(), false);
});

test("moves that full storage would not take outlive a reload", async (t) => {
  const player = await baize.open(t, { storage: soundStorage() });
  await player.page.evaluate(limitWrites, 0);
  await player.play("draw");
  await warning(player).waitFor();
  await player.reload();
  assert.equal(await player.stat("moves"), "3");
  await until(async () => (await storedBy(player)).view.moves, 3);
  await until(() => player.page.evaluate(() => Object.keys(localStorage)), ["baize.theme"]);
});

test("data that is cleared under an open tab comes back with its next move", async (t) => {
  const player = await baize.open(t, { storage: soundStorage() });
  const { origin } = baize.server;
  await player.cdp.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await player.play("draw");
  await until(() => player.page.evaluate(async () => (await indexedDB.databases()).length), 1);
  await until(async () => (await storedBy(player)).view.moves, 3);
  assert.equal((await storedBy(player)).statistics(WIN.game).won, 1);
});

/** Runs in the page: a transaction that writes more characters is aborted, as on a full disk. */
function limitWrites(room) {
  const { put } = (window.unlimited ??= { put: IDBObjectStore.prototype.put });
  IDBObjectStore.prototype.put = function (text, key) {
    const request = put.call(this, text, key);
    const { transaction } = this;
    transaction.size = (transaction.size ?? 0) + text.length;
    if (transaction.size > room) transaction.commit = transaction.abort;
    return request;
  };
}
