// The classic table: every pile in its row, and the columns last.

import { INDEX_STRIP, INDEX_WIDTH } from "../../art/index.js";
import { columnDepth, largestCard, most, padded, spanOf } from "./measures.js";

/** @import { PileView, TableView } from "../../generated/engine" */
/** @import { Arrangement, Options, Rect, Size, Slot } from "./measures.js" */

/** On a tall screen, this share of the height to spare goes above the piles, to bring them to hand. */
const DROP = 0.42;
/** But never this much, in pixels, which is for the coach and for columns that grow long. */
const KEPT_BELOW = 260;
/** The least space between cards, as a share of their width. */
const GAP = 0.07;

/**
 * @param {Size} size
 * @param {TableView} table
 * @param {Options} options
 * @returns {Arrangement}
 */
export function inRows(size, { piles, legend, repeatsFaces }, { leftHanded, stockLow, style }) {
  const strip = INDEX_STRIP[style];
  const isLow = (/** @type {PileView} */ { role }) =>
    stockLow && (role === "stock" || role === "waste");
  const rows = Array.from({ length: most(piles, ({ place }) => place.row) + 1 }, (_, row) =>
    piles.filter((pile) => pile.place.row === row && !isLow(pile)),
  );
  const columns = rows.pop() ?? [];
  const hasMiddle = rows.length > 1;
  /** @type {(row: PileView[], when: "shown" | "most") => number} */
  const depthOf = (row, when) =>
    most(row, ({ place: { fan } }) => (fan?.towards === "down" ? fan[when] : 0)) * strip;

  const across = Math.max(spanOf(piles)[1] + 1, legend ? legend.x + legend.width : 0);
  const above = rows.reduce((sum, row) => sum + 1.2 + depthOf(row, "most"), 0);
  const down = 1.1 + above + columnDepth(columns, style) + (stockLow ? 1.12 : 0);
  const card = largestCard(size, across + (across + 1) * GAP, down);
  const stride = Math.min(card.width * 1.26, (size.width + card.width) / (across + 1));
  const widthOf = (/** @type {number} */ places) => (places - 1) * stride + card.width;
  const left = (size.width - widthOf(across)) / 2;
  const slack = Math.max(0, size.height - down * card.height);
  const spare = Math.min(slack / 6, card.height * 0.14);
  const rowGap = card.height * (hasMiddle ? 0.16 : 0.12) + spare;
  const foot = size.height - card.height * 0.06;
  const lowY = foot - card.height - spare / 2;

  /** @type {Record<string, Slot>} */
  const slots = {};
  /**
   * In a mirrored row each kind of pile changes sides as a group, and keeps its own order.
   * @type {(row: PileView[], y: number, depth: number, isMirrored: boolean) => void}
   */
  function layRow(row, y, depth, isMirrored) {
    for (const { id, role, place } of row) {
      const [first, last] = spanOf(row.filter((other) => other.role === role));
      const x = left + (place.x + (isMirrored ? across - 1 - last - first : 0)) * stride;
      if (place.fan?.towards === "right") {
        const room = Math.min(place.fan.shown * INDEX_WIDTH[style] * card.width, stride);
        slots[id] = { x: isMirrored ? x - room : x, y, fan: "right", room };
      } else {
        slots[id] = place.fan ? { x, y, fan: "down", room: depth } : { x, y };
      }
    }
  }

  // With two packs, the columns need all the height that there is.
  const share = repeatsFaces ? 0 : hasMiddle ? DROP / 2 : DROP;
  const drop = Math.min(slack * share, Math.max(0, slack - KEPT_BELOW));
  const rowY = [card.height * 0.1 + spare / 4 + drop];
  rows.forEach((row, i) => {
    const depth = depthOf(row, "shown") * card.height;
    layRow(row, rowY[i], depth, leftHanded);
    rowY.push(rowY[i] + card.height + depth + rowGap);
  });
  const columnsY = rowY[rows.length];
  const end = stockLow ? lowY - card.height * 0.12 : foot;
  layRow(columns, columnsY, end - columnsY - card.height, false);
  layRow(piles.filter(isLow), lowY, 0, !leftHanded);

  /** @returns {Rect | null} */
  function legendRect() {
    if (!legend) return null;
    // It spreads into the place that a low stock has left.
    const before = (rows[legend.row] ?? []).filter(({ place }) => place.x < legend.x);
    const first = stockLow ? most(before, ({ place }) => place.x + 1) : legend.x;
    const next = legend.x + legend.width;
    const x = left + (leftHanded ? across - next : first) * stride;
    return { x, y: rowY[legend.row], width: widthOf(next - first), height: card.height };
  }

  const middle = {
    x: left,
    y: rowY[1],
    width: widthOf(across),
    height: columnsY - rowGap - rowY[1],
  };
  const cellGround = hasMiddle ? padded(middle, Math.min(left, rowGap * 0.6), rowGap * 0.5) : null;
  return { card, style, slots, legend: legendRect(), cellGround };
}
