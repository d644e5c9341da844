// Searches that nobody asked for, about games that have ended. They give way to every other search.

import { inTurn } from "./queue.js";
import { run, send } from "./requests.js";
import { search, whenFree } from "./search.js";

/** @import { State } from "./state.js" */

/**
 * Runs one job, once no other search is running. Returns whether there was one to run and the search
 * could run. Not for a task that has its turn.
 * @param {State} state
 * @param {"prove" | "review_unasked"} command
 */
async function doChore(state, command) {
  const { searches } = state;
  await whenFree(state);
  await searches.running?.catch(() => {});
  const { answer, found } = await inTurn(state, async () => {
    const { answer } = await send(state, { command });
    const isFree = answer?.kind === "job" && !searches.running;
    return { answer, found: isFree ? search(state, answer.job) : null };
  });
  // Nobody asked for it, so a search that cannot run is nothing to tell the player.
  const finding = await found?.catch(() => /** @type {const} */ ("failed"));
  if (finding === "failed") return false;
  if (finding) await run(state, { command: "conclude", finding });
  return answer !== null;
}

/**
 * Tries the next few deals that were given up, since one that could never be won is no loss.
 * @param {State} state
 */
export const proveGivenUp = (state) => doChore(state, "prove");

/**
 * Reviews the games that have just ended, and settles when none is left.
 * @param {State} state
 */
export function reviewUnasked(state) {
  async function reviewAll() {
    // So that it costs a win's cascade no frames.
    await state.board.deck.landed();
    while (await doChore(state, "review_unasked"));
  }
  const { searches } = state;
  return (searches.reviewing ??= reviewAll().finally(() => (searches.reviewing = null)));
}
