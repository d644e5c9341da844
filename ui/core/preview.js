// Showing a position that is not the game's own.

import { notify } from "../notices/notify.js";
import { t } from "../text/index.js";
import { inTurn } from "./queue.js";
import { redraw } from "./view.js";

/** @import { TableView } from "../generated/engine" */
/** @import { State } from "./state.js" */

/**
 * Shows another position in place of the game; with `null`, the game again.
 * @param {State} state
 * @param {TableView | null} table
 */
export function preview(state, table) {
  if (table === state.preview) return;
  state.preview = table;
  redraw(state);
}

/**
 * The player turns from whatever the coach is showing or saying.
 * @param {State} state
 */
export function backToGame(state) {
  preview(state, null);
  state.tray?.onBackToGame();
}

/**
 * Runs a task on the player's own game in its turn, unless a preview hides that game.
 * @param {State} state
 * @param {() => unknown} task
 */
export const onOwnGame = (state, task) =>
  inTurn(state, () => (state.preview ? explainPreview(state) : task()));

/**
 * Says why nothing can be played.
 * @param {State} state
 */
export function explainPreview(state) {
  const offer = { label: t("back-to-game"), act: () => backToGame(state) };
  notify(t("notice-only-looking"), { topic: "preview", offer });
}
