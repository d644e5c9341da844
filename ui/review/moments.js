// The moments of a game that mattered, and what is said of each.

import { icon } from "../controls/icons.js";
import { h } from "../core/dom.js";
import { betterMove } from "../text/coach.js";
import { percent } from "../text/format.js";
import { sentences, t } from "../text/index.js";
import { moveValues } from "../text/table.js";

/** @import { LuckView, MarkView, ReviewView, TableView } from "../generated/engine" */

/** @typedef {{ at: number, mark?: MarkView, luck?: LuckView }} Moment `at` moves came before it. */

/** A smaller change is as likely to be the noise of sampling. */
const LEAST_LUCK = 0.12;
const MOST_LUCK = 4;

/**
 * Every marked move, and the few cards that changed most, in the order that they came.
 * @param {ReviewView} review
 * @returns {Moment[]}
 */
export function momentsOf({ marks, luck, story }) {
  const isStory = (/** @type {LuckView} */ { at }) => story?.kind === "unlucky" && story.at === at;
  const swings = luck
    .filter((card) => Math.abs(card.change) >= LEAST_LUCK || isStory(card))
    .filter(({ at }) => marks.every((mark) => mark.at !== at))
    .sort(
      (a, b) => Number(isStory(b)) - Number(isStory(a)) || Math.abs(b.change) - Math.abs(a.change),
    )
    .slice(0, MOST_LUCK);
  return [
    ...marks.map((mark) => ({ at: mark.at, mark })),
    ...swings.map((luck) => ({ at: luck.at, luck })),
  ].sort((a, b) => a.at - b.at);
}

/**
 * The sentence that a review opens with.
 * @param {ReviewView} review
 * @param {TableView} table
 */
export function storyOf({ story, marks, luck, chances }, table) {
  if (!story) return t("review-working");
  if (story.kind === "stillOpen")
    return t("story-stillOpen", { chance: percent(chances[chances.length - 1]) });
  if (!("at" in story)) return t(`story-${story.kind}`);
  const number = story.at + 1;
  const played = marks.find(({ at }) => at === story.at)?.played;
  if (story.kind !== "unlucky" && played)
    return t(`story-${story.kind}`, { number, ...moveValues(played, table) });
  const cards = luck.find(({ at }) => at === story.at)?.cards ?? [];
  return cards.length === 1
    ? t("story-unlucky", { card: cards[0] })
    : t("story-unlucky-cards", { number });
}

/**
 * @param {MarkView} mark
 * @param {TableView} table
 */
function markLines({ at, grade, played, playedChance, better, betterChance }, table) {
  return [
    {
      words: sentences(
        t(`grade-${grade}`, { number: at + 1 }),
        t("review-played", moveValues(played, table)),
      ),
      chance: playedChance,
    },
    { words: betterMove(better, table), chance: betterChance },
  ].map(({ words, chance }) => ({ words, chance: percent(chance / 100) }));
}

/**
 * @param {LuckView} luck
 * @param {number[]} chances
 */
function luckWords({ at, cards, change }, chances) {
  const [from, to] = [percent(chances[at]), percent(chances[at + 1])];
  return sentences(
    t("review-showed", { number: at + 1, cards }),
    t(change < 0 ? "review-bad-luck" : "review-good-luck", { from, to }),
  );
}

/**
 * The text form of one place on the graph.
 * @param {ReviewView} review
 * @param {Moment} moment
 * @param {TableView} table
 */
export function inWords({ chances, moves }, { at, mark, luck }, table) {
  if (luck) return luckWords(luck, chances);
  if (mark)
    return sentences(
      ...markLines(mark, table).flatMap(({ words, chance }) => [
        words,
        t("review-chance-after", { chance }),
      ]),
    );
  return sentences(
    t("review-place", { at, moves }),
    at < chances.length && t("review-chance", { chance: percent(chances[at]) }),
  );
}

/**
 * @param {ReviewView} review
 * @param {Moment} moment
 * @param {TableView} table
 */
export function describe(review, moment, table) {
  if (!moment.mark) return [h("p", {}, inWords(review, moment, table))];
  return markLines(moment.mark, table).map(({ words, chance }, i) =>
    h(
      "p",
      { class: i ? "coach-move" : "coach-move is-losing" },
      icon(i ? "tick" : "close"),
      h("span", {}, words),
      h("b", {}, chance),
    ),
  );
}
