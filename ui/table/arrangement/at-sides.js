// A phone on its side: the columns get the whole height, with the piles that cards go home to on one
// side of them and all the others on the other.

import { INDEX_STRIP } from "../../art/index.js";
import { columnDepth, columnStrip, largestCard, most, padded, spanOf } from "./measures.js";

/** @import { PileView, TableView } from "../../generated/engine" */
/** @import { Arrangement, Options, Size, Slot } from "./measures.js" */

/**
 * The measures of the table, in pixels. `rise` is from one pile to the next below it.
 * @typedef {{ card: Size, stride: number, top: number, foot: number, rise: number }} Frame
 */
/**
 * The piles on one side of the columns.
 * @typedef {object} Side
 * @property {number} across In cards.
 * @property {number} down The height that it needs, in cards.
 * @property {(x: number, frame: Frame) => Record<string, Slot>} lay
 */

/** The least space between cards and between groups of piles, as a share of a card's width. */
const [GAP, AISLE] = [0.04, 0.11];
const PILES_A_STACK = 4;
const GRID_ROWS = 3;
const LEGEND = "legend";

/**
 * @param {Size} size
 * @param {TableView} table
 * @param {Options} options
 * @returns {Arrangement}
 */
export function atSides(size, table, options) {
  const { leftHanded, stockLow, style } = options;
  const lastRow = most(table.piles, ({ place }) => place.row);
  const columns = table.piles.filter(({ place }) => place.row === lastRow);
  const homes = table.piles.filter(({ role }) => role === "foundation" || role === "finished");
  const others = table.piles.filter((pile) => !columns.includes(pile) && !homes.includes(pile));
  const hasCells = others.some(({ place }) => place.row > 0);
  const othersOnRight = leftHanded !== stockLow;
  const homeSide = stacks(homes, { ...options, stockLow: false });
  const otherSide =
    hasCells || table.legend
      ? grid(others, table.legend !== null, othersOnRight, options)
      : stacks(others, options);

  const [firstX, lastX] = spanOf(columns);
  const between = lastX - firstX + 1;
  const across = homeSide.across + between + otherSide.across;
  const down = Math.max(homeSide.down, otherSide.down, 1.02 + columnDepth(columns, style));
  const card = largestCard(size, across * (1 + GAP) + GAP + 2 * AISLE, down);
  const gap = Math.min(
    (size.width - across * card.width) / (across + 1 + (2 * AISLE) / GAP),
    card.width * 0.2,
  );
  const stride = card.width + gap;
  const aisle = (gap * AISLE) / GAP;
  const top = card.height * 0.07;
  const foot = size.height - top;
  const room = foot - top - card.height;
  const rise = Math.min(room / (PILES_A_STACK - 1), card.height * 1.12);
  const frame = { card, stride, top, foot, rise };

  const left = (size.width - across * stride + gap - 2 * aisle) / 2;
  const columnsX = left + (othersOnRight ? homeSide : otherSide).across * stride + aisle;
  const right = columnsX + between * stride + aisle;
  const [othersX, homesX] = othersOnRight ? [right, left] : [left, right];
  const { [LEGEND]: corner, ...slots } = {
    ...homeSide.lay(homesX, frame),
    ...otherSide.lay(othersX, frame),
  };
  for (const { id, place } of columns) {
    slots[id] = { x: columnsX + (place.x - firstX) * stride, y: top, fan: "down", room };
  }

  const legend = corner
    ? { x: corner.x, y: corner.y, width: card.width, height: card.height + (corner.room ?? 0) }
    : null;
  const block = { x: othersX, y: top, width: otherSide.across * stride - gap, height: foot - top };
  return { card, style, slots, legend, cellGround: hasCells ? padded(block, gap, top) : null };
}

/**
 * Piles one below another, or for a low stock one above another. Any fan runs down.
 * @param {PileView[]} piles
 * @param {Options} options
 * @returns {Side}
 */
function stacks(piles, { stockLow, style }) {
  const strip = Math.max(INDEX_STRIP[style], columnStrip(style) * 1.2);
  // A fan takes about as much room as another pile.
  const tall = piles.some(({ place }) => place.fan) ? PILES_A_STACK / 2 : PILES_A_STACK;
  return {
    across: Math.ceil(piles.length / tall),
    down: PILES_A_STACK + 0.3,
    lay(left, { card, stride, top, foot, rise }) {
      let used = 0;
      const slots = piles.map(({ id, place: { fan } }, i) => {
        if (i % tall === 0) used = 0;
        const room = (fan?.most ?? 0) * strip * card.height;
        const x = left + Math.floor(i / tall) * stride;
        const y = stockLow ? foot - card.height - used - room : top + used;
        used += rise + room;
        return [id, fan ? { x, y, fan: "down", room } : { x, y }];
      });
      return Object.fromEntries(slots);
    },
  };
}

/**
 * Piles in rows, with the stock and the order of ranks in the two outer corners.
 * @param {PileView[]} piles
 * @param {boolean} hasLegend
 * @param {boolean} isOnRight
 * @param {Options} options
 * @returns {Side}
 */
function grid(piles, hasLegend, isOnRight, { stockLow, style }) {
  const stock = piles.find(({ role }) => role === "stock");
  const waiting = piles.filter((pile) => pile !== stock);
  const across = Math.ceil((piles.length + Number(hasLegend)) / GRID_ROWS);
  const corners = [stock?.id, undefined, hasLegend ? LEGEND : undefined];
  if (stockLow) corners.reverse();
  const rows = corners.map((corner) => {
    const own = waiting.splice(0, corner ? across - 1 : across);
    const ids = own.map(({ id }) => id);
    if (corner) ids.splice(isOnRight ? ids.length : 0, 0, corner);
    return { ids, depth: most(own, ({ place }) => place.fan?.most) * INDEX_STRIP[style] };
  });
  // The order of ranks is the same size in either corner.
  const least = Math.min(...rows.map(({ depth }) => depth));
  const height = rows.reduce((sum, { depth }) => sum + 1 + depth, 0);
  return {
    across,
    down: height + 0.3,
    lay(left, { card, stride, top, foot }) {
      const rowGap = (foot - top - height * card.height) / (GRID_ROWS - 1);
      let next = top;
      const slots = rows.flatMap(({ ids, depth }) => {
        const [y, room] = [next, depth * card.height];
        next += card.height + room + rowGap;
        return ids.map((id, i) => [
          id,
          {
            x: left + i * stride,
            y,
            fan: "down",
            room: id === LEGEND ? least * card.height : room,
          },
        ]);
      });
      return Object.fromEntries(slots);
    },
  };
}
