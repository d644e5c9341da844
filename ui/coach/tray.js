// The space beside the table where the coach speaks. The table makes room, so no card is covered.

import { byId, fill } from "../core/dom.js";
import { redraw } from "../core/view.js";
import { focusTable } from "../table/cursor.js";

/** @import { Change, State } from "../core/state.js" */

/**
 * What is in the tray.
 * @typedef {object} Tray
 * @property {Node[]} content
 * @property {(change: Change) => void} draw
 * @property {() => void} onBackToGame
 * @property {() => void} onClose
 */

/**
 * @param {State} state
 * @param {Tray} tray
 */
export function openTray(state, tray) {
  state.tray?.onClose();
  state.tray = tray;
  fill(byId("tray"), ...tray.content).hidden = false;
  redraw(state);
}

/**
 * Returns whether it was open.
 * @param {State} state
 */
export function closeTray(state) {
  const { tray } = state;
  if (!tray) return false;
  const hadFocus = byId("tray").contains(document.activeElement);
  state.tray = null;
  tray.onClose();
  fill(byId("tray")).hidden = true;
  redraw(state);
  if (hadFocus) focusTable(state.board);
  return true;
}
