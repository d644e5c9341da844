// Finds out, after each move, whether the game is dead.

import { inTurn, redraw, send } from "./requests.js";

/** @import { Change, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Change} change
 */
export function watchForDeadGame(state, { hasMoved }) {
  if (!hasMoved) return;
  const { position, moves, win, practice } = state.view;
  if (moves === 0 || win || practice?.puzzle) return void (state.tellsOfDeadGame = false);
  inTurn(state, async () => {
    if (state.view.position !== position) return;
    const { report } = await send(state, { command: "outlook" });
    if (report?.kind !== "outlook") return;
    const tells = report.isNews || (report.isDead && state.tellsOfDeadGame);
    if (tells === state.tellsOfDeadGame) return;
    state.tellsOfDeadGame = tells;
    redraw(state);
  });
}
