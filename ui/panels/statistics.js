// One game's figures, how they are moving, and its recent games.

import { button } from "../controls/buttons.js";
import { h } from "../core/dom.js";
import { proveGivenUp, reviewUnasked } from "../core/chores.js";
import { query, run } from "../core/requests.js";
import { notify } from "../notices/notify.js";
import { duration, number, percent, signed } from "../text/format.js";
import { t } from "../text/index.js";
import { pointsIn } from "../text/score.js";
import { openPanel, rebuildPanel } from "./dialog.js";
import { askFirst, byGame, groupOf, overview, radios } from "./pieces.js";
import { progressSections } from "./progress.js";
import { recentSection } from "./recent.js";

/** @import { State } from "../core/state.js" */
/** @import { Game, Overview, Progress } from "../generated/engine" */
/** @import { Choices, Panel } from "./dialog.js" */

/** @type {Panel} */
export const panel = async (state, choices) => ({
  title: t("menu-statistics"),
  body: await byGame(state, choices, (game) => byGroup(state, game, choices)),
});

/** @param {Overview} overview */
const groupName = ({ ownDeck, passes }) =>
  ownDeck
    ? t("statistics-own-deck")
    : passes
      ? t("table-passes-left", { passes })
      : t("terms-unlimited");

/**
 * Each limit on passes, and the player's own decks, have figures of their own.
 * @param {State} state
 * @param {Overview} usual
 * @param {Choices} choices
 */
async function byGroup(state, usual, choices) {
  const [groups, { deal }] = [[usual, ...usual.others], state.view];
  const isInPlay = (/** @type {Overview} */ { game, ownDeck, passes }) =>
    game === deal.game &&
    ("deck" in deal ? ownDeck : !ownDeck && (passes ?? undefined) === deal.passes);
  const at = Math.min(choices.group ?? Math.max(0, groups.findIndex(isInPlay)), groups.length - 1);
  const choice = radios({
    name: "group",
    label: t("terms-passes"),
    options: groups.map((group, i) => [
      String(i),
      i > 0 || groups.some((it) => it.passes) ? groupName(group) : t("statistics-numbered"),
    ]),
    chosen: String(at),
    choose: (group) => Object.assign(choices, { group: Number(group) }) && rebuildPanel(state),
  });
  return [groups.length > 1 && choice, ...(await aboutGame(state, groups[at], choices))];
}

/**
 * @param {State} state
 * @param {Overview} overview
 * @param {Choices} choices
 */
async function aboutGame(state, overview, choices) {
  const [{ game, statistics }, group] = [overview, groupOf(overview)];
  const [{ progress }, { cleared }, recent] = await Promise.all([
    query(state, { command: "progress", ...group }, "progress"),
    query(state, { command: "recent_games", ...group, count: 0 }, "recentGames"),
    recentSection(state, overview, choices),
  ]);
  const tiles = figures(overview);
  catchUp(state, overview, progress, tiles);
  const deals = statistics.neverWinnable;
  const reset = { "data-do": "reset", disabled: overview.clearable === 0 };
  return [
    tiles,
    deals > 0 && h("p", { class: "small" }, t("statistics-never-winnable", { deals })),
    ...progressSections(state, game, progress),
    recent,
    h(
      "div",
      { class: "buttons" },
      button(t("statistics-reset"), () => askToReset(state, overview), reset),
      cleared &&
        button(t("statistics-take-back-reset"), () => takeBackReset(state, game), {
          "data-do": "take-back-reset",
        }),
    ),
  ];
}

/**
 * Proves and reviews the games that have yet to be, for as long as these figures are on show.
 * @param {State} state
 * @param {Overview} shown
 * @param {Progress} progress
 * @param {HTMLElement} tiles
 */
async function catchUp(state, shown, progress, tiles) {
  const [{ statistics }, group] = [shown, groupOf(shown)];
  while ((await proveGivenUp(state)) && tiles.isConnected);
  // Even with none left to try, a search that began before these figures may have changed them.
  const now = (await overview(state))
    .flatMap((it) => [it, ...it.others])
    .find((it) => JSON.stringify(groupOf(it)) === JSON.stringify(group));
  if (tiles.isConnected && now?.statistics.lost !== statistics.lost) return rebuildPanel(state);
  await reviewUnasked(state);
  if (!tiles.isConnected) return;
  const later = await query(state, { command: "progress", ...group }, "progress");
  const hasChanged = JSON.stringify(later.progress) !== JSON.stringify(progress);
  if (tiles.isConnected && hasChanged) await rebuildPanel(state);
}

/** @param {Overview} overview */
function figures({ played, winRate, averageTimeMs, statistics, bestScores, vegasTotal }) {
  /** @type {[string, number | null, (value: number) => string][]} */
  const all = [
    [t("statistics-played"), played, number],
    [t("statistics-won"), statistics.won, number],
    [t("statistics-lost"), statistics.lost, number],
    [t("outcome-neverWinnable"), statistics.neverWinnable, number],
    [t("statistics-unfinished"), statistics.unfinished, number],
    [t("statistics-win-rate"), winRate, percent],
    [t("statistics-streak"), statistics.streak, number],
    [t("statistics-best-streak"), statistics.bestStreak, number],
    [t("statistics-fewest-moves"), statistics.fewestMoves, number],
    [t("statistics-best-time"), statistics.bestTimeMs, duration],
    [t("statistics-average-time"), averageTimeMs, duration],
  ];
  for (const { scoring, points } of bestScores) {
    all.push([t(`scoring-${scoring}.best`), points, pointsIn(scoring)]);
  }
  if (vegasTotal !== null) all.push([t("statistics-vegas-total"), vegasTotal, signed]);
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
 */
function askToReset(state, { game, clearable }) {
  const act = async () => {
    await run(state, { command: "reset_statistics", game });
    await reopen(state, game);
  };
  return askFirst(state, {
    title: t("statistics-reset-question"),
    body: [
      h("p", {}, t("statistics-reset-warning", { game, games: clearable })),
      h("p", {}, t("statistics-reset-way-back")),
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
