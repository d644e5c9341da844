// Puts questions to the coach. Its search runs off this thread, and never holds up a move.

import { host, inTurn, onReply, query, send, view } from "../session.js";

/** @import { CoachSays, Finding, Question } from "../engine" */

/** @type {Promise<Finding | null> | null} */
let search = null;

/** Settles when the questions put so far are answered or dropped. */
let questions = Promise.resolve();

/** Waits until the player has no question open, since a new search would end that one. */
export async function whenFree() {
  for (let awaited; awaited !== questions;) await (awaited = questions);
}

export function stopSearch() {
  if (search) host.stopThinking();
  search = null;
}

export function startSearches() {
  onReply((_, before) => view.position !== before?.position && stopSearch());
}

/**
 * @param {Question} question
 * @param {number} [effort]
 * @returns {Promise<CoachSays | null>} `null` if the cards moved first, or the search was stopped.
 */
export function consult(question, effort = 0) {
  const says = ask(question, effort);
  if (question !== "glance") questions = Promise.allSettled([questions, says]).then(() => {});
  return says;
}

/** @type {(question: Question, effort: number) => Promise<CoachSays | null>} */
async function ask(question, effort) {
  const { answer, own } = await inTurn(async () => {
    const { answer } = await send({ command: "ask", question, effort });
    return { answer, own: answer?.kind === "job" ? (search = host.think(answer.job)) : null };
  });
  if (answer?.kind === "coach") return answer.says;
  const finding = await own?.finally(() => search === own && (search = null));
  if (!finding) return null;
  const { says } = await query({ command: "conclude", finding }, "coach");
  return says.kind === "outrun" ? null : says;
}
