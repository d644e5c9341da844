// Spider in the hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBaize } from "../web/harness.js";
import { click, count, openWin, playUntil, viewOf } from "./support.js";

const baize = useBaize();

const columns = ({ table }) => table.piles.filter(({ role }) => role === "column");

test("a game is won by touch on a phone, and all 104 cards are in the finished suits", async (t) => {
  const player = await openWin(baize, t, "spider-1", PHONE);
  await player.playAll(player.line, "touch");
  await player.settled();
  assert.equal(await count(player, '[data-result="won"]'), 1);
  assert.equal(await count(player, '[data-at^="f"]'), 104);
});

test("cards that cannot be lifted are dim, and each is named with its column", async (t) => {
  const player = await openWin(baize, t, "spider-4");
  const view = await playUntil(player, (view) => view.table.dealsLeft === 3 && view);
  const stuck = columns(view).flatMap(({ cards }) =>
    cards.filter(({ face, lift }) => face && !lift),
  );
  assert.ok(stuck.length > 5);
  assert.equal(await count(player, ".is-dim[data-card]"), stuck.length);
  const label = await player.page
    .locator('[data-at="t3"][data-card]')
    .last()
    .getAttribute("aria-label");
  assert.match(label, /, Column 3$/);
});

test("the stock says why it is not dealt while a column is empty", async (t) => {
  const player = await openWin(baize, t, "spider-1");
  await playUntil(player, ({ table }) => table.dealsLeft > 0 && !table.draw);
  await player.tap(await player.centreOf("stock"), false);
  await player.settled();
  assert.match(await player.notices(), /every empty column/);
});

test("a finger at the very edge of the card that can move gets that card", async (t) => {
  const player = await openWin(baize, t, "spider-4", PHONE);
  const isAimed = (card, i, all) => card.lift?.tap && all[i - 1]?.face && !all[i - 1].lift;
  const pile = await playUntil(player, (view) =>
    columns(view).find(({ cards }) => cards.some(isAimed)),
  );
  const { face } = pile.cards.find(isAimed);
  const box = await player.page
    .locator(`[data-at="${pile.id}"][data-card="${face}"]`)
    .last()
    .boundingBox();
  const before = (await viewOf(player)).moves;
  await player.tap({ x: box.x + box.width / 2, y: box.y - 3 });
  await player.settled();
  assert.equal((await viewOf(player)).moves, before + 1);
});

test("the coach names the columns of its move, and playing it moves a card", async (t) => {
  const player = await baize.open(t, { game: "spider-2", deal: 1 });
  await click(player, '[data-open="coach"]');
  const words = await player.page.locator('[data-says="way"]').innerText();
  assert.match(words, /From column \d+ to column \d+/);
  await click(player, '[data-do="follow"]');
  assert.equal(await player.stat("moves"), "1");
});
