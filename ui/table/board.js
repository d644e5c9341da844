// Draws a table. Motion comes from comparing where each card is with where it now belongs.

import { byId, h, setAttribute } from "../core/dom.js";
import { tableRoles } from "../screen-reader/orca.js";
import { cardLabel } from "../text/table.js";
import { drawCursor } from "./cursor.js";
import { Deck } from "./deck.js";
import { detoursOf } from "./detours.js";
import { showGhost } from "./ghost.js";
import { firstPile, layOut } from "./layout.js";
import { pileElement } from "./lookup.js";
import { drawLegend, PileElement, placeAt } from "./piles.js";
import { measureRoom } from "./room.js";
import { isStill } from "./sprite.js";
import { dealSchedule, moveSchedule } from "./timing.js";

/** @import { Event, TableView } from "../generated/engine" */
/** @import { TableSettings } from "./arrangement/measures.js" */
/** @import { Detour } from "./detours.js" */
/** @import { Ghost } from "./ghost.js" */
/** @import { Layout, PileLayout, Spot } from "./layout.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Room } from "./room.js" */
/** @import { Schedule } from "./timing.js" */

/**
 * The table as it is drawn. `table`, `settings` and `layout` come with the first view.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {HTMLElement} cellGround
 * @property {HTMLElement} legend
 * @property {Map<string, PileElement>} piles
 * @property {Deck} deck
 * @property {TableView} table
 * @property {boolean} isPreview
 * @property {TableSettings} settings
 * @property {Layout} layout
 * @property {Room | null} room `null` until it is measured.
 * @property {number} floor The columns end above this.
 * @property {Spot | null} spread The card around which a crowded column is spread.
 * @property {Spot | null} cursor
 * @property {boolean} hasKeyboard The keys were last used here, so the focus stays with the cursor.
 * @property {Map<Mark, Element[]>} marks
 * @property {Ghost | null} ghost
 * @property {AbortController | null} celebration
 */

/**
 * @param {Deck["track"]} track
 * @returns {Board}
 */
export const createBoard = (track) => ({
  element: byId("table"),
  cellGround: h("div", { class: "cell-ground" }),
  legend: h("div", { class: "legend", role: "img" }),
  piles: new Map(),
  deck: new Deck(track),
  table: /** @type {never} */ (undefined),
  isPreview: false,
  settings: /** @type {never} */ (undefined),
  layout: /** @type {never} */ (undefined),
  room: null,
  floor: Infinity,
  spread: null,
  cursor: null,
  hasKeyboard: false,
  marks: new Map(),
  ghost: null,
  celebration: null,
});

/**
 * Shows a table, gliding to it unless the events say that it is another game's.
 * @param {Board} board
 * @param {TableView} table
 * @param {TableSettings} settings
 * @param {Event[]} events
 */
export function layTable(board, table, settings, events) {
  const isFirst = !board.table;
  const kinds = events.map((event) => event.kind);
  Object.assign(board, { table, settings, spread: null });
  board.deck.setCount(table.piles.reduce((count, { cards }) => count + cards.length, 0));
  measure(board);
  if (isFirst || kinds.includes("opened")) return drawBoard(board, null);
  if (!kinds.includes("dealt")) {
    return drawBoard(board, moveSchedule(events, board.layout), detoursOf(events, board.layout));
  }

  const source = firstPile(board.layout);
  const { x, y } = source.cards.at(-1) ?? source.slot;
  for (const sprite of board.deck.sprites) {
    sprite.put({ x, y, z: 30, face: null });
    sprite.element.dataset.at = source.view.id;
  }
  drawBoard(board, dealSchedule(board.layout));
}

/**
 * Returns every card to its place, as after a drag that led nowhere.
 * @param {Board} board
 */
export const settle = (board) => drawBoard(board, () => 0);

/**
 * Spreads a crowded column around a card, or with `null` closes it again. Returns whether that
 * changed anything.
 * @param {Board} board
 * @param {Spot | null} spot
 */
export function spreadColumn(board, spot) {
  const crowded = spot && board.layout.piles.get(spot.pile)?.crowded ? spot : null;
  if (crowded?.pile === board.spread?.pile && crowded?.index === board.spread?.index) return false;
  board.spread = crowded;
  measure(board);
  settle(board);
  return true;
}

