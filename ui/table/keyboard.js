// Playing by keyboard. The cursor is the page's real focus, so screen readers follow it.

import { announce } from "../chrome/announcer.js";
import { inTurn } from "../session.js";
import * as text from "../text/index.js";
import {
  elementAt,
  layout,
  onDraw,
  pileElement,
  spotOf,
  spreadColumn,
  tableElement,
  topOf,
} from "./board.js";
import { choose, held, letGo, sendHome, tap } from "./hand.js";
import { isColumn } from "./layout.js";
import { cancelPress } from "./pointer.js";

/** @import { PileLayout, Spot } from "./layout.js" */

/** @type {Spot} */
let cursor = { pile: "stock", index: -1 };

const hasFocus = () => tableElement.contains(document.activeElement);

/** @param {string} id */
const pileLayout = (id) => /** @type {PileLayout} */ (layout.piles.get(id));

/** The cursor on a card that can take the focus, or on the pile if it has none. */
function settledCursor() {
  const pile = layout.piles.has(cursor.pile) ? cursor.pile : "stock";
  const { view, cards } = pileLayout(pile);
  const isShown = view.cards[cursor.index]?.face && !cards[cursor.index].buried;
  return isShown ? { pile, index: cursor.index } : topOf(pile);
}

function cursorElement() {
  cursor = settledCursor();
  return cursor.pile === "stock" ? pileElement("stock") : elementAt(cursor);
}

export const focusTable = () => cursorElement().focus({ preventScroll: true });

/** @param {Spot} spot */
function moveCursor(spot) {
  cursor = spot;
  spreadColumn(spot);
  focusTable();
}

export function listenToFocus() {
  // The table is one stop for Tab, wherever the cursor is.
  const offerTabStop = () => {
    tableElement.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cursorElement().tabIndex = 0;
  };
  let wasFocused = false;
  tableElement.addEventListener("focusin", ({ target }) => {
    cursor = spotOf(target) ?? cursor;
    offerTabStop();
    if (target === tableElement) focusTable();
  });
  tableElement.addEventListener("keydown", () => (wasFocused = true));
  document.addEventListener("pointerdown", () => (wasFocused = false));
  document.addEventListener("focusin", () => (wasFocused &&= hasFocus()));
  onDraw(() => {
    offerTabStop();
    if (wasFocused || hasFocus()) focusTable();
  });
}

/**
 * Left and right go through the piles in reading order, and wrap.
 * @param {number} step
 */
function moveAcross(step) {
  const order = [...layout.piles.values()]
    .sort(({ slot: a }, { slot: b }) => a.y - b.y || a.x - b.x)
    .map(({ view }) => view.id);
  moveCursor(topOf(order[(order.indexOf(cursor.pile) + step + order.length) % order.length]));
}

/**
 * Up and down go along a pile's readable cards, and then to the nearest pile that way.
 * @param {number} step
 */
function moveAlong(step) {
  const { view, cards, slot } = pileLayout(cursor.pile);
  const index = cursor.index + step;
  const isReadable = view.cards[index]?.face && !cards[index].buried;
  if (isReadable && !held) return moveCursor({ pile: cursor.pile, index });
  /** @param {PileLayout} other */
  const away = (other) => Math.hypot(other.slot.x - slot.x, other.slot.y - slot.y);
  const [nearest] = [...layout.piles.values()]
    .filter((other) => (other.slot.y - slot.y) * step > 0)
    .sort((a, b) => away(a) - away(b));
  if (nearest) moveCursor(topOf(nearest.view.id));
}

/**
 * Goes to a column, and puts the held card there.
 * @param {string} pile
 */
async function jumpTo(pile) {
  const isPlacing = held && held.spot.pile !== pile && isColumn(pile);
  if (isPlacing) await choose({ pile, index: -1 });
  moveCursor(topOf(pile));
}

/**
 * What a key does on the table, if anything. Arrows and digits also bring the focus to it.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | null}
 */
function actionOf({ key, code, shiftKey }) {
  // By position too: on some keyboards the digits need Shift.
  const digit = /^[1-7]$/.exec(key)?.[0] ?? (shiftKey ? null : /^Digit([1-7])$/.exec(code)?.[1]);
  if (digit) return () => jumpTo(`t${digit}`);
  if (key.startsWith("Arrow") && !hasFocus()) return focusTable;
  if (key === "ArrowLeft" || key === "ArrowRight")
    return () => moveAcross(key === "ArrowLeft" ? -1 : 1);
  if (key === "ArrowUp" || key === "ArrowDown") return () => moveAlong(key === "ArrowUp" ? -1 : 1);
  if (key === "Escape" && held) {
    return () => {
      cancelPress();
      letGo();
      announce(text.table.putBack);
    };
  }
  if (!hasFocus()) return null;
  if (key === "Enter") return () => (shiftKey ? tap(cursor) : choose(cursor));
  if (key.toLowerCase() === "f") return () => sendHome(held?.spot ?? cursor);
  return null;
}

/**
 * Returns whether the table took the key.
 * @param {KeyboardEvent} event
 */
export function playKey(event) {
  const action = actionOf(event);
  if (action) inTurn(action);
  return action !== null;
}
