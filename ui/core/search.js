// Searches. They run off this thread, one at a time, and never hold up a move.

/** @import { Job } from "../generated/engine" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Searches
 * @property {Promise<unknown> | null} running
 * @property {Promise<void>} awaited Settles when all that the player has asked for is found or dropped.
 * @property {Promise<void> | null} reviewing Settles when the games that have ended are reviewed.
 */

/**
 * Starts a search, ending any earlier one. It gives `null` if it is itself ended.
 * @param {State} state
 * @param {Job} job
 * @param {AbortSignal} [signal] Ends this search, and no later one.
 */
export function search(state, job, signal) {
  const { host, searches } = state;
  const own = host.think(job).finally(() => {
    if (searches.running === own) searches.running = null;
  });
  searches.running = own;
  const stop = () => searches.running === own && stopSearch(state);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  return own;
}

/** @param {State} state */
export function stopSearch({ host, searches }) {
  if (searches.running) host.stopThinking();
  searches.running = null;
}

/**
 * Keeps searches that nobody asked for from starting until `work` settles.
 * @template T
 * @param {State} state
 * @param {Promise<T>} work
 */
export function putFirst({ searches }, work) {
  searches.awaited = Promise.allSettled([searches.awaited, work]).then(() => {});
  return work;
}

/**
 * Waits until the player has no question open, since a new search would end that one.
 * @param {State} state
 */
export async function whenFree({ searches }) {
  for (let seen; seen !== searches.awaited;) await (seen = searches.awaited);
}

/** @param {unknown} thrown */
export const isFailedSearch = (thrown) =>
  thrown instanceof Object && "kind" in thrown && thrown.kind === "searchFailed";

/**
 * If a search fails in `work`, the notice that says so offers to do it all again.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export const withRetry = (work) =>
  work().catch((thrown) => {
    throw isFailedSearch(thrown) ? { ...thrown, retry: () => withRetry(work) } : thrown;
  });
