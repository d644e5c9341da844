// Finds which of the deals that were given up could never be won, since those are no loss.

import { inTurn } from "./queue.js";
import { run, send } from "./requests.js";
import { search, whenFree } from "./search.js";

/** @import { State } from "./state.js" */

/**
 * Tries the next few, once no other search is running. Returns whether there were any to try and
 * the search could run. Not for a task that has its turn.
 * @param {State} state
 */
export async function proveGivenUp(state) {
  const { searches } = state;
  await whenFree(state);
  await searches.running?.catch(() => {});
  const { answer, found } = await inTurn(state, async () => {
    const { answer } = await send(state, { command: "prove" });
    const isFree = answer?.kind === "job" && !searches.running;
    return { answer, found: isFree ? search(state, answer.job) : null };
  });
  // Nobody asked for it, so a search that cannot run is nothing to tell the player.
  const finding = await found?.catch(() => /** @type {const} */ ("failed"));
  if (finding === "failed") return false;
  if (finding) await run(state, { command: "conclude", finding });
  return answer !== null;
}
