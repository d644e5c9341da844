// Where the piles go, and how large the cards can be. It does not depend on how the game stands,
// so piles never shift under the player's hand; the one exception is room for each Agnes deal.

import { INDEX_STRIP, INDEX_WIDTH } from "../art/index.js";

/** @import { Role, TableView } from "../generated/engine" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Rect */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ largePrint: boolean, leftHanded: boolean, stockLow: boolean }} TableSettings The settings that shape the table. */
/** @typedef {keyof typeof INDEX_STRIP} Style */
/**
 * A pile's first card, the way that it fans, and how far beyond that card the fan may reach.
 * @typedef {Point & { fan?: "down" | "right", room?: number }} Place
 */
/**
 * @typedef {object} Arrangement
 * @property {Size} card
 * @property {Style} style
 * @property {Record<string, Place>} places
 * @property {Rect | null} legend Where the order of ranks goes.
 * @property {Rect | null} cellGround A darker ground that sets the cells apart from the columns.
 */
/** @typedef {{ size: Size, table: TableView, settings: TableSettings, style: Style }} Brief */

const CARD_ASPECT = 1.4;
/** Narrower cards than this get the compact face. */
const NARROWEST_CLASSIC = 70;
/** A table this short has no room for a row of piles above the columns. */
const SHORT_TABLE = 440;
/** On a tall screen, this share of the height to spare goes above the piles, to bring them to hand. */
const DROP = 0.42;
/** The least space between cards, as a share of their width. */
const GAP = 0.07;
/** The same on a phone's side, where up to eleven cards lie abreast, and between groups of piles. */
const [SIDE_GAP, AISLE] = [0.04, 0.11];

/**
 * @param {Size} size
 * @param {TableView} table
 * @param {TableSettings} settings
 * @returns {Arrangement}
 */
export function arrange(size, table, settings) {
  const isWide = size.width > size.height * 1.3;
  const plan = isWide && (size.height < SHORT_TABLE || settings.stockLow) ? atSides : inRows;
  const classic = plan({ size, table, settings, style: "classic" });
  // Large print is one step bolder than the table would otherwise be.
  const steps = Number(classic.card.width < NARROWEST_CLASSIC) + Number(settings.largePrint);
  return steps ? plan({ size, table, settings, style: steps > 1 ? "large" : "compact" }) : classic;
}

/**
 * The strip that the columns are given room for. For large print they tighten sooner, since
 * smaller cards would undo it.
 * @param {Style} style
 */
const columnStrip = (style) => Math.min(INDEX_STRIP[style], INDEX_STRIP.compact);

/**
 * The largest card of which so many widths fit across and so many heights fit down.
 * @param {Size} size
 * @param {number} across
 * @param {number} down
 */
function largestCard(size, across, down) {
  const widest = Math.min(size.width / across, size.height / down / CARD_ASPECT);
  const width = Math.max(1, Math.floor(widest));
  return { width, height: Math.round(width * CARD_ASPECT) };
}

/** @param {TableView} table */
function byRole({ piles }) {
  const all = (/** @type {Role} */ wanted) => piles.filter(({ role }) => role === wanted);
  const [[stock], [waste]] = [all("stock"), all("waste")];
  return {
    stock,
    waste,
    foundations: all("foundation"),
    cells: all("cell"),
    columns: all("column"),
  };
}

/** @type {(rect: Rect, across: number, down: number) => Rect} */
const padded = ({ x, y, width, height }, across, down) => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});

/**
 * The classic table: stock and foundations, then any cells, then the columns.
 * @param {Brief} brief
 * @returns {Arrangement}
 */
function inRows({ size, table, settings: { leftHanded, stockLow }, style }) {
  const strip = INDEX_STRIP[style];
  const { stock, waste, foundations, cells, columns } = byRole(table);
  const hasCells = cells.length > 0;
  // Klondike's tallest column is six hidden cards under King to Ace. Agnes's is rare, and tightens.
  const fans = hasCells ? 1.2 + 3 * strip + 8 * columnStrip(style) : 0.33 + 12 * columnStrip(style);
  const down = 2.3 + fans + (stockLow ? 1.12 : 0);
  const card = largestCard(size, 7 + 8 * GAP, down);
  const stride = Math.min(card.width * 1.26, (size.width + card.width) / 8);
  const left = (size.width - 6 * stride - card.width) / 2;
  const slotX = (/** @type {number} */ slot) => left + slot * stride;
  const slack = Math.max(0, size.height - down * card.height);
  const spare = Math.min(slack / 6, card.height * 0.14);
  const rowGap = card.height * (hasCells ? 0.16 : 0.12) + spare;
  const top = card.height * 0.1 + spare / 4 + slack * (hasCells ? DROP / 2 : DROP);
  const foot = size.height - card.height * 0.06;

  /** @type {Record<string, Place>} */
  const places = {};
  const stockOnRight = leftHanded !== stockLow;
  const stockY = stockLow ? foot - card.height - spare / 2 : top;
  places[stock.id] = { x: slotX(stockOnRight ? 6 : 0), y: stockY };
  foundations.forEach(({ id }, i) => (places[id] = { x: slotX(i + (leftHanded ? 0 : 3)), y: top }));

  let y = top + card.height + rowGap;
  let [legend, cellGround] = /** @type {(Rect | null)[]} */ ([null, null]);
  if (!hasCells) {
    const fan = (table.wasteFan - 1) * INDEX_WIDTH[style] * card.width;
    const room = Math.min(fan, stride);
    places[waste.id] = {
      x: stockOnRight ? slotX(5) - room : slotX(1),
      y: stockY,
      fan: "right",
      room,
    };
  } else {
    const room = Math.max(...cells.map(({ covers }) => covers)) * strip * card.height;
    cells.forEach(({ id }, i) => (places[id] = { x: slotX(i), y, fan: "down", room }));
    const row = { x: left, y, width: 6 * stride + card.width, height: card.height + room };
    cellGround = padded(row, Math.min(left, rowGap * 0.6), rowGap * 0.5);
    y += card.height + room + rowGap;
    const slots = stockLow ? 3 : 2;
    const x = slotX(leftHanded ? 4 : 3 - slots);
    legend = { x, y: top, width: (slots - 1) * stride + card.width, height: card.height };
  }
  const room = (stockLow ? stockY - card.height * 0.12 : foot) - y - card.height;
  columns.forEach(({ id }, i) => (places[id] = { x: slotX(i), y, fan: "down", room }));
  return { card, style, places, legend, cellGround };
}

