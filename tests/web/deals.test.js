// WebAssembly has 32-bit words and another compiler, and must still deal what the app deals.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";

import { Engine, GAMES } from "./engine.js";
import { DIST, useBaize } from "./harness.js";

const CLI = resolve(DIST, "..", process.env.CARGO_TARGET_DIR ?? "target", "debug/baize-cli");
const PINNED = [
  [0, "KD 9C 5H 2C TC 9H 7H", "6S 2D JD"],
  [1, "AS TD 6S 2D TH 2H 3D", "TC 3H 9D"],
  [4294967295, "5C 3C 7D TC QC JC KS", "3D 3H 7C"],
];
const SEVEN = [1, 2, 3, 4, 5, 6, 7];

const baize = useBaize();
const native = (...words) => execFileSync(CLI, words.map(String), { encoding: "utf8" }).trim();

/** The face-up cards of some piles, pile by pile, from the top of the screen down. */
function cardsOf({ page }, piles) {
  return page.evaluate((piles) => {
    const top = (card) => card.getBoundingClientRect().y;
    return piles
      .map((pile) => [...document.querySelectorAll(`[data-at="${pile}"][data-card]`)])
      .flatMap((cards) => cards.sort((a, b) => top(a) - top(b)))
      .map((card) => card.dataset.card);
  }, piles);
}

/** Agnes shows all 52 cards, in the order of the deck, once its stock is dealt out. */
async function deckOf(player) {
  const [columns, cells] = ["t", "r"].map((kind) => SEVEN.map((number) => kind + number));
  const deck = await cardsOf(player, [...columns, "fC", "fD", "fH", "fS", ...cells]);
  while (deck.length < 52) {
    await player.play("draw");
    deck.push(...(await cardsOf(player, cells)).filter((card) => !deck.includes(card)));
  }
  return deck.join(" ");
}

for (const [number, start, end] of PINNED) {
  test(`deal ${number} is the pinned deck, and the native one`, async (t) => {
    const deck = await deckOf(await baize.open(t, { game: "agnes-bernauer", deal: number }));
    assert.match(deck, new RegExp(`^${start} .* ${end}$`));
    assert.equal(deck, native("deal", "agnes-bernauer", number));
  });
}

test("the daily deals are the native ones", (t) => {
  // A day that has not begun is refused.
  t.mock.method(Date, "now", () => Date.UTC(2100, 2, 2));
  const engine = new Engine();
  for (const game of GAMES) {
    for (const day of ["2026-12-25", "2027-01-01", "2028-02-29", "2038-01-20", "2100-03-01"]) {
      engine.answer("open", { game, day });
      assert.equal(engine.view.deal.number, JSON.parse(native("daily", game, day)).number);
    }
  }
});
