// Whether the player is improving: trends, results by level, and their commonest mistakes.

import { button } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { nextPuzzle } from "../core/actions.js";
import { h } from "../core/dom.js";
import { number, percent, signed } from "../text/format.js";
import { sentences, t } from "../text/index.js";
import { openPanel } from "./dialog.js";
import { figureTable, leaving, row, section } from "./pieces.js";
import { trend } from "./trend.js";

/** @import { State } from "../core/state.js" */
/** @import { Contest, Game, LevelTally, MistakeTally, Progress, PuzzleTally } from "../generated/engine" */

/** Each point of the win rate is over this many games, or over all so far. */
const WINDOW = 20;
const MOST_POINTS = 100;
const MOST_MISTAKES = 3;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
const running = (values) =>
  values.map((_, i) => mean(values.slice(Math.max(0, i + 1 - WINDOW), i + 1))).slice(-MOST_POINTS);

/**
 * @param {State} state
 * @param {Game} game
 * @param {Progress} progress
 */
export const progressSections = (
  state,
  game,
  { results, accuracies, contests, levels, mistakes, puzzles, tried },
) => [
  results.length > 0 && winRates(results),
  contests.length > 0 && skill(contests),
  accuracies.length > 0 && accuracy(accuracies),
  levels.some(({ level }) => level) && byLevel(levels),
  mistakes.length > 0 && commonestMistakes(state, game, mistakes),
  tried.length > 0 && puzzlesTried(tried),
  puzzles > 0 &&
    button(
      t("progress-puzzles", { puzzles }),
      leaving(state, () => nextPuzzle(state, game)),
      { "data-do": "puzzles" },
    ),
];

/** @param {boolean[]} results Oldest first. */
function winRates(results) {
  const [latest, earlier] = [results.slice(-WINDOW), results.slice(-2 * WINDOW, -WINDOW)];
  /** @param {boolean[]} games */
  const tally = (games) => ({ won: games.filter(Boolean).length, games: games.length });
  const label = t("statistics-chart", tally(latest));
  const words = sentences(
    t("progress-win-rate-key", { games: WINDOW }),
    earlier.length > 0 && t("progress-before-that", tally(earlier)),
  );
  return section(
    t("progress-win-rate"),
    trend(running(results.map(Number)), label, percent),
    h("p", { class: "small" }, words),
  );
}

/**
 * On the same deals luck falls alike on both, so the gap is skill.
 * @param {Contest[]} contests Oldest first.
 */
function skill(contests) {
  const gaps = running(contests.map(({ player, coach }) => Number(player) - Number(coach)));
  const won = [contests.filter((it) => it.player), contests.filter((it) => it.coach)];
  const heads = [t("skill-deals"), t("skill-you"), t("skill-coach")];
  const inPoints = (/** @type {number} */ height) => signed(200 * height - 100);
  return section(
    t("skill-title"),
    figureTable(heads, [[contests, ...won].map(({ length }) => number(length))]),
    trend(
      gaps.map((gap) => (gap + 1) / 2),
      t("skill-chart", { gap: signed(100 * gaps[gaps.length - 1]) }),
      inPoints,
    ),
    h("p", { class: "small" }, t("skill-key")),
  );
}

/** @param {PuzzleTally[]} tallies */
function puzzlesTried(tallies) {
  const heads = [t("puzzles-kind"), t("puzzles-tried"), t("puzzles-solved")];
  const rows = tallies.map(({ mistake, tried, solved }) => [
    t(`mistake-${mistake}`),
    number(tried),
    number(solved),
  ]);
  return section(t("menu-puzzles"), figureTable(heads, rows));
}

/** @param {number[]} accuracies Oldest first. */
function accuracy(accuracies) {
  const shown = accuracies.slice(-MOST_POINTS);
  const label = t("progress-accuracy-chart", {
    games: shown.length,
    mean: Math.round(mean(shown)),
    latest: shown[shown.length - 1],
  });
  const inPoints = (/** @type {number} */ share) => number(Math.round(share * 100));
  return section(
    t("progress-accuracy"),
    trend(
      shown.map((points) => points / 100),
      label,
      inPoints,
    ),
    h("p", { class: "small", "aria-hidden": "true" }, label),
  );
}

/** @param {LevelTally[]} levels */
function byLevel(levels) {
  const heads = [
    t("progress-level"),
    t("progress-finished"),
    t("statistics-won"),
    t("statistics-win-rate"),
  ];
  const rows = levels.map(({ level, won, lost }) => [
    level ? t(`level-${level}`) : t("progress-no-level"),
    number(won + lost),
    number(won),
    percent(won / (won + lost)),
  ]);
  return section(t("progress-levels"), figureTable(heads, rows));
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {MistakeTally[]} mistakes
 */
function commonestMistakes(state, game, mistakes) {
  const rows = mistakes.slice(0, MOST_MISTAKES).map(({ mistake, count }) => {
    const choices = { game, topic: "mistakes" };
    const read = () => openPanel(state, "help", { back: "statistics", choices });
    const entry = row(
      icon("question"),
      [t(`mistake-${mistake}`), t("progress-mistake-count", { count })],
      read,
      {
        "data-mistake": mistake,
      },
    );
    entry.append(icon("right"));
    return entry;
  });
  return section(t("progress-mistakes"), h("div", { class: "rows" }, ...rows));
}
