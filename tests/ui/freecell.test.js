// FreeCell in the hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBaize } from "../web/harness.js";
import { click, count, liftable, MOVING, openWin, playUntil, skip } from "./support.js";

const baize = useBaize();

test("a game is won by touch on a phone, with Finish for the end", async (t) => {
  const player = await openWin(baize, t, "freecell", PHONE);
  const finish = player.page.locator('[data-action="finish"]:visible');
  while ((await finish.count()) === 0) await player.play(player.line.shift(), "touch");
  await player.press("finish");
  assert.equal(await count(player, '[data-result="won"]'), 1);
});

test("the bar counts the cards that can move at once, as a tap fills the cells", async (t) => {
  const player = await baize.open(t, { game: "freecell", deal: 1, ...PHONE });
  assert.equal(await player.stat("run"), "5");
  await player.play("6S-c1", "tap");
  assert.deepEqual([await player.pileOf("6S"), await player.stat("run")], ["c1", "4"]);
  await player.reload();
  assert.equal(await player.pileOf("6S"), "c1");
});

test("a run that is tapped passes through a free cell", async (t) => {
  const player = await openWin(baize, t, "freecell", MOVING);
  const isRun = ({ run, tap }) => run === 2 && tap?.includes("-t");
  const { tap } = await playUntil(player, (view) => liftable(view).find(isRun));
  const [stops, cells] = await player.inPage(async ({ state, run }, move) => {
    await run({ command: "play", move });
    const frames = document.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
    const free = [...state.board.layout.piles.values()].filter(
      ({ view }) => view.role === "freeCell",
    );
    return [
      frames.map((it) => it.transform),
      free.map(({ slot }) => `translate(${slot.x}px, ${slot.y}px)`),
    ];
  }, tap);
  assert.ok(cells.some((cell) => stops.includes(cell)));
});

test("the coach says that a lost game is lost only when asked, and leaves no mark", async (t) => {
  const player = await baize.open(t, { game: "freecell", deal: 11982 });
  await skip(player, [(await liftable(await player.inPage(({ state }) => state.view)))[0].tap]);
  assert.ok(await player.page.locator('[data-topic="dead"]').isHidden());
  await click(player, '[data-open="coach"]');
  await click(player, '[data-says="lost"] [data-ask="mistake"]');
  await player.page.locator('[data-says="neverWinnable"]').waitFor();
  assert.equal(await player.inPage(({ state }) => state.view.peeked), false);
});
