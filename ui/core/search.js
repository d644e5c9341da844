// Searches. They run off this thread, one at a time, and never hold up a move.

import { answerOf, inTurn, run, send, stopSearch } from "./requests.js";

/** @import { CoachSays, Question, Report, Request, Task } from "../generated/engine" */
/** @import { State } from "./state.js" */

/** @typedef {Extract<Report, { kind: "advice" }>} Advice */
/**
 * @typedef {object} Searches
 * @property {Promise<unknown> | null} running
 * @property {Promise<void>} awaited Settles when all that the player has asked for is found or dropped.
 */

/**
 * Starts a search, ending any earlier one. It gives `null` if it is itself ended.
 * @param {State} state
 * @param {Task} job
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

/**
 * Puts a question to the coach.
 * @param {State} state
 * @param {Question} question
 * @param {number} [effort]
 * @param {AbortSignal} [signal]
 * @returns {Promise<CoachSays | null>} `null` if the cards moved first, or the search was stopped.
 */
export function consult(state, question, effort = 0, signal) {
  const says = ask(state, question, effort, signal);
  return question === "glance" ? says : putFirst(state, says);
}

/** @type {(state: State, question: Question, effort: number, signal?: AbortSignal) => Promise<CoachSays | null>} */
async function ask(state, question, effort, signal) {
  const answer = await findAnswer(state, { command: "ask", question, effort }, signal);
  return answer?.kind === "coach" && answer.says.kind !== "outrun" ? answer.says : null;
}

/**
 * A request's answer, after any search that it takes. `null` if that was stopped.
 * @param {State} state
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export async function findAnswer(state, request, signal) {
  const { answer, found } = await inTurn(state, async () => {
    const answer = answerOf(await send(state, request));
    return { answer, found: answer?.kind === "job" ? search(state, answer.job, signal) : null };
  });
  if (!found) return answer;
  const finding = await found;
  if (!finding || signal?.aborted) return null;
  return answerOf(await run(state, { command: "conclude", finding }));
}

/**
 * Asks the adviser.
 * @param {State} state
 * @param {AbortSignal} [signal]
 * @returns {Promise<Advice | null>} `null` if the cards moved first, or the search was stopped.
 */
export async function askAdviser(state, signal) {
  const answer = await findAnswer(state, { command: "advise" }, signal);
  return answer?.kind === "advice" ? answer : null;
}
