// The games of one kind, the latest first. One that is not won resumes, and a won one is dealt again.

import { button, iconButton } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { review } from "../core/actions.js";
import { numberOf } from "../core/deal-number.js";
import { h } from "../core/dom.js";
import { query, run } from "../core/requests.js";
import { duration, shortDate } from "../text/format.js";
import { t } from "../text/index.js";
import { pointsIn } from "../text/score.js";
import { openPanel, rebuildPanel } from "./dialog.js";
import { askFirst, caption, groupOf, leaving, radios, row, section } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { Overview, RecentGame, Request, TrySummary } from "../generated/engine" */
/** @import { Choices } from "./dialog.js" */

/** @typedef {(game: RecentGame, request: Request) => unknown} Open */

const ICONS = /** @type {const} */ ({
  won: "tick",
  lost: "close",
  neverWinnable: "close",
  unfinished: "pause",
});
const FILTERS = /** @type {const} */ (["all", "won", "lost", "unfinished"]);
const ROWS_AT_A_TIME = 50;

/**
 * @param {State} state
 * @param {Overview} overview
 * @param {Choices} choices
 */
export async function recentSection(state, overview, choices) {
  const { only, rows: count = ROWS_AT_A_TIME } = choices;
  const request = /** @type {const} */ ({ command: "recent_games", ...groupOf(overview) });
  const { games, total } = await query(state, { ...request, only, count }, "recentGames");
  const title = t("statistics-recent");
  if (overview.played === 0)
    return section(title, h("p", { class: "small" }, t("statistics-empty")));

  /** @param {Choices} changes */
  const show = (changes) => Object.assign(choices, changes) && rebuildPanel(state);
  /** @type {[(typeof FILTERS)[number], string][]} */
  const options = FILTERS.map((name) => [name, t(`statistics-${name}`)]);
  const filter = radios({
    name: "outcome",
    label: title,
    options,
    chosen: only ?? "all",
    choose: (name) => show({ only: name === "all" ? undefined : name, rows: undefined }),
  });
  const unlisted = (only ? overview.statistics[only] : overview.played) - total;
  const more = () => show({ rows: count + ROWS_AT_A_TIME });
  /** @type {Open} */
  const open = (game, request) => askAndOpen(state, overview, choices, game, request);
  return section(
    title,
    filter,
    h("p", { class: "small" }, t(total > 0 ? "statistics-recent-key" : "statistics-no-such")),
    h("div", { class: "rows outcomes" }, ...games.flatMap((game) => rowsOf(state, game, open))),
    total > games.length
      ? button(t("statistics-more"), more, { "data-do": "more" })
      : unlisted > 0 && h("p", { class: "small" }, t("statistics-unlisted", { games: unlisted })),
  );
}

/** @type {(played: TrySummary, accuracy?: number | null) => string} */
function score({ moves, elapsedMs }, accuracy) {
  const values = { moves, time: duration(elapsedMs) };
  return typeof accuracy === "number"
    ? t("outcome-score-reviewed", { ...values, accuracy })
    : t("outcome-score", values);
}

/**
 * An old save may have no date, and an edited backup one that no calendar has.
 * @param {TrySummary} played
 */
const dateOf = ({ playedAt }) =>
  playedAt === null || Number.isNaN(new Date(playedAt).getTime()) ? "" : shortDate(playedAt);

/**
 * @param {State} state
 * @param {RecentGame} game
 * @param {Open} open
 */
function rowsOf(state, game, open) {
  const { id, deal, outcome, canResume } = game;
  const ending = t(outcome === "won" && game.peeked ? "outcome-peeked" : `outcome-${outcome}`);
  const points = game.points !== null && pointsIn(deal.vegas ? "vegas" : "standard")(game.points);
  const result = points ? t("outcome-points", { outcome: ending, points }) : ending;
  const attributes = {
    "data-do": canResume ? "resume" : "replay",
    "data-won": outcome === "won",
    "data-lost": outcome === "lost",
    title: t(canResume ? "statistics-resume" : "statistics-replay"),
  };
  const act = () => open(game, { command: canResume ? "resume_game" : "deal_again", id });
  const entry = row(icon(ICONS[outcome]), [result, score(game, game.accuracy)], act, attributes);
  entry.append(" ", caption([dateOf(game), t("deal-title", { deal })]));
  const look = leaving(state, () => review(state, { command: "review", id }));
  const graph = iconButton("graph", t("action-review.full"), look, {
    "data-do": "review",
    disabled: !game.canReview,
  });
  return [h("div", { class: "outcome" }, entry, graph), earlierTries(game, open)];
}

/** @type {(game: RecentGame, open: Open) => HTMLElement | false} */
function earlierTries(game, open) {
  const rows = game.earlier.map((played, index) => {
    const request = /** @type {const} */ ({
      command: "resume_game",
      id: game.id,
      earlier: index + 1,
    });
    const act = () => open(game, request);
    const attributes = { "data-do": "resume-try", title: t("statistics-resume") };
    return row(icon("restart"), [score(played), dateOf(played)], act, attributes);
  });
  const summary = h("summary", {}, t("outcome-earlier", { tries: rows.length }));
  return rows.length > 0 && h("details", { class: "tries" }, summary, ...rows);
}

/**
 * Asks first if that would give up a game in progress. One that was only looked at is left as it was.
 * @param {State} state
 * @param {Overview} overview
 * @param {Choices} choices
 * @param {RecentGame} chosen
 * @param {Request} request
 */
function askAndOpen(state, { game, regular }, choices, { id, deal }, request) {
  const act = leaving(state, () => run(state, request));
  if (!regular || regular.isResumed || regular.id === id || deal.day) return act();
  // Dealing the cards that are on the table only returns to them.
  if (request.command === "deal_again" && numberOf(regular.deal) === numberOf(deal)) return act();
  return askFirst(state, {
    title: t("recent-question"),
    body: [h("p", {}, t("recent-gives-up", { game, moves: regular.moves }))],
    label: t("recent-confirm"),
    act,
    cancel: () => openPanel(state, "statistics", { back: "menu", choices }),
  });
}
