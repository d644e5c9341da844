// Finds out, after each move, whether the game is dead.

import { whileBusy } from "./busy.js";
import { inTurn } from "./queue.js";
import { run, send } from "./requests.js";
import { putFirst, search, whenFree } from "./search.js";

/** @import { Change, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Change} change
 */
export function watchForDeadGame(state, { hasMoved, events }) {
  const { isDead, moves, win, practice } = state.view;
  const matters = moves > 0 && !win && !practice?.puzzle;
  if (!matters || isDead === false) state.tellsOfDeadGame = false;
  else if (events.some(({ kind }) => kind === "died")) state.tellsOfDeadGame = true;
  if (matters && hasMoved) whileBusy(state, findOutIfDead(state));
}

/**
 * Settles when `view.isDead` is known, the cards have moved, or the search has failed. It ends no
 * other search, and starts again if another ends it. Not for a task that has its turn.
 * @param {State} state
 */
export async function findOutIfDead(state) {
  const { searches } = state;
  const { position } = state.view;
  const isWanted = () => state.view.position === position && state.view.isDead === null;

  /** Returns whether it has to try again. */
  async function attempt() {
    const { found } = await inTurn(state, async () => {
      if (!isWanted() || searches.running) return { found: null };
      const { answer } = await send(state, { command: "outlook" });
      const isFree = answer?.kind === "job" && !searches.running;
      return { found: isFree ? search(state, answer.job) : null };
    });
    // Nobody asked for it, so a search that cannot run is nothing to tell the player.
    const finding = await found?.catch(() => /** @type {const} */ ("failed"));
    if (finding && finding !== "failed") await run(state, { command: "conclude", finding });
    return !finding && isWanted();
  }

  // It is brief, so it goes before the live indicator.
  while (isWanted() && (await putFirst(state, attempt()))) {
    await whenFree(state);
    await searches.running?.catch(() => {});
  }
}
