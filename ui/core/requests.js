// The page's line to the engine.

import { deal, isDealing } from "./dealing.js";
import { inTurn } from "./queue.js";
import { exchange } from "./view.js";

/** @import { Answer, Request } from "../generated/engine" */
/** @import { State } from "./state.js" */

/**
 * Runs a request at once, for a task that already has its turn, and draws what comes back. If the
 * engine must first search for the cards to deal, that is seen to here, whatever was asked.
 * @param {State} state
 * @param {Request} request
 * @param {{ isFromOutside?: boolean }} [options]
 */
export async function send(state, request, options) {
  const response = await exchange(state, request, options);
  const { answer } = response;
  if (answer?.kind !== "job" || !isDealing(answer.job)) return response;
  // These two ask for no deal, and only pass on one that a link or an import is waiting for.
  const isFromOutside = request.command === "view" || request.command === "pause";
  return (await deal(state, answer.job, isFromOutside)) ?? response;
}

/**
 * Runs a request in its turn. A failure that nobody catches is shown by notices/failures.js.
 * @param {State} state
 * @param {Request} request
 */
export const run = (state, request) => inTurn(state, () => send(state, request));

/**
 * Fetches a view that may have changed with no request from this page.
 * @param {State} state
 */
export const catchUp = (state) =>
  inTurn(state, () => send(state, { command: "view" }, { isFromOutside: true }));

/**
 * Runs a request that has one kind of answer, and returns that.
 * @template {Answer["kind"]} Kind
 * @param {State} state
 * @param {Request} request
 * @param {Kind} kind
 */
export async function query(state, request, kind) {
  const { answer } = await run(state, request);
  if (answer?.kind !== kind) throw new Error(`${request.command} gave no ${kind}`);
  return /** @type {Extract<Answer, { kind: Kind }>} */ (answer);
}
