// Requests that put other cards on the table. Picking a deal or a puzzle takes a search.

import { notify, withdraw } from "../notices/notify.js";
import { t } from "../text/index.js";
import { whileBusy } from "./busy.js";
import { answerOf, inTurn, send, stopSearch } from "./requests.js";
import { putFirst, search } from "./search.js";

/** @import { Discovery, Request } from "../generated/engine" */
/** @import { State } from "./state.js" */

/** Most picks are done by then. */
const PATIENCE_MS = 600;

/**
 * For a task that has its turn. A quick pick keeps that turn, so that later input meets the new
 * cards. A slow one gives it up, and goes on until it is cancelled or the player moves.
 * @param {State} state
 * @param {Request} request
 * @param {string} [waiting] What to say while a slow one goes on.
 */
export async function deal(state, request, waiting = t("notice-picking")) {
  const answer = answerOf(await send(state, request));
  if (answer?.kind !== "job") return;
  const found = putFirst(state, search(state, answer.job));
  /** @type {Promise<"slow">} */
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "slow"));
  const finding = await Promise.race([found, slow]);
  if (finding === "slow") whileBusy(state, dealLater(state, found, waiting));
  else if (finding) await conclude(state, finding);
}

/**
 * @param {State} state
 * @param {Promise<Discovery | null>} found
 * @param {string} waiting
 */
async function dealLater(state, found, waiting) {
  const offer = { label: t("notice-picking.cancel"), act: () => stopSearch(state), name: "cancel" };
  notify(waiting, { topic: "picking", isUnderWay: true, offer });
  const finding = await found.finally(() => withdraw("picking"));
  if (finding) await inTurn(state, () => conclude(state, finding));
}

/**
 * @param {State} state
 * @param {Discovery} finding
 */
async function conclude(state, finding) {
  const { report } = await send(state, { command: "conclude", finding });
  if (report?.kind === "noPuzzle") notify(t("notice-no-puzzle"));
}
