// A chance as a figure. Only what is certain is 0% or 100%.

import { percent } from "./format.js";
import { t } from "./index.js";

/** @param {number} share */
export function chance(share) {
  if (share > 0 && share < 0.005) return t("chance-under", { share: percent(0.01) });
  if (share < 1 && share >= 0.995) return t("chance-over", { share: percent(0.99) });
  return percent(share);
}

/**
 * The same, where there is room for no word.
 * @param {number} share
 */
export function shortChance(share) {
  const sign = share > 0 && share < 0.005 ? "<" : share < 1 && share >= 0.995 ? ">" : "";
  return sign + percent(share);
}