/** @type {(board: Board, floor: number, glides: boolean) => void} */
export function keepAbove(board, floor, glides) {
  if (floor === board.floor) return;
  const places = () => String([...board.layout.piles.values()].map(({ cards }) => cards.at(-1)?.y));
  const before = places();
  board.floor = floor;
  measure(board);
  if (places() === before) return;
  drawBoard(board, glides ? () => 0 : null);
  showGhost(board, board.ghost?.pointer ?? null);
}

/**
 * Returns whether the space changed.
 * @param {Board} board
 */
export function refit(board) {
  const room = measureRoom(board.element);
  if (!board.room || JSON.stringify(room) === JSON.stringify(board.room)) return false;
  Object.assign(board, { room, floor: Infinity });
  measure(board);
  drawBoard(board, null);
  showGhost(board, board.ghost?.pointer ?? null);
  return true;
}

/** @param {Board} board */
function measure(board) {
  const { size, whole } = (board.room ??= measureRoom(board.element));
  const { table, settings, spread, floor } = board;
  board.layout = layOut(size, table, settings, spread, { whole, floor });
}

/**
 * @param {Board} board
 * @param {Schedule | null} schedule `null` draws with no motion.
 * @param {Map<string | null, Detour>} [detours]
 */
function drawBoard(board, schedule, detours) {
  const { element, cellGround, legend, layout, table } = board;
  const focused = document.activeElement;
  element.style.setProperty("--card-width", `${layout.card.width}px`);
  element.style.setProperty("--card-height", `${layout.card.height}px`);
  matchPiles(board);
  cellGround.hidden = !layout.cellGround;
  if (layout.cellGround) placeAt(cellGround, layout.cellGround);
  drawLegend(legend, table.rankOrder, layout.legend, layout.card.width);
  for (const [id, pile] of layout.piles) {
    board.piles.get(id)?.draw(pile, table);
    drawCards(board, pile, isStill() ? null : schedule, detours);
  }
  // Moving an element to another pile takes the focus off it.
  if (focused !== document.activeElement && focused instanceof HTMLElement) {
    (focused.isConnected ? focused : element).focus({ preventScroll: true });
  }
  drawCursor(board);
}

/**
 * Gives the board an element for each of the table's piles, and for no other.
 * @param {Board} board
 */
function matchPiles({ element, cellGround, legend, piles, table }) {
  if (String([...piles.keys()]) === String(table.piles.map(({ id }) => id))) return;
  piles.clear();
  for (const pile of table.piles) piles.set(pile.id, new PileElement(pile));
  element.replaceChildren(cellGround, legend, ...[...piles.values()].map((pile) => pile.element));
}

/**
 * @param {Board} board
 * @param {PileLayout} pile
 * @param {Schedule | null} schedule
 * @param {Map<string | null, Detour>} [detours]
 */
function drawCards(board, { view, cards }, schedule, detours) {
  const [parent, { pressable }] = [pileElement(board, view.id), tableRoles()];
  const dimUpTo = board.table.repeatsFaces && view.role === "column" ? view.firstLiftable : 0;
  /** @type {Element | null} */
  let previous = null;
  view.cards.forEach((card, index) => {
    const [sprite, box] = [board.deck.sprites[card.id], cards[index]];
    const { element } = sprite;
    const wasDragged = element.classList.contains("is-dragged");
    const rises = element.dataset.at !== view.id || wasDragged;
    const detour = wasDragged ? undefined : detours?.get(card.face);
    // Screen readers read a pile in the order of its elements.
    const isInOrder =
      !previous || previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (element.parentNode !== parent || !isInOrder) parent.append(element);
    previous = element;

    const name = card.face && !box.buried ? cardLabel(card.face, view, board.table) : null;
    setAttribute(element, "data-at", view.id);
    setAttribute(element, "data-card", card.face);
    setAttribute(element, "aria-label", name);
    setAttribute(element, "role", name && pressable);
    setAttribute(element, "tabindex", name && -1);
    setAttribute(element, "aria-hidden", !name && "true");
    element.classList.toggle("is-liftable", card.lift !== null);
    element.classList.toggle("is-dim", index < dimUpTo);
    element.classList.remove("is-dragged");

    const { x, y, z, isFanned } = box;
    const pose = { x, y, z, face: card.face, style: board.layout.style, isFanned };
    const delay = schedule?.(card, view, index) ?? null;
    if (delay === null) sprite.put(pose);
    else sprite.glide(pose, { delay: rises ? delay : 0, rises, detour });
  });
}
