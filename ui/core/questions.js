// Requests whose answers may take a search.

import { inTurn } from "./queue.js";
import { run, send } from "./requests.js";
import { putFirst, search } from "./search.js";

/** @import { Answer, PeekSays, Question, Request } from "../generated/engine" */
/** @import { State } from "./state.js" */

/** @typedef {Extract<Answer, { kind: "advice" }>} Advice */

/**
 * Puts a question that peeks.
 * @param {State} state
 * @param {Question} question
 * @param {number} [effort]
 * @param {AbortSignal} [signal]
 * @returns {Promise<PeekSays | null>} `null` if the cards moved first, or the search was stopped.
 */
export function consult(state, question, effort = 0, signal) {
  const says = ask(state, question, effort, signal);
  return question === "glance" ? says : putFirst(state, says);
}

/** @type {(state: State, question: Question, effort: number, signal?: AbortSignal) => Promise<PeekSays | null>} */
async function ask(state, question, effort, signal) {
  const answer = await findAnswer(state, { command: "ask", question, effort }, signal);
  return answer?.kind === "peek" ? answer.says : null;
}

/**
 * A request's answer, after any search that it takes. `null` if that was stopped.
 * @param {State} state
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export async function findAnswer(state, request, signal) {
  const { answer, found } = await inTurn(state, async () => {
    const { answer } = await send(state, request);
    return { answer, found: answer?.kind === "job" ? search(state, answer.job, signal) : null };
  });
  if (!found) return answer;
  const finding = await found;
  if (!finding || signal?.aborted) return null;
  return (await run(state, { command: "conclude", finding })).answer;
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
