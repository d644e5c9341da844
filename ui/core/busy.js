// `body[data-busy]`: present while a request is in flight or cards glide.

/** @import { State } from "./state.js" */

/**
 * Keeps the page marked busy until `work` settles.
 * @template T
 * @param {State} state
 * @param {Promise<T>} work
 */
export function whileBusy(state, work) {
  if (state.busy++ === 0) document.body.toggleAttribute("data-busy", true);
  return work.finally(() => {
    if (--state.busy === 0) document.body.toggleAttribute("data-busy", false);
  });
}
