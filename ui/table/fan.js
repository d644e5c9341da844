// How far each card of a fanned pile lies from the first.

/** @import { CardView } from "../generated/engine" */

/** @typedef {"hidden" | "plain" | "inner"} Kind */
/** @typedef {Record<Kind, number>} Spacing How much of each kind of covered card shows. */

/**
 * The inner cards of a run can be told from its two ends, so they are the first to go unread.
 * @param {CardView[]} cards
 * @returns {Kind[]} One for each covered card.
 */
const kindsOf = (cards) =>
  cards.slice(0, -1).map(({ face, isInner }) => (!face ? "hidden" : isInner ? "inner" : "plain"));

/** @param {number[]} steps */
const sum = (steps) => steps.reduce((total, step) => total + step, 0);

/**
 * The loosest spacing that fits: each stage is tried in turn, and the last two are blended.
 * @param {number[][]} stages Steps between cards, from loose to tight.
 * @param {number} room
 */
function fit(stages, room) {
  const fitting = stages.findIndex((steps) => sum(steps) <= room);
  if (fitting === 0) return stages[0];
  const loose = stages[fitting < 0 ? stages.length - 1 : fitting - 1];
  const tight = stages[fitting] ?? loose.map(() => 0);
  const share = (Math.max(0, room) - sum(tight)) / (sum(loose) - sum(tight));
  return loose.map((step, i) => tight[i] + share * (step - tight[i]));
}

/**
 * The step after each covered card of a column.
 * @param {CardView[]} cards
 * @param {{ room: number, free: number }} space The column's room, and how much of it is free now.
 * @param {number} height A card's height.
 * @param {number} strip How much of a card must show for its rank and suit to be read.
 */
export function columnSteps(cards, { room, free }, height, strip) {
  const roomy = Math.min(strip * 1.45, height * 0.38);
  // From 0 to 1: how much more room there is than the tallest column needs, as on a tall phone.
  const air = Math.min(Math.max((room / height - 3.6) / 2, 0), 1);
  const airy = roomy + air * (height * 0.56 - roomy);
  /** @type {Spacing[]} */
  const stages = [
    { hidden: height * (0.13 + air * 0.19), plain: airy, inner: airy },
    { hidden: height * 0.13, plain: roomy, inner: roomy },
    { hidden: height * 0.05, plain: strip, inner: strip },
    { hidden: height * 0.035, plain: strip, inner: strip },
    { hidden: height * 0.035, plain: strip, inner: height * 0.045 },
  ];
  const kinds = kindsOf(cards);
  return fit(
    stages.map((spacing) => kinds.map((kind) => spacing[kind])),
    free,
  );
}

/**
 * The same for a column that a press has spread. If even now it cannot all be read, the cards
 * nearest the pressed one can.
 * @param {CardView[]} cards
 * @param {number} room
 * @param {number} height
 * @param {number} strip
 * @param {number} pressed
 */
export function spreadSteps(cards, room, height, strip, pressed) {
  const covered = cards.slice(0, -1);
  const readableWithin = (/** @type {number} */ reach) =>
    covered.map(({ face }, i) => (face && Math.abs(i - pressed) < reach ? strip : height * 0.035));
  const stages = cards.map((_, i) => readableWithin(cards.length - i));
  return fit(stages, room);
}
