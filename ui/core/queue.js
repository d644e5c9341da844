// One queue for all input, so that it is honoured in the order it was given.

import { whileBusy } from "./busy.js";

/** @import { State } from "./state.js" */

/**
 * Runs a task when all earlier input is done, so that it sees the view that input left.
 * @template T
 * @param {State} state
 * @param {() => T | Promise<T>} task
 * @returns {Promise<T>}
 */
export function inTurn(state, task) {
  const done = whileBusy(state, state.queue.then(task));
  state.queue = done.catch(() => {});
  return done;
}
