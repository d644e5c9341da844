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
/** With less room than this many card heights to fan into, the columns need smaller cards. */
const LEAST_FAN = 1.7;

/**
 * The arrangement is the whole room's. What takes some of that room moves no pile if the columns
 * can give it up, and otherwise makes the same arrangement smaller.
 * @param {Size} size
 * @param {TableView} table
 * @param {TableSettings} settings
 * @param {Size} whole
 * @returns {Arrangement}
 */
export function arrange(size, table, { largePrint, leftHanded, stockLow }, whole) {
  stockLow &&= table.piles.some(({ role }) => role === "stock");
  const isWide = whole.width > whole.height * 1.3;
  const plan = isWide && (whole.height < SHORT_TABLE || stockLow) ? atSides : inRows;

  /** @param {Size} room */
  function within(room) {
    const inStyle = (/** @type {Style} */ style) =>
      plan(room, table, { leftHanded, stockLow, style });
    const classic = inStyle("classic");
    // Large print is one step bolder than the table would otherwise be.
    const steps = Number(classic.card.width < NARROWEST_CLASSIC) + Number(largePrint);
    return steps ? inStyle(steps > 1 ? "large" : "compact") : classic;
  }

  const usual = within(whole);
  return size.width === whole.width && endsAbove(usual, table, size.height) ? usual : within(size);
}

/** @type {(arrangement: Arrangement, table: TableView, foot: number) => boolean} */
const endsAbove = ({ card, slots }, { piles }, foot) =>
  piles.every(({ id, role }) => {
    const { y, fan, room = 0 } = slots[id];
    const below = role === "column" ? Math.min(room, LEAST_FAN * card.height) : room;
    return y + card.height + (fan === "down" ? below : 0) <= foot;
  });
