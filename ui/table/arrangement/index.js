// Where the piles go, and how large the cards can be. Only the piles' own places decide it, never
// the cards that they hold, so piles do not shift under the player's hand.

import { atSides } from "./at-sides.js";
import { inRows } from "./in-rows.js";

/** @import { TableView } from "../../generated/engine" */
/** @import { Arrangement, Size, Style, TableSettings } from "./measures.js" */

/** Narrower cards than this get the compact face. */
const NARROWEST_CLASSIC = 70;
/** A table this short has no room for a row of piles above the columns. */
const SHORT_TABLE = 440;

/**
 * @param {Size} size
 * @param {TableView} table
 * @param {TableSettings} settings
 * @returns {Arrangement}
 */
export function arrange(size, table, { largePrint, leftHanded, stockLow }) {
  stockLow &&= table.piles.some(({ role }) => role === "stock");
  const isWide = size.width > size.height * 1.3;
  const plan = isWide && (size.height < SHORT_TABLE || stockLow) ? atSides : inRows;
  const inStyle = (/** @type {Style} */ style) =>
    plan(size, table, { leftHanded, stockLow, style });
  const classic = inStyle("classic");
  // Large print is one step bolder than the table would otherwise be.
  const steps = Number(classic.card.width < NARROWEST_CLASSIC) + Number(largePrint);
  return steps ? inStyle(steps > 1 ? "large" : "compact") : classic;
}
