// One game's figures, how they are moving, and its recent games.

import { button } from "../controls/buttons.js";
import { h } from "../core/dom.js";
import { query, run } from "../core/requests.js";
import { search, whenFree } from "../core/search.js";
import { notify } from "../notices/notify.js";
import { duration, number, percent } from "../text/format.js";
import { t } from "../text/index.js";
import { openPanel, rebuildPanel } from "./dialog.js";
import { askFirst, byGame } from "./pieces.js";
import { progressSections } from "./progress.js";
import { recentSection } from "./recent.js";

/** @import { State } from "../core/state.js" */
/** @import { Game, Job, Overview, Progress } from "../generated/engine" */
/** @import { Panel } from "./dialog.js" */

/** @type {Panel} */
export const panel = async (state, choices) => ({
  title: t("menu-statistics"),
  body: await byGame(state, choices, (game) => aboutGame(state, game)),
});

/**
 * @param {State} state
 * @param {Overview} overview
 */
async function aboutGame(state, overview) {
  const { game } = overview;
  const [{ progress, job }, { games, cleared }] = await Promise.all([
    query(state, { command: "progress", game }, "progress"),
    query(state, { command: "recent_games", game }, "recentGames"),
  ]);
  const tiles = figures(overview, progress);
  if (job) findUnwinnable(state, job, progress, tiles);
  const { neverWinnable } = progress;
  const reset = { "data-do": "reset", disabled: games.length === 0 };
  return [
    tiles,
    neverWinnable > 0 &&
      h("p", { class: "small" }, t("statistics-never-winnable", { deals: neverWinnable })),
    ...progressSections(state, game, progress),
    recentSection(state, overview, games),
    h(
      "div",
      { class: "buttons" },
      button(t("statistics-reset"), () => askToReset(state, overview, games.length), reset),
      cleared &&
        button(t("statistics-take-back-reset"), () => takeBackReset(state, game), {
          "data-do": "take-back-reset",
        }),
    ),
  ];
}

/**
 * Tries the deals that were given up, for as long as these figures are on show.
 * @param {State} state
 * @param {Job} first
 * @param {Progress} shown
 * @param {HTMLElement} tiles
 */
async function findUnwinnable(state, first, shown, tiles) {
  let { neverWinnable } = shown;
  for (let job = /** @type {Job | null} */ (first); job;) {
    const finding = await whenFree(state).then(() => job && search(state, job));
    if (!finding) break;
    const answer = await query(state, { command: "conclude", finding }, "progress");
    ({ neverWinnable } = answer.progress);
    job = tiles.isConnected ? answer.job : null;
  }
  if (tiles.isConnected && neverWinnable !== shown.neverWinnable) await rebuildPanel(state);
}

/**
 * @param {Overview} overview
 * @param {Progress} progress
 */
function figures({ played, averageTimeMs, statistics }, { won, winRate, streak, bestStreak }) {
  /** @type {[string, number | null, (value: number) => string][]} */
  const all = [
    [t("statistics-played"), played, number],
    [t("statistics-won"), won, number],
    [t("statistics-win-rate"), winRate, percent],
    [t("statistics-streak"), streak, number],
    [t("statistics-best-streak"), bestStreak, number],
    [t("statistics-fewest-moves"), statistics.fewestMoves, number],
    [t("statistics-best-time"), statistics.bestTimeMs, duration],
    [t("statistics-average-time"), averageTimeMs, duration],
  ];
  const tiles = all.map(([name, value, format]) =>
    h(
      "div",
      {},
      h("dt", {}, name),
      h("dd", {}, value === null ? t("statistics-none") : format(value)),
    ),
  );
  return h("dl", { class: "figures" }, ...tiles);
}

/** @type {(state: State, game: Game) => Promise<void>} */
const reopen = (state, game) => openPanel(state, "statistics", { back: "menu", choices: { game } });

/**
 * @param {State} state
 * @param {Overview} overview
 * @param {number} games How many recent games are listed.
 */
async function askToReset(state, { game, statistics: { won, lost } }, games) {
  const { cleared } = await query(state, { command: "recent_games", game }, "recentGames");
  const act = async () => {
    await run(state, { command: "reset_statistics", game });
    await reopen(state, game);
  };
  return askFirst(state, {
    title: t("statistics-reset-question"),
    body: [
      h("p", {}, t("statistics-reset-warning", { game, finished: won + lost })),
      h("p", {}, t("statistics-reset-recent", { games })),
      h("p", {}, t(cleared ? "statistics-reset-again" : "statistics-reset-way-back")),
    ],
    label: t("statistics-reset-confirm"),
    act,
    cancel: () => reopen(state, game),
    isGrave: true,
  });
}

/**
 * @param {State} state
 * @param {Game} game
 */
async function takeBackReset(state, game) {
  await run(state, { command: "take_back_reset", game });
  await reopen(state, game);
  notify(t("statistics-reset-taken-back"));
}
