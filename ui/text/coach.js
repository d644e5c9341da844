// Chooses what the coach says of a move.

import { percent } from "./format.js";
import { sentences, t } from "./index.js";
import { moveValues } from "./table.js";

/** @import { Better, Pointer, Reason, TableView } from "../generated/engine" */

/** The least chance that each of these words is used for. */
const CHANCES = /** @type {const} */ ([
  [1, "certain"],
  [0.9, "excellent"],
  [0.65, "good"],
  [0.4, "even"],
  [0.15, "poor"],
  [0, "slim"],
]);

/** @param {number} chance */
export function chanceInWords(chance) {
  const [, name] = CHANCES.find(([least]) => chance >= least) ?? CHANCES[5];
  return t(`chance-${name}`, { chance: percent(chance) });
}

/** @type {(pointer: Pointer, reason: Reason) => string} */
export const because = ({ card }, reason) =>
  t(`reason-${reason.kind}`, { ...reason, moved: card ?? "" });

/** @type {(pointer: Pointer, reason: Reason, table: TableView) => string} */
export const advice = (pointer, reason, table) =>
  sentences(t("coach-advice", moveValues(pointer, table)), because(pointer, reason));

/** @type {(pointer: Pointer, reason: Reason, table: TableView) => string} */
export const winningInstead = (pointer, reason, table) =>
  sentences(t("coach-winning", moveValues(pointer, table)), because(pointer, reason));

/** @type {(when: { number: number } | { back: number }, pointer: Pointer, table: TableView) => string} */
export const losingMove = (when, pointer, table) =>
  "number" in when
    ? t("coach-losing", { ...moveValues(pointer, table), ...when })
    : t("coach-losing-back", { ...moveValues(pointer, table), ...when });

/** @type {(pointer: Pointer, table: TableView) => string} */
export const youPlayed = (pointer, table) => t("coach-you-played", moveValues(pointer, table));

/** @type {(better: Better, table: TableView) => string} */
export const betterMove = ({ draws, pointer, reason }, table) =>
  sentences(
    draws > 0 && t("better-draws", { draws }),
    t(draws > 0 ? "coach-then" : "better-move", moveValues(pointer, table)),
    because(pointer, reason),
  );

/**
 * What to light for a better line: its move, or the stock if draws lead to that.
 * @type {(better: Better, table: TableView) => Pointer}
 */
export function firstStep({ draws, pointer }, table) {
  const stock = table.piles.find(({ role }) => role === "stock")?.id ?? pointer.from;
  return draws > 0 ? { move: "draw", card: null, from: stock, to: stock, onto: null } : pointer;
}
