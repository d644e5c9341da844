// Taps and drags as real hands make them. tests/web has the second finger and the cancelled touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  boxOf,
  centreOf,
  count,
  doubleTap,
  MOVING,
  openWin,
  pilesMarked,
  playUntilCard,
  set,
  skip,
} from "./support.js";

const baize = useBaize();
const goesHome = ({ tap }) => tap?.endsWith("-f");

test("a long run wears rings, and lands when its lead card is a third over", async (t) => {
  const player = await openWin(baize, t, "klondike-1", PHONE);
  const { face, drops } = await playUntilCard(
    player,
    ({ run, drops }) => run >= 5 && drops.length === 1,
  );
  const [{ pile }] = drops;
  const route = await player.route(face, pile);
  const { width } = await boxOf(player, face);
  const end = { ...route.at(-1), x: route.at(-1).x + (pile === "t7" ? -2 : 2) * (width / 3) };

  await player.touch("touchStart", route[0]);
  await player.touch("touchMove", end);
  await until(() => pilesMarked(player, "is-target"), [pile]);
  await player.touch("touchEnd");
  await until(() => player.pileOf(face), pile);
  assert.deepEqual(await pilesMarked(player, "is-target"), []);
});

test("a card dropped on any foundation goes to its own", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await player.drag(await player.route("AS", "fC"));
  await until(() => player.pileOf("AS"), "fS");
});

test("a card dropped where it does not fit returns, at no cost", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  const home = await boxOf(player, "AS");
  const from = await player.gripOf("AS");
  await player.drag([from, { x: 100, y: 400 }, { x: 120, y: 500 }]);
  await player.settled();
  await until(() => boxOf(player, "AS"), home);
  assert.equal(await player.stat("moves"), "0");
});

test("a press that wobbles 8 px is still a tap", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  const { x, y } = await player.gripOf("AS");
  await player.drag([
    { x, y },
    { x: x + 8, y },
    { x, y: y + 8 },
    { x: x + 8, y: y + 8 },
  ]);
  await until(() => player.pileOf("AS"), "fS");
});

test("a double-tap plays one card, and never the one underneath", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", PHONE);
  const isOverItsSuccessor = (card) => goesHome(card) && card.under?.[1] === card.face[1];
  const { face, pile, under } = await playUntilCard(player, isOverItsSuccessor);
  const moves = Number(await player.stat("moves"));
  const { x, y } = await boxOf(player, face);
  await doubleTap(player, { x: x + 20, y: y + 6 });
  await player.settled();
  assert.equal(await player.pileOf(face), `f${face[1]}`);
  assert.equal(await player.pileOf(under), pile);
  assert.equal(await player.stat("moves"), String(moves + 1));
});

test("every tap on the stock counts, in order, while cards glide", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE, ...MOVING });
  const [stock, ace] = [await player.centreOf("stock"), await player.gripOf("AS")];
  for (const point of [...Array(24).fill(stock), ace, stock, stock]) await player.tap(point);
  await player.settled();
  const { waste, fS } = await player.table();
  assert.deepEqual([await player.stat("moves"), waste.length, fS], ["27", 1, ["AS"]]);
});

test("a card with no move shakes, and costs nothing", async (t) => {
  const player = await openWin(baize, t, "klondike-1", { ...PHONE, ...MOVING });
  const { face } = await playUntilCard(player, ({ drops }) => drops.length === 0);
  await player.page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      window.shaken = this.dataset.card;
      return animate.apply(this, how);
    };
  });
  await player.tapCard(face);
  await until(() => player.page.evaluate(() => window.shaken), face);
  assert.equal(await player.stat("moves"), "0");
});

test("select, then place reaches a column with a card that also fits its foundation", async (t) => {
  const player = await openWin(baize, t, "klondike-1", PHONE);
  const { face, drops } = await playUntilCard(
    player,
    (card) => goesHome(card) && card.drops.length > 1,
  );
  const { pile } = drops.find(({ pile }) => pile[0] === "t");
  await set(player, { selectThenPlace: true });
  await player.tapCard(face);
  await until(() => pilesMarked(player, "is-target"), drops.map(({ pile }) => pile).sort());
  await player.tap(await player.centreOf(pile));
  await until(() => player.pileOf(face), pile);
});

test("with motion off, the card that a tap moved is marked where it landed", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  const ring = () =>
    player.page.$eval('[data-card="AS"]', (card) => getComputedStyle(card).boxShadow);
  assert.equal(await ring(), "none");
  await player.play("AS-f", "tap");
  assert.notEqual(await ring(), "none");
  assert.equal(await player.page.evaluate(() => document.getAnimations().length), 0);
});

