// The moments of a game that mattered, and what is said of each.

import { icon } from "../controls/icons.js";
import { h } from "../core/dom.js";
import { chance, inPoints, shortChance } from "../text/chance.js";
import { betterMove, drawbackOf, goalOf, notThis } from "../text/coach.js";
import { sentences, t } from "../text/index.js";
import { moveValues } from "../text/table.js";

/** @import { Better, FindView, LuckView, MarkView, ReviewView, TableView } from "../generated/engine" */

/**
 * `at` moves came before it. It is one of the five, or on the graph none.
 * @typedef {object} Moment
 * @property {number} at
 * @property {MarkView} [mark]
 * @property {FindView} [find]
 * @property {LuckView} [luck]
 * @property {boolean} [isWasted]
 * @property {Better} [onward] The game was left here, and could have gone on.
 */

const MOST_LUCK = 4;

/** @param {ReviewView} review */
const stakesOf = ({ deal }) => ({ forPoints: deal.vegas === true });

/** @param {LuckView} luck */
const swing = ({ before, after }) => Math.abs(after - before);

/**
 * Every marked move and good find, the few cards that changed most, and the way on, in order.
 * @param {ReviewView} review
 * @returns {Moment[]}
 */
export function momentsOf({ marks, finds, luck, wasted, onward, moves, story }) {
  const named = luck.filter(({ at }) => story?.fall?.at === at && !story.fall.grade);
  const swings = [...luck].sort((a, b) => swing(b) - swing(a)).slice(0, MOST_LUCK);
  const all = [
    ...named.map((luck) => ({ at: luck.at, luck })),
    ...marks.map((mark) => ({ at: mark.at, mark })),
    ...finds.map((find) => ({ at: find.at, find })),
    ...swings.map((luck) => ({ at: luck.at, luck })),
    ...wasted.map((at) => ({ at, isWasted: true })),
    ...(onward ? [{ at: moves, onward }] : []),
  ];
  return all
    .filter((moment) => all.find(({ at }) => at === moment.at) === moment)
    .sort((a, b) => a.at - b.at);
}

/**
 * The largest fall, which a review opens on; or with none, how the game ended.
 * @param {ReviewView} review
 */
export function headline(review) {
  if (!review.story) return t("review-working");
  const { fall } = review.story;
  if (!fall) return endingOf(review) || t("story-slipped-away");
  const number = fall.at + 1;
  if (review.deal.vegas) return t(fall.grade ? "fall-points" : "fall-points.cards", { number });
  if (fall.grade) return t(`fall-${fall.grade}`, { number });
  const cards = review.luck.find(({ at }) => at === fall.at)?.cards ?? [];
  return cards.length === 1 ? t("fall-card", { card: cards[0] }) : t("fall-cards", { number });
}

/** @param {ReviewView} review */
export const headlineAt = ({ story, onward, moves }) => story?.fall?.at ?? (onward ? moves : null);

/** @param {ReviewView} review */
function endingOf({ deal, story, marks, chances }) {
  if (story?.ending === "won") return t(marks.length ? "story-won" : "story-wellPlayed");
  if (deal.vegas) return marks.length === 0 && t("story-no-mistake");
  if (story?.ending === "neverWinnable") return t("story-neverWinnable");
  if (story?.ending === "stillOpen") {
    return t("story-stillOpen", {
      chance: chance(chances[chances.length - 1], { forPoints: false }),
    });
  }
  return marks.length === 0 && t(story?.fall ? "story-no-mistake" : "story-hardDeal");
}

/**
 * What else there is to say of the game as a whole.
 * @param {ReviewView} review
 */
export function summary(review) {
  const { story, hindsight, wasted } = review;
  if (!story) return "";
  const { fall, slips } = story;
  return sentences(
    fall?.isWonBack === true && !review.deal.vegas && t("story-won-back"),
    fall && endingOf(review),
    slips &&
      t(fall?.grade ? "story-other-slips" : "story-slips", {
        points: inPoints(slips.points, stakesOf(review)),
      }),
    wasted.length > 0 && t("story-wasted", { moves: wasted.length }),
    hindsight !== null && hindsight !== "neverWinnable" && t(`hindsight-${hindsight}`),
  );
}

/** @type {(better: Better, table: TableView) => string} */
const wayOf = (better, table) =>
  sentences(
    betterMove(better, table),
    better.moves > better.draws + 1 && goalOf(better.goal, table),
  );

/**
 * @param {Moment} moment
 * @param {TableView} table
 * @param {boolean} isNamed The headline has said which move or card it is.
 * @returns {{ words: string, share?: number, isGood?: boolean }[]}
 */
function linesOf({ at, mark, find, luck, isWasted, onward }, table, isNamed) {
  const number = at + 1;
  if (mark) {
    const { played, grade, drawback, better, before, after } = mark.weighed;
    const own = sentences(
      !isNamed && t(`grade-${grade ?? "slip"}`, { number }),
      t("review-played", moveValues(played, table)),
      drawbackOf(drawback, table),
    );
    return [
      { words: own, share: after, isGood: false },
      { words: better ? wayOf(better, table) : "", share: before, isGood: true },
    ];
  }
  if (find) {
    const own = t("review-played", moveValues(find.played, table));
    const saved = t("find-saved", { points: inPoints(find.saved, table) });
    return [
      { words: sentences(t("find-title", { number }), own), isGood: true },
      { words: sentences(notThis(find.obvious, table), saved), isGood: false },
    ];
  }
  if (isWasted) return [{ words: t("review-wasted", { number }) }];
  if (onward) return [{ words: sentences(t("review-stopped"), wayOf(onward, table)) }];
  if (!luck) return [];
  const change = { from: chance(luck.before, table), to: chance(luck.after, table) };
  const kind = luck.after < luck.before ? "review-bad-luck" : "review-good-luck";
  const words = sentences(
    !isNamed && t("review-showed", { number, cards: luck.cards }),
    t(table.forPoints ? "review-points-luck" : kind, change),
  );
  return [{ words }];
}

/**
 * The text form of one place on the graph.
 * @param {ReviewView} review
 * @param {Moment} moment
 * @param {TableView} table
 */
export function inWords({ chances, moves }, moment, table) {
  const { at } = moment;
  /** @type {(id: "review-chance" | "review-chance-after", share: number) => string} */
  const told = (id, share) =>
    t(table.forPoints ? "review-points" : id, { chance: chance(share, table) });
  const lines = linesOf(moment, table, false).flatMap(({ words, share }) => [
    words,
    share !== undefined && told("review-chance-after", share),
  ]);
  if (lines.length > 0) return sentences(...lines);
  return sentences(
    t("review-place", { at, moves }),
    at < chances.length && told("review-chance", chances[at]),
  );
}

/**
 * @param {ReviewView} review
 * @param {Moment} moment
 * @param {TableView} table
 */
export function describe(review, moment, table) {
  const lines = linesOf(moment, table, review.story?.fall?.at === moment.at);
  if (!moment.mark && !moment.find) {
    return [h("p", {}, lines[0]?.words ?? inWords(review, moment, table))];
  }
  return lines.map(({ words, share, isGood }) =>
    h(
      "p",
      { class: isGood ? "coach-move" : "coach-move is-losing" },
      icon(isGood ? "tick" : "close"),
      h("span", {}, words),
      share !== undefined && h("b", {}, shortChance(share, table)),
    ),
  );
}
