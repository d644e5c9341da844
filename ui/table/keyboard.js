// Playing by keyboard.

import { inTurn } from "../core/queue.js";
import { latinKey } from "../input/latin-key.js";
import { announce } from "../screen-reader/announcer.js";
import { t } from "../text/index.js";
import { spreadColumn } from "./board.js";
import { cursorOf, focusTable, hasFocus } from "./cursor.js";
import { pilesIn } from "./layout.js";
import { topOf } from "./lookup.js";
import { choose, letGo, sendHome, tap } from "./moves.js";
import { cancelPress } from "./pointer.js";

/** @import { State } from "../core/state.js" */
/** @import { Board } from "./board.js" */
/** @import { PileLayout, Spot } from "./layout.js" */

/**
 * @param {Board} board
 * @param {Spot} spot
 */
function moveCursor(board, spot) {
  board.cursor = spot;
  spreadColumn(board, spot);
  focusTable(board);
}

/**
 * Left and right go through the piles in reading order, and wrap.
 * @param {Board} board
 * @param {number} step
 */
function moveAcross(board, step) {
  const order = [...board.layout.piles.values()]
    .sort(({ slot: a }, { slot: b }) => a.y - b.y || a.x - b.x)
    .map(({ view }) => view.id);
  const next = (order.indexOf(cursorOf(board).pile) + step + order.length) % order.length;
  moveCursor(board, topOf(board, order[next]));
}

/**
 * Up and down go along a pile's readable cards, and then to the nearest pile that way.
 * @param {State} state
 * @param {number} step
 */
function moveAlong({ board, held }, step) {
  const cursor = cursorOf(board);
  const { view, cards, slot } = /** @type {PileLayout} */ (board.layout.piles.get(cursor.pile));
  const index = cursor.index + step;
  const isReadable = view.cards[index]?.face && !cards[index].buried;
  if (isReadable && !held) return moveCursor(board, { pile: cursor.pile, index });
  /** @param {PileLayout} other */
  const away = (other) => Math.hypot(other.slot.x - slot.x, other.slot.y - slot.y);
  const [nearest] = [...board.layout.piles.values()]
    .filter((other) => (other.slot.y - slot.y) * step > 0)
    .sort((a, b) => away(a) - away(b));
  if (nearest) moveCursor(board, topOf(board, nearest.view.id));
}

/**
 * Goes to a column, and puts the held card there.
 * @param {State} state
 * @param {number} number
 */
async function jumpTo(state, number) {
  const { board, held } = state;
  const pile = pilesIn(board.layout, "column").find(({ view }) => view.number === number)?.view.id;
  if (!pile) return;
  if (held && held.spot.pile !== pile) await choose(state, { pile, index: -1 });
  moveCursor(board, topOf(board, pile));
}

/**
 * What a key does on the table, if anything. Arrows and digits also bring the focus to it.
 * @param {State} state
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | null}
 */
function actionOf(state, event) {
  const [{ board }, { key, code, shiftKey }] = [state, event];
  // By position too: on some keyboards the digits need Shift. 0 follows 9, as on the keys.
  const digit = /^\d$/.exec(key)?.[0] ?? (shiftKey ? null : /^Digit(\d)$/.exec(code)?.[1]);
  if (digit) return () => jumpTo(state, Number(digit) || 10);
  if (key.startsWith("Arrow") && !hasFocus(board)) return () => focusTable(board);
  if (key === "ArrowLeft") return () => moveAcross(board, -1);
  if (key === "ArrowRight") return () => moveAcross(board, 1);
  if (key === "ArrowUp") return () => moveAlong(state, -1);
  if (key === "ArrowDown") return () => moveAlong(state, 1);
  if (key === "Escape" && state.held) {
    return () => {
      cancelPress(state);
      letGo(state);
      announce(t("play-put-back"));
    };
  }
  if (!hasFocus(board)) return null;
  if (key === "Enter") return () => (shiftKey ? tap : choose)(state, cursorOf(board));
  if (latinKey(event) === "f") return () => sendHome(state, state.held?.spot ?? cursorOf(board));
  return null;
}

/**
 * Returns whether the table took the key.
 * @param {State} state
 * @param {KeyboardEvent} event
 */
export function playKey(state, event) {
  const action = actionOf(state, event);
  if (action) inTurn(state, action);
  return action !== null;
}