const INTERRUPTIONS = {
  "a lost focus": ({ page }) => page.evaluate(() => window.dispatchEvent(new Event("blur"))),
  "a rotation": ({ page }) => page.setViewportSize({ width: 640, height: 360 }),
  Escape: ({ page }) => page.keyboard.press("Escape"),
  "a new position": ({ page }) => page.keyboard.press("d"),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} in mid-drag strands no card`, async (t) => {
    const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
    const route = await player.route("AS", "fS");
    await player.touch("touchStart", route[0]);
    await player.touch("touchMove", route.at(-1));
    await until(() => count(player, ".is-dragged"), 1);
    await interrupt(player);
    await until(() => count(player, ".is-dragged, .is-target"), 0);
    await player.touch("touchEnd");
    await player.settled();
    const place = await player.page.locator('[data-pile="t1"]').boundingBox();
    assert.deepEqual(await boxOf(player, "AS"), place);
    await player.play("AS-f", "touch");
  });
}

test("a browser with no sound plays on", async (t) => {
  const init = () => {
    window.AudioContext = function () {
      window.audioWasTried = true;
      throw new Error("no audio device");
    };
  };
  const player = await baize.open(t, { game: "klondike-1", deal: 1, init });
  await player.play("draw");
  await until(() => player.page.evaluate(() => window.audioWasTried));
  await player.playAll(["draw", "AS-f"]);
  assert.equal(await player.notices(), "");
});

for (const isTouch of [true, false]) {
  const gesture = isTouch ? "double-tap" : "double-click";
  test(`a ${gesture} that brings up Finish under itself does not press it`, async (t) => {
    const player = await openWin(baize, t, "klondike-1", { ...PHONE, deal: 14 });
    await skip(player, player.line.slice(0, 186));
    const { x, y } = await player.centreOf("waste");
    if (isTouch) await doubleTap(player, { x, y });
    else await player.page.mouse.dblclick(x, y);
    await player.settled();
    assert.equal(await player.stat("moves"), "187");
    await player.press("finish");
    assert.equal(await player.stat("moves"), "188");
  });
}

test("a slow press plays the end card of a crowded column", async (t) => {
  const viewport = { width: 320, height: 400 };
  const player = await openWin(baize, t, "agnes-bernauer", { ...PHONE, viewport, deal: 309 });
  await set(player, { stockLow: true, agnesIntroduced: true });
  await skip(player, player.line.slice(0, 40));
  const pile = await player.pileOf("5S");
  const isCrowded = ({ state }, pile) => state.board.layout.piles.get(pile).crowded;
  assert.ok(await player.inPage(isCrowded, pile));
  await player.touch("touchStart", await player.gripOf("5S"));
  await player.page.evaluate(() => new Promise((held) => setTimeout(held, 500)));
  await player.touch("touchEnd");
  await until(() => player.stat("moves"), "41");
});

test("the first tap on a button after a flick counts", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await player.play("AS-f", "touch");
  await player.page.locator('[data-action="undo"]').tap();
  await until(() => player.pileOf("AS"), "t1");
});

test("two thumbs whose taps overlap both play", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  const [stock, ace] = [await player.centreOf("stock"), { id: 1, ...(await player.gripOf("AS")) }];
  await Promise.all([
    player.touch("touchStart", stock),
    player.touch("touchStart", stock, ace),
    player.touch("touchEnd", stock),
    player.touch("touchEnd"),
  ]);
  await until(() => player.stat("moves"), "2");
  assert.equal(await player.pileOf("AS"), "fS");
});

test("a finger that rests on a card while another presses Undo plays nothing", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await player.play("draw");
  const resting = await player.gripOf("AS");
  const undo = { id: 1, ...(await centreOf(player, '[data-action="undo"]')) };
  await player.touch("touchStart", resting);
  await player.touch("touchStart", resting, undo);
  await player.touch("touchEnd", undo);
  await until(() => player.stat("moves"), "2");
  await player.touch("touchEnd");
  await player.settled();
  assert.deepEqual([await player.pileOf("AS"), await player.stat("moves")], ["t1", "2"]);
});

test("Space twice on a button that goes draws no card", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  await player.page.locator('[data-style="classic"]').focus();
  const start = Date.now() / 1000;
  for (const [i, type] of ["keyDown", "keyUp", "keyDown", "keyUp"].entries()) {
    const key = { key: " ", code: "Space", text: " ", windowsVirtualKeyCode: 32 };
    await player.cdp.send("Input.dispatchKeyEvent", { type, ...key, timestamp: start + i * 0.05 });
    await player.settled();
  }
  assert.deepEqual([await count(player, "[data-style]"), await player.stat("moves")], [0, "0"]);
});