/**
 * A phone on its side: the columns get the whole height, with the stock and the waste or cells on
 * one side of them and the foundations on the other.
 * @param {Brief} brief
 * @returns {Arrangement}
 */
function atSides({ size, table, settings: { leftHanded, stockLow }, style }) {
  const strip = INDEX_STRIP[style];
  const { stock, waste, foundations, cells, columns } = byRole(table);
  const hasCells = cells.length > 0;
  const blockSlots = hasCells ? 3 : 1;
  const slots = blockSlots + 8;
  // With the stock and the order of ranks, the cells make three rows of three.
  const rows = [cells.slice(0, 2), cells.slice(2, 5), cells.slice(5)];
  const depths = rows.map((row) => Math.max(0, ...row.map(({ mostCovers }) => mostCovers)) * strip);
  const depth = depths[0] + depths[1] + depths[2];
  const down = hasCells ? 3.3 + depth : Math.max(4.3, 1.35 + 12 * columnStrip(style));
  const card = largestCard(size, slots * (1 + SIDE_GAP) + SIDE_GAP + 2 * AISLE, down);
  const share = Math.min(
    (size.width - slots * card.width) / (slots + 1 + (2 * AISLE) / SIDE_GAP),
    card.width * 0.2,
  );
  const stride = card.width + share;
  const aisle = (share * AISLE) / SIDE_GAP;
  const left = (size.width - slots * stride + share - 2 * aisle) / 2;
  const top = card.height * 0.07;
  const foot = size.height - top;

  const blockOnRight = leftHanded !== stockLow;
  const columnsX = left + (blockOnRight ? 1 : blockSlots) * stride + aisle;
  const right = columnsX + 7 * stride + aisle;
  const [blockX, foundationsX] = blockOnRight ? [right, left] : [left, right];

  /** @type {Record<string, Place>} */
  const places = {};
  const room = foot - top - card.height;
  columns.forEach(
    ({ id }, i) => (places[id] = { x: columnsX + i * stride, y: top, fan: "down", room }),
  );
  const rise = Math.min(room / 3, card.height * 1.12);
  foundations.forEach(({ id }, i) => (places[id] = { x: foundationsX, y: top + i * rise }));

  if (!hasCells) {
    const fan = (table.wasteFan - 1) * Math.max(strip, columnStrip(style) * 1.2) * card.height;
    places[stock.id] = { x: blockX, y: stockLow ? foot - card.height : top };
    const y = stockLow ? places[stock.id].y - rise - fan : top + rise;
    places[waste.id] = { x: blockX, y, fan: "down", room: fan };
    return { card, style, places, legend: null, cellGround: null };
  }

  const reach = depths.map((share) => share * card.height);
  const rowGap = (foot - top - (3 + depth) * card.height) / 2;
  const rowY = [top, top + card.height + reach[0] + rowGap, foot - card.height - reach[2]];
  const corners = stockLow ? ["legend", null, stock.id] : [stock.id, null, "legend"];
  corners.forEach((corner, row) => {
    const ids = rows[row].map(({ id }) => id);
    if (corner) ids.splice(blockOnRight ? ids.length : 0, 0, corner);
    ids.forEach(
      (id, i) =>
        (places[id] = { x: blockX + i * stride, y: rowY[row], fan: "down", room: reach[row] }),
    );
  });
  const { legend: slot, ...piles } = places;
  piles[stock.id] = { x: piles[stock.id].x, y: piles[stock.id].y };
  const legend = { x: slot.x, y: slot.y, width: card.width, height: card.height + reach[2] };
  const block = { x: blockX, y: top, width: 2 * stride + card.width, height: foot - top };
  const cellGround = padded(block, share, top);
  return { card, style, places: piles, legend, cellGround };
}
