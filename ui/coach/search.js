// Puts questions to the coach. Its search runs off this thread, and never holds up a move.

import { host, inTurn, onReply, query, send, view } from "../session.js";

/** @import { CoachSays, Finding, Question } from "../engine" */

/** @type {Promise<Finding | null> | null} */
let search = null;

export const isSearching = () => search !== null;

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
export async function consult(question, effort = 0) {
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
