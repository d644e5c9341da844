// What a point or a dragged card is over, worked out from the layout. Asking the page instead would
// find cards where they are gliding, not where the game has them.

import { roleOf } from "./layout.js";

/** @import { DropView } from "../generated/engine" */
/** @import { Point, Rect } from "./arrangement/measures.js" */
/** @import { Layout, PileLayout, Spot } from "./layout.js" */

/** A card that still covers this much of its own place is being put back. */
const STILL_HOME = 0.75;
const SMALL_CARD_PX = 44;
/** How far a finger may land from what it aims at. */
const SLIP_PX = 7;

/**
 * @param {Rect} a
 * @param {Rect} b
 */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/**
 * @param {Rect} rect
 * @param {Point} point
 */
const distance = (rect, { x, y }) =>
  Math.hypot(
    Math.max(rect.x - x, 0, x - rect.x - rect.width),
    Math.max(rect.y - y, 0, y - rect.y - rect.height),
  );

/**
 * The topmost card or empty pile at a point, or else the nearest if the finger only just missed.
 * @param {Layout} layout
 * @param {Point} point
 * @returns {Spot | null}
 */
export function spotAt(layout, point) {
  const candidates = [...layout.piles].flatMap(([pile, { slot, cards }]) =>
    cards.length === 0
      ? [{ pile, index: -1, z: 0, away: distance(slot, point) }]
      : cards.map((box, index) => ({ pile, index, z: box.z, away: distance(box, point) })),
  );
  const [{ pile, index, away }] = candidates.sort((a, b) => a.away - b.away || b.z - a.z);
  return away <= layout.card.width * 0.15 ? { pile, index } : null;
}

/**
 * A finger is wider than the strip that a small card shows. One that lands on a card with no move, at
 * the very edge of one that has, meant that one.
 * @param {Layout} layout
 * @param {Spot} spot
 * @param {Point} point
 * @returns {Spot}
 */
export function meant(layout, spot, { y }) {
  const { view, cards } = /** @type {PileLayout} */ (layout.piles.get(spot.pile));
  const hasMove = (/** @type {number} */ index) => Boolean(view.cards[index]?.lift?.drops.length);
  const isSmall = view.role === "column" && layout.card.width < SMALL_CARD_PX;
  if (!isSmall || spot.index < 0 || hasMove(spot.index)) return spot;
  const away = (/** @type {number} */ i) =>
    Math.max(cards[i].y - y, y - (cards[i + 1]?.y ?? Infinity));
  const near = [...cards.keys()].filter((i) => hasMove(i) && away(i) <= SLIP_PX);
  return { ...spot, index: near.sort((a, b) => away(a) - away(b))[0] ?? spot.index };
}

/**
 * A pile's whole extent. A column also takes a card let go a little below its end.
 * @param {PileLayout} pile
 * @returns {Rect}
 */
function landingArea({ view, slot, cards }) {
  const reach = (cards.at(-1) ?? slot).y - slot.y + (view.role === "column" ? slot.height / 2 : 0);
  return { ...slot, height: slot.height + reach };
}

/**
 * The drop that a pile stands for. Any foundation stands for the card's own.
 * @param {Layout} layout
 * @param {DropView[]} drops
 * @param {string} pile
 */
export const dropOn = (layout, drops, pile) =>
  roleOf(layout, pile) === "foundation"
    ? homeDrop(layout, drops)
    : drops.find((drop) => drop.pile === pile);

/** @type {(layout: Layout, drops: DropView[]) => DropView | undefined} */
export const homeDrop = (layout, drops) =>
  drops.find(({ pile }) => roleOf(layout, pile) === "foundation");

/**
 * The legal drop that a dragged card overlaps most.
 * @param {Layout} layout
 * @param {DropView[]} drops
 * @param {Rect} card Where the lead card is.
 * @param {Rect} home Where it was picked up.
 * @returns {DropView | undefined}
 */
export const dropUnder = (layout, drops, card, home) =>
  pilesUnder(layout, card, home).flatMap((pile) => dropOn(layout, drops, pile) ?? [])[0];

/**
 * The piles that a dragged card overlaps, from most to least.
 * @param {Layout} layout
 * @param {Rect} card
 * @param {Rect} home
 */
export function pilesUnder(layout, card, home) {
  if (overlap(card, home) > STILL_HOME * card.width * card.height) return [];
  return [...layout.piles]
    .map(([id, pile]) => ({ id, area: overlap(card, landingArea(pile)) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ id }) => id);
}
