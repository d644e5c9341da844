// A chance as a figure. Only what is certain is 0% or 100%. In play for points a chance is the share
// of the cards that get home, and is shown as the Vegas score that they make.

import { percent, signed } from "./format.js";
import { t } from "./index.js";

/** @typedef {{ forPoints: boolean }} Stakes */

/** The Vegas score with no card home, and what all of them add. */
const [STAKE, PRIZE] = [-52, 260];

/** @type {(percent: number, stakes: Stakes) => number} */
export const inPoints = (percent, { forPoints }) =>
  forPoints ? Math.round((percent * PRIZE) / 100) : percent;

/** @type {(share: number, stakes: Stakes) => string} */
export function chance(share, { forPoints }) {
  if (forPoints) return signed(STAKE + share * PRIZE);
  if (share > 0 && share < 0.005) return t("chance-under", { share: percent(0.01) });
  if (share < 1 && share >= 0.995) return t("chance-over", { share: percent(0.99) });
  return percent(share);
}

/**
 * The same, where there is room for no word.
 * @type {typeof chance}
 */
export function shortChance(share, stakes) {
  if (stakes.forPoints) return chance(share, stakes);
  const sign = share > 0 && share < 0.005 ? "<" : share < 1 && share >= 0.995 ? ">" : "";
  return sign + percent(share);
}
