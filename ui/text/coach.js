// Chooses what the coach says of a move.

import { chance } from "./chance.js";
import { sentences, t } from "./index.js";
import { moveValues, pileOf } from "./table.js";

/** @import { Better, Drawback, Goal, Milestone, Pointer, Reason, TableView, Weighed } from "../generated/engine" */

/** The least chance that each of these words is used for. */
const CHANCES = /** @type {const} */ ([
  [1, "certain"],
  [0.9, "excellent"],
  [0.65, "good"],
  [0.4, "even"],
  [0.15, "poor"],
  [0, "slim"],
]);

/** @param {TableView} table */
export const whyDead = ({ forPoints, hidesNothing }) =>
  t(forPoints ? "dead-why.points" : hidesNothing ? "chance-none" : "dead-why");

/** @type {(share: number, table: TableView) => string} */
export function chanceInWords(share, table) {
  if (table.forPoints) return t("chance-points", { points: chance(share, table) });
  if (share === 0) return t("chance-none");
  const [, name] = CHANCES.find(([least]) => share >= least) ?? CHANCES[5];
  return t(`chance-${name}`, { chance: chance(share, table) });
}

/** @type {(goal: Goal, table: TableView) => string} */
export function goalOf(goal, table) {
  if (goal.kind !== "turnUp") return t(`goal-${goal.kind}`);
  const pile = pileOf(table, goal.pile);
  return t(goal.hidden === 1 ? "goal-lastHidden" : "goal-turnUp", { pile });
}

/** @type {(milestone: Milestone, table: TableView) => string} */
export const milestoneOf = (milestone, table) =>
  milestone.kind === "empties"
    ? t("via-empties", { pile: pileOf(table, milestone.pile) })
    : t(`via-${milestone.kind}`, { card: "", ...milestone });

/**
 * Where nothing that compares was found, it says only what the coach knows.
 * @type {(drawback: Drawback | null, table: TableView) => string}
 */
export function drawbackOf(drawback, table) {
  if (!drawback) return t("drawback-unknown");
  if (drawback.kind === "digsShallower") {
    return t("drawback-digsShallower", { pile: pileOf(table, drawback.pile) });
  }
  const values = { on: "", card: "", ...drawback };
  return "isSeen" in drawback && !drawback.isSeen
    ? t(`drawback-${drawback.kind}.unseen`, values)
    : t(`drawback-${drawback.kind}`, values);
}

/** @type {(pointer: Pointer, table: TableView) => string} */
export const notThis = (pointer, table) => t("not-this", moveValues(pointer, table));

/**
 * How a move compares with the best.
 * @type {(weighed: Weighed, table: TableView) => string}
 */
export function verdict({ before, after, cost, drawback, better }, table) {
  if (before === 0 && !table.forPoints) return t("chance-none");
  if (cost === 0) return t("weighed-good", { chance: chance(after, table) });
  return sentences(
    t(table.forPoints ? "weighed-worse.points" : "weighed-worse", {
      before: chance(before, table),
      after: chance(after, table),
    }),
    drawback && drawbackOf(drawback, table),
    better && betterMove(better, table),
  );
}

/**
 * Where two cards have one face, their columns tell them apart.
 * @type {(pointer: Pointer, table: TableView) => string | false}
 */
export const columnsOf = (pointer, table) =>
  table.repeatsFaces && pointer.card !== null && t("move-columns", moveValues(pointer, table));

/** @type {(pointer: Pointer, reason: Reason) => string} */
export const because = ({ card }, reason) =>
  t(`reason-${reason.kind}`, { ...reason, moved: card ?? "" });

/** @type {(pointer: Pointer, reason: Reason, table: TableView) => string} */
export const advice = (pointer, reason, table) =>
  sentences(
    t("coach-advice", moveValues(pointer, table)),
    columnsOf(pointer, table),
    because(pointer, reason),
  );

/** @type {(pointer: Pointer, reason: Reason, table: TableView) => string} */
export const winningInstead = (pointer, reason, table) =>
  sentences(
    t("coach-winning", moveValues(pointer, table)),
    columnsOf(pointer, table),
    because(pointer, reason),
  );

/** @type {(when: { number: number } | { back: number }, pointer: Pointer, table: TableView) => string} */
export const losingMove = (when, pointer, table) =>
  "number" in when
    ? t("coach-losing", { ...moveValues(pointer, table), ...when })
    : t("coach-losing-back", { ...moveValues(pointer, table), ...when });

/** @type {(pointer: Pointer, table: TableView) => string} */
export const youPlayed = (pointer, table) => t("coach-you-played", moveValues(pointer, table));

/** @type {(better: Better, table: TableView) => string} */
export const betterMove = ({ draws, pointer, reason, later }, table) =>
  sentences(
    draws > 0 && t("better-draws", { draws }),
    t(draws > 0 ? "coach-then" : "better-move", moveValues(pointer, table)),
    columnsOf(pointer, table),
    later && t("coach-later", moveValues(later[0], table)),
    because(...(later ?? [pointer, reason])),
  );

/**
 * What to light for a better line: its move, or the stock if draws lead to that.
 * @type {(better: Better, table: TableView) => Pointer}
 */
export function firstStep({ draws, pointer }, table) {
  const stock = table.piles.find(({ role }) => role === "stock")?.id ?? pointer.from;
  return draws > 0 ? { move: "draw", card: null, from: stock, to: stock, onto: null } : pointer;
}
