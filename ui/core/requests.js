// The page's line to the engine: one queue, so that input is honoured in the order it was given.

import { useLanguage } from "../text/index.js";
import { whileBusy } from "./busy.js";

/** @import { Rejection, Request, Response } from "../generated/engine" */
/** @import { State } from "./state.js" */

/** @typedef {NonNullable<Response["report"] | Response["answer"]>} AnyAnswer */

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

/**
 * Runs a request at once, for a task that already has its turn, and draws what comes back.
 * @param {State} state
 * @param {Request} request
 */
export async function send(state, request, { isFromOutside = false } = {}) {
  const response = await state.host.run(request);
  const { view, details, events, news } = response;
  const hasNewWords = await useLanguage(details.preferences.language);
  const before = state.view;
  const hasMoved = view.position !== before?.position;
  state.view = { ...view, ...details };
  if (hasMoved) {
    // Both were about the cards as they lay.
    state.preview = null;
    stopSearch(state);
  }
  state.draw({ before, hasMoved, hasNewWords, isFromOutside, events, news });
  return response;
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
 * Draws the page after a change to the state that the engine had no part in.
 * @param {State} state
 */
export const redraw = (state) =>
  state.draw({
    before: state.view,
    hasMoved: false,
    hasNewWords: false,
    isFromOutside: false,
    events: [],
    news: [],
  });

/**
 * @param {Response} response
 * @returns {AnyAnswer | null}
 */
export const answerOf = ({ report, answer }) => report ?? answer;

/**
 * Runs a request that has one kind of answer, and returns that.
 * @template {AnyAnswer["kind"]} Kind
 * @param {State} state
 * @param {Request} request
 * @param {Kind} kind
 */
export async function query(state, request, kind) {
  const answer = answerOf(await run(state, request));
  if (answer?.kind !== kind) throw new Error(`${request.command} gave no ${kind}`);
  return /** @type {Extract<AnyAnswer, { kind: Kind }>} */ (answer);
}

/** @param {State} state */
export function stopSearch({ host, searches }) {
  if (searches.running) host.stopThinking();
  searches.running = null;
}

/**
 * @param {unknown} thrown
 * @returns {thrown is Rejection}
 */
export const isFailure = (thrown) => thrown instanceof Object && "kind" in thrown;
