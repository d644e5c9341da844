// The shapes and sums that both arrangements use.

import { INDEX_STRIP } from "../../art/index.js";

/** @import { PileView } from "../../generated/engine" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Rect */
/** @typedef {keyof typeof INDEX_STRIP} Style */
/** @typedef {{ largePrint: boolean, leftHanded: boolean, stockLow: boolean }} TableSettings */
/** @typedef {{ leftHanded: boolean, stockLow: boolean, style: Style }} Options */
/**
 * In pixels: a pile's first card, the way that it fans, and how far beyond that card the fan may reach.
 * @typedef {Point & { fan?: "down" | "right", room?: number }} Slot
 */
/**
 * @typedef {object} Arrangement
 * @property {Size} card
 * @property {Style} style
 * @property {Record<string, Slot>} slots
 * @property {Rect | null} legend Where the order of ranks goes.
 * @property {Rect | null} cellGround A darker ground that sets the cells apart from the columns.
 */

const CARD_ASPECT = 1.4;
/** The room for each face-down card of a column, in card heights. */
const HIDDEN_STRIP = 0.055;

/**
 * The strip that the columns are given room for. For large print they tighten sooner, since
 * smaller cards would undo it.
 * @param {Style} style
 */
export const columnStrip = (style) => Math.min(INDEX_STRIP[style], INDEX_STRIP.compact);

/** @type {(piles: PileView[], measure: (pile: PileView) => number | undefined) => number} */
export const most = (piles, measure) => Math.max(0, ...piles.map((pile) => measure(pile) ?? 0));

/**
 * How far the tallest column reaches beyond its first card, in card heights.
 * @type {(columns: PileView[], style: Style) => number}
 */
export const columnDepth = (columns, style) =>
  most(columns, ({ place: { fan } }) =>
    fan ? fan.hidden * HIDDEN_STRIP + fan.most * columnStrip(style) : 0,
  );

/**
 * The first and last of some piles' places across, in card widths.
 * @param {PileView[]} piles
 */
export function spanOf(piles) {
  const all = piles.map(({ place }) => place.x);
  return [Math.min(...all), Math.max(...all)];
}

/**
 * The largest card of which so many widths fit across and so many heights fit down.
 * @param {Size} size
 * @param {number} across
 * @param {number} down
 */
export function largestCard(size, across, down) {
  const widest = Math.min(size.width / across, size.height / down / CARD_ASPECT);
  const width = Math.max(1, Math.floor(widest));
  return { width, height: Math.round(width * CARD_ASPECT) };
}

/** @type {(rect: Rect, across: number, down: number) => Rect} */
export const padded = ({ x, y, width, height }, across, down) => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});
