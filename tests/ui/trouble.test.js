// What the player sees when something fails or hangs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../web/engine.js";
import { until, useBaize } from "../web/harness.js";
import { chooseBackup, click, count, set } from "./support.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };

const failOnce = ({ page }, file) =>
  page.context().route(`**/${file}`, (route) => route.abort(), { times: 1 });

for (const [file, opener, opened] of [
  ["en/panels.js", "menu", "dialog[open]"],
  ["panels.css", "menu", "dialog[open]"],
  ["en/coach.js", "coach", ".coach-speech"],
]) {
  test(`${file} fails to load: a plain sentence, which goes when the next try works`, async (t) => {
    const player = await baize.open(t, DEAL);
    await failOnce(player, file);
    await click(player, `[data-open="${opener}"]`);
    const words = await player.page.locator('[data-topic="failure"] p').innerText();
    assert.equal(words, "Part of Baize could not be loaded. Check your connection, and try again.");
    assert.equal(player.errors.splice(0).length, 1);
    await click(player, `[data-open="${opener}"]`);
    assert.deepEqual([await count(player, opened), await player.notices()], [1, ""]);
  });
}

test("the notice offers a reload, which keeps the game", async (t) => {
  const player = await baize.open(t, DEAL);
  await player.play("AS-f");
  await failOnce(player, "en/panels.js");
  await click(player, '[data-open="menu"]');
  await Promise.all([
    player.page.waitForEvent("load"),
    player.page.locator('[data-do="reload"]').click(),
  ]);
  await player.settled();
  assert.equal(player.errors.splice(0).length, 1);
  assert.deepEqual([await player.pileOf("AS"), await player.notices()], ["fS", ""]);
});

test("a failed search is forgotten when the next succeeds", async (t) => {
  const player = await baize.open(t, DEAL);
  await failOnce(player, "think.js");
  await click(player, '[data-open="coach"]');
  const isSaid = async () => /could not be started/.test(await player.page.innerText("#tray"));
  await until(isSaid);
  assert.equal(await player.ask("canWin"), "winnable");
  assert.equal(await isSaid(), false);
});

test("a bad backup is forgotten when a good one is chosen", async (t) => {
  const player = await baize.open(t, DEAL);
  const { page } = player;
  await player.openPanel("settings");
  await chooseBackup(player, "{}");
  await until(async () => /not a Baize backup/.test(await player.notices()));
  await chooseBackup(player, new Engine().exportBackup());
  await page.locator('[data-do="confirm"]').waitFor();
  assert.equal(await player.notices(), "");
});

/** Presses New with a level chosen, and holds the search until `window.release()`. */
async function startSlowPick(t) {
  const player = await baize.open(t, DEAL);
  await player.play("draw");
  await set(player, { level: "easy" });
  await player.inPage(({ state: { host } }) => {
    const { think, stopThinking } = host;
    host.think = (job) =>
      new Promise((resolve) => {
        Object.assign(host, { think, stopThinking: () => (resolve(null), stopThinking()) });
        window.release = () => resolve(think(job));
      });
  });
  await player.page.locator('[data-action="new"]').click();
  await until(async () => /Looking for a deal/.test(await player.notices()));
  return player;
}

const WAYS_OUT = {
  Cancel: [({ page }) => page.getByRole("button", { name: "Cancel" }).click(), "1"],
  Escape: [({ page }) => page.keyboard.press("Escape"), "1"],
  Undo: [({ page }) => page.locator('[data-action="undo"]').click(), "2"],
};
for (const [name, [leave, moves]] of Object.entries(WAYS_OUT)) {
  test(`${name} ends a search for a deal that hangs, and New works afterwards`, async (t) => {
    const player = await startSlowPick(t);
    await leave(player);
    await player.settled();
    const standing = [
      await player.stat("deal"),
      await player.stat("moves"),
      await player.notices(),
    ];
    assert.deepEqual(standing, ["1", moves, ""]);
    await player.press("new");
    assert.match(await player.page.locator(".game-deal").innerText(), /^Easy/);
  });
}

test("a slow search deals when it ends", async (t) => {
  const player = await startSlowPick(t);
  await player.page.evaluate(() => window.release());
  await player.settled();
  assert.match(await player.page.locator(".game-deal").innerText(), /^Easy/);
  assert.doesNotMatch(await player.notices(), /Looking/);
});
