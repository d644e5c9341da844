// The keyboard's place on the table. It is the page's real focus, so screen readers follow it.

import { firstPile, roleOf } from "./layout.js";
import { elementAt, pileElement, spotOf, topOf } from "./lookup.js";

/** @import { Board } from "./board.js" */
/** @import { Spot } from "./layout.js" */

/** @param {Board} board */
export const hasFocus = ({ element }) => element.contains(document.activeElement);

/**
 * The cursor on a card that can take the focus, or on the pile if it has none.
 * @param {Board} board
 * @returns {Spot}
 */
export function cursorOf(board) {
  const { layout, cursor } = board;
  const { view, cards } = (cursor && layout.piles.get(cursor.pile)) ?? firstPile(layout);
  const index = cursor?.index ?? -1;
  const isShown = view.cards[index]?.face && !cards[index].buried;
  return isShown ? { pile: view.id, index } : topOf(board, view.id);
}

/** @param {Board} board */
function cursorElement(board) {
  const spot = (board.cursor = cursorOf(board));
  const isOnStock = roleOf(board.layout, spot.pile) === "stock";
  return isOnStock ? pileElement(board, spot.pile) : elementAt(board, spot);
}

/** @param {Board} board */
export const focusTable = (board) => cursorElement(board).focus({ preventScroll: true });

/**
 * The table is one stop for Tab, wherever the cursor is.
 * @param {Board} board
 */
function offerTabStop(board) {
  board.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  cursorElement(board).tabIndex = 0;
}

/** @param {Board} board */
export function drawCursor(board) {
  offerTabStop(board);
  if (board.hasKeyboard || hasFocus(board)) focusTable(board);
}

/** @param {Board} board */
export function listenToFocus(board) {
  board.element.addEventListener("focusin", ({ target }) => {
    if (!board.layout) return;
    board.cursor = spotOf(board, target) ?? board.cursor;
    offerTabStop(board);
    if (target === board.element) focusTable(board);
  });
  board.element.addEventListener("keydown", () => (board.hasKeyboard = true));
  document.addEventListener("pointerdown", () => (board.hasKeyboard = false));
  document.addEventListener("focusin", () => (board.hasKeyboard &&= hasFocus(board)));
}
