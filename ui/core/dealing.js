// Searches that end with other cards on the table: for a deal of some level, a day's deal or a puzzle.

import { notify, withdraw } from "../notices/notify.js";
import { t } from "../text/index.js";
import { badLink, isFailure } from "../text/trouble.js";
import { whileBusy } from "./busy.js";
import { inTurn } from "./queue.js";
import { isFailedSearch, putFirst, search, stopSearch } from "./search.js";
import { exchange } from "./view.js";

/** @import { Finding, Job, Response } from "../generated/engine" */
/** @import { State } from "./state.js" */

/** Most are done by then. */
const PATIENCE_MS = 600;

/** @type {Job["kind"][]} */
const DEALING = ["pick", "daily", "findDay", "makePuzzle"];

/** @param {Job} job */
export const isDealing = ({ kind }) => DEALING.includes(kind);

/**
 * For a task that has its turn. A quick search keeps that turn, so that later input meets the new
 * cards, and gives the response that dealt them. A slow one gives the turn up, and goes on until it
 * is cancelled or the player moves.
 * @param {State} state
 * @param {Job} job
 * @param {boolean} isFromOutside
 * @returns {Promise<Response | null>}
 */
export async function deal(state, job, isFromOutside) {
  /** @param {Finding} finding */
  async function conclude(finding) {
    try {
      const response = await exchange(state, { command: "conclude", finding }, { isFromOutside });
      if (response.answer?.kind === "noPuzzle") notify(t("notice-no-puzzle"));
      return response;
    } catch (thrown) {
      if (!isFromOutside || !isFailure(thrown) || !["daily", "findDay"].includes(job.kind))
        throw thrown;
      notify(badLink(thrown), { stays: true });
      return null;
    }
  }

  async function dealLater() {
    const waiting = t(job.kind === "makePuzzle" ? "notice-making-puzzle" : "notice-picking");
    const offer = {
      label: t("notice-picking.cancel"),
      act: () => stopSearch(state),
      name: "cancel",
    };
    notify(waiting, { topic: "picking", isUnderWay: true, offer });
    const finding = await found.finally(() => withdraw("picking"));
    if (finding) await inTurn(state, () => conclude(finding));
  }

  const found = putFirst(state, search(state, job)).catch((thrown) => {
    const retry = () => inTurn(state, () => deal(state, job, isFromOutside));
    throw isFailedSearch(thrown) ? { ...thrown, retry } : thrown;
  });
  /** @type {Promise<"slow">} */
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "slow"));
  const finding = await Promise.race([found, slow]);
  if (finding !== "slow") return finding && conclude(finding);
  whileBusy(state, dealLater());
  return null;
}
