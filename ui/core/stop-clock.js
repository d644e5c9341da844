// The clock does not run while something covers the player's own table. Their next move, or
// Resume, starts it again.

import { inTurn } from "./queue.js";
import { send } from "./requests.js";

/** @import { State } from "./state.js" */

/** @param {State} state */
export const isCovered = ({ panel, preview }) => panel !== null || preview !== null;

/** @param {State} state */
export function stopClockIfCovered(state) {
  const isOwed = () => isCovered(state) && state.view.clock === "running";
  if (isOwed()) inTurn(state, async () => isOwed() && (await send(state, { command: "pause" })));
}
