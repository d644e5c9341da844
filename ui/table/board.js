// Draws a table. Motion comes from comparing where each card is with where it now belongs.

import { byId, h, setAttribute } from "../dom.js";
import * as text from "../text/index.js";
import { dealSchedule, moveSchedule } from "./choreography.js";
import { layOut } from "./layout.js";
import { drawLegend, PileElement, place } from "./piles.js";
import { sprites } from "./sprite.js";

/** @import { CardView, Event, TableView } from "../engine" */
/** @import { Preferences, Size } from "./arrangement.js" */
/** @import { Schedule } from "./choreography.js" */
/** @import { Layout, PileLayout, Spot } from "./layout.js" */

export const tableElement = byId("table");
const shelf = h("div", { class: "shelf" });
const legend = h("div", { class: "legend", role: "img" });
/** @type {Map<string, PileElement>} */
const piles = new Map();
/** @type {(() => void)[]} */
const drawListeners = [];

/** @type {Layout} */
export let layout;
/** @type {TableView} */
export let table;
/** @type {Preferences} */
let preferences;
/** @type {Size | null} */
let size = null;
/** @type {Spot | null} */
let spread = null;

export const isStill = () => document.documentElement.hasAttribute("data-still");

/** @param {() => void} listener Called after every drawing. */
export function onDraw(listener) {
  drawListeners.push(listener);
}

/**
 * Shows a table, gliding to it unless the events say that it is another game's.
 * @param {TableView} next
 * @param {Preferences} nextPreferences
 * @param {Event[]} events
 */
export function show(next, nextPreferences, events) {
  const isFirst = !table;
  const kinds = events.map((event) => event.kind);
  [table, preferences] = [next, nextPreferences];
  spread = null;
  measure();
  if (isFirst || kinds.includes("opened")) return draw(null);
  if (!kinds.includes("dealt")) return draw(moveSchedule(events, layout));

  const stock = /** @type {PileLayout} */ (layout.piles.get("stock"));
  const { x, y } = stock.cards.at(-1) ?? stock.slot;
  sprites.forEach((sprite) => {
    sprite.put({ x, y, z: 30, face: null });
    sprite.element.dataset.at = "stock";
  });
  draw(dealSchedule(layout));
}

/** Returns every card to its place, as after a drag that led nowhere. */
export const settle = () => draw(() => 0);

/**
 * Spreads a crowded column around a card, or with `null` closes it again. Returns whether that
 * changed anything.
 * @param {Spot | null} spot
 */
export function spreadColumn(spot) {
  const crowded = spot && layout.piles.get(spot.pile)?.crowded ? spot : null;
  if (crowded?.pile === spread?.pile && crowded?.index === spread?.index) return false;
  spread = crowded;
  measure();
  settle();
  return true;
}

/** Returns whether the space changed. */
export function refit() {
  if (
    !size ||
    (size.width === tableElement.clientWidth && size.height === tableElement.clientHeight)
  ) {
    return false;
  }
  size = null;
  measure();
  draw(null);
  return true;
}

/** @param {Spot} spot */
export const cardAt = ({ pile, index }) => layout.piles.get(pile)?.view.cards[index];

/**
 * The element of a card, or of its pile where the pile speaks for it.
 * @param {Spot} spot
 */
export function elementAt(spot) {
  const card = cardAt(spot);
  return card ? sprites[card.id].element : pileElement(spot.pile);
}

/** @param {string} pile */
export const pileElement = (pile) => /** @type {PileElement} */ (piles.get(pile)).element;

/** @param {string} pile */
export const topOf = (pile) => ({ pile, index: (layout.piles.get(pile)?.cards.length ?? 0) - 1 });

/**
 * A card with all that lie on it.
 * @param {Spot} spot
 */
export const runFrom = ({ pile, index }) =>
  (layout.piles.get(pile)?.view.cards.slice(Math.max(0, index)) ?? []).map(({ id }) => sprites[id]);

/**
 * @param {(card: CardView) => boolean} isWanted
 * @returns {Spot | null}
 */
export function findCard(isWanted) {
  const pile = table.piles.find(({ cards }) => cards.some(isWanted));
  return pile ? { pile: pile.id, index: pile.cards.findIndex(isWanted) } : null;
}

/**
 * @param {EventTarget | null} target
 * @returns {Spot | null}
 */
export function spotOf(target) {
  if (!(target instanceof Element)) return null;
  const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
  const element = target.closest(".card");
  if (element) return findCard(({ id }) => sprites[id].element === element);
  return pile ? topOf(pile) : null;
}

function measure() {
  size ??= { width: tableElement.clientWidth, height: tableElement.clientHeight };
  layout = layOut(size, table, preferences, spread);
}

/** @param {Schedule | null} schedule `null` draws with no motion. */
function draw(schedule) {
  const focused = document.activeElement;
  tableElement.style.setProperty("--card-width", `${layout.card.width}px`);
  tableElement.style.setProperty("--card-height", `${layout.card.height}px`);
  if (piles.size !== layout.piles.size) {
    piles.clear();
    for (const id of layout.piles.keys()) piles.set(id, new PileElement(id));
    tableElement.replaceChildren(shelf, legend, ...[...piles.values()].map((pile) => pile.element));
  }
  shelf.hidden = !layout.shelf;
  if (layout.shelf) place(shelf, layout.shelf);
  drawLegend(legend, table.rankOrder, layout.legend);
  for (const [id, pile] of layout.piles) {
    piles.get(id)?.draw(pile, table);
    drawCards(pile, isStill() ? null : schedule);
  }
  // Moving an element to another pile takes the focus off it.
  if (focused !== document.activeElement && focused instanceof HTMLElement) {
    (focused.isConnected ? focused : tableElement).focus({ preventScroll: true });
  }
  drawListeners.forEach((listener) => listener());
}

/**
 * @param {PileLayout} pile
 * @param {Schedule | null} schedule
 */
function drawCards({ view, cards }, schedule) {
  const parent = pileElement(view.id);
  /** @type {Element | null} */
  let previous = null;
  view.cards.forEach((card, index) => {
    const [sprite, box] = [sprites[card.id], cards[index]];
    const { element } = sprite;
    const rises = element.dataset.at !== view.id || element.classList.contains("is-dragged");
    // Screen readers read a pile in the order of its elements.
    const isInOrder =
      !previous || previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (element.parentNode !== parent || !isInOrder) parent.append(element);
    previous = element;

    const name = card.face && !box.buried ? text.cardName(card.face) : null;
    setAttribute(element, "data-at", view.id);
    setAttribute(element, "data-card", card.face);
    setAttribute(element, "aria-label", name);
    setAttribute(element, "role", name && "button");
    setAttribute(element, "tabindex", name && -1);
    setAttribute(element, "aria-hidden", !name && "true");
    element.classList.toggle("is-liftable", card.lift !== null);
    element.classList.remove("is-dragged");

    const pose = { x: box.x, y: box.y, z: box.z, face: card.face, style: layout.style };
    const delay = schedule?.(card, view.id, index) ?? null;
    if (delay === null) sprite.put(pose);
    else sprite.glide(pose, { delay: rises ? delay : 0, rises });
  });
}
