// The place of every card, as a pure function of the table and the space.

import { INDEX_STRIP } from "../art/index.js";
import { arrange } from "./arrangement/index.js";
import { columnSteps, spreadSteps } from "./fan.js";

/** @import { PileView, Role, TableView } from "../generated/engine" */
/** @import { Arrangement, Rect, Size, TableSettings } from "./arrangement/measures.js" */

/** @typedef {{ pile: string, index: number }} Spot A card; with index -1, an empty pile. */
/**
 * `buried`: none of its face shows. `isFanned`: only its left edge does.
 * @typedef {Rect & { z: number, buried: boolean, isFanned: boolean }} CardBox
 */
/**
 * @typedef {object} PileLayout
 * @property {PileView} view
 * @property {Rect} slot
 * @property {CardBox[]} cards
 * @property {boolean} crowded Some face-up card in it cannot be read.
 */
/** @typedef {Omit<Arrangement, "slots"> & { size: Size, piles: Map<string, PileLayout> }} Layout */

const SPREAD_Z = 100;
/** The cards of the stock that the next lies a little above. There is room for no more. */
const STOCK_STEPS = [3, 10, 17];

/** @type {(layout: Layout, pile: string) => Role | undefined} */
export const roleOf = ({ piles }, pile) => piles.get(pile)?.view.role;

/** @type {(layout: Layout, role: Role) => PileLayout[]} */
export const pilesIn = ({ piles }, role) =>
  [...piles.values()].filter(({ view }) => view.role === role);

/** @type {(layout: Layout) => PileLayout | undefined} */
export const stockOf = (layout) => pilesIn(layout, "stock")[0];

/**
 * Where a deal comes from and the keyboard starts: the stock, or else the table's first pile.
 * @param {Layout} layout
 */
export const firstPile = (layout) => stockOf(layout) ?? [...layout.piles.values()][0];

/**
 * @param {Size} size
 * @param {TableView} table
 * @param {TableSettings} settings
 * @param {Spot | null} [spread] A pressed card, whose column may take the table's whole height.
 * @param {{ whole?: Size, floor?: number }} [crowding] The size with nothing beside the table, and
 *   the top of whatever lies over its foot.
 * @returns {Layout}
 */
export function layOut(size, table, settings, spread = null, crowding = {}) {
  const { slots, ...arrangement } = arrange(size, table, settings, crowding.whole ?? size);
  const { card } = arrangement;
  /** The lowest that a card of a column may lie. */
  const lowest = Math.min(size.height - 2, crowding.floor ?? Infinity) - card.height;
  const strip = INDEX_STRIP[arrangement.style] * card.height;

  /** @param {PileView} view */
  function layOutPile(view) {
    const place = slots[view.id];
    const slot = { x: Math.round(place.x), y: Math.round(place.y), ...card };
    const isColumn = view.role === "column";
    const { room = 0 } = place;
    // Stacked flat under a notice, a column would be no easier to read.
    const free = Math.min(room, Math.max(lowest - place.y, card.height / 2));
    let steps = isColumn
      ? columnSteps(view.cards, { room, free }, card.height, strip)
      : stackSteps(view, room, card, strip);
    const crowded = isColumn && steps.some((step, i) => view.cards[i].face && step < strip - 0.5);

    let { x, y } = place;
    const isSpread = crowded && spread?.pile === view.id;
    if (isSpread) {
      steps = spreadSteps(view.cards, lowest - 2, card.height, strip, spread.index);
      y = Math.min(y, lowest - steps.reduce((total, step) => total + step, 0));
    }
    const cards = view.cards.map((_, i) => {
      const z = i + (isSpread ? SPREAD_Z : 1);
      const buried = i < steps.length && steps[i] === 0;
      const isFanned = place.fan === "right" && steps[i] > 0;
      const box = { x: Math.round(x), y: Math.round(y), ...card, z, buried, isFanned };
      if (place.fan === "right") x += steps[i];
      // The stock thickens upwards, and on a tiny table would pass its edge.
      else y = Math.max(0, y + steps[i]);
      return box;
    });
    return { view, slot, cards, crowded };
  }

  const piles = new Map(table.piles.map((pile) => [pile.id, layOutPile(pile)]));
  return { ...arrangement, size, piles };
}

/**
 * The step after each covered card of any pile but a column.
 * @param {PileView} pile
 * @param {number} room
 * @param {Size} card
 * @param {number} strip
 */
function stackSteps({ role, cards, place: { fan } }, room, card, strip) {
  const covered = cards.slice(0, -1);
  if (role === "stock") {
    // A step for every few cards gives the stock a thickness that shrinks as it is drawn.
    return covered.map((_, i) => (STOCK_STEPS.includes(i) ? -Math.max(1, card.height * 0.01) : 0));
  }
  if (fan?.towards === "right") {
    return covered.map((_, i) => (i < covered.length - fan.shown ? 0 : room / fan.shown));
  }
  return covered.map(() => (fan ? strip : 0));
}
