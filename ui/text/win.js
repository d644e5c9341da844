// What is said of a win.

import { dateOf } from "../core/day.js";
import { duration, longDate } from "./format.js";
import { sentences, t } from "./index.js";
import { dealCode, dealLink } from "./links.js";
import { scoreInWords } from "./score.js";

/** @import { DayResult, Deal, Score, ToBeat } from "../generated/engine" */
/** @import { Host } from "../host/contract" */

/**
 * @param {number} own
 * @param {number | null} moves The moves that the adviser took, if it won.
 */
export function adviserPlayed(own, moves) {
  if (moves === null) return t("win-adviser-lost");
  const beaten = own < moves && t("win-coach-beaten", { moves: moves - own });
  return sentences(t("win-adviser-won", { moves }), beaten);
}

/** @param {ToBeat} result */
export const challenge = ({ moves, seconds }) =>
  t("notice-to-beat", { moves, time: duration(seconds * 1000) });

/**
 * The one text that is shared, wherever it is shared from.
 * @param {Host} host
 * @param {Deal} deal
 * @param {DayResult} result
 * @param {Score | null} [score]
 */
export function resultToShare(
  host,
  deal,
  { moves, elapsedMs, peeked, aid = "none" },
  score = null,
) {
  const { game, day } = deal;
  const toBeat = `beat=${moves},${Math.floor(elapsedMs / 1000)}`;
  const link = dealLink(host, deal, toBeat);
  const words = sentences(
    day
      ? t("result-daily", { game, date: longDate(dateOf(day)) })
      : t("result-game", { game, deal }),
    t("result-won", { moves, time: duration(elapsedMs) }),
    deal.passes !== undefined && t("result-passes", { passes: deal.passes }),
    score && scoreInWords({ ...score, total: null }),
    t(`result-help-${peeked ? "peeked" : aid}`),
    !link && t("result-code"),
  );
  return `${words}\n${link ?? dealCode(deal, toBeat)}`;
}
