// The recent games of one kind. An unfinished one resumes; any other is dealt again.

import { iconButton } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { review } from "../core/actions.js";
import { numberOf } from "../core/deal-number.js";
import { h } from "../core/dom.js";
import { run } from "../core/requests.js";
import { duration, shortDate } from "../text/format.js";
import { t } from "../text/index.js";
import { openPanel } from "./dialog.js";
import { askFirst, caption, leaving, row, section } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { Overview, RecentGame, Request } from "../generated/engine" */

const ICONS = /** @type {const} */ ({
  won: "tick",
  givenUp: "close",
  restarted: "restart",
  setAside: "pause",
});

/**
 * @param {State} state
 * @param {Overview} overview
 * @param {RecentGame[]} games
 */
export function recentSection(state, overview, games) {
  const rows = games.map((game) => gameRow(state, overview, game));
  return section(
    t("statistics-recent"),
    h("p", { class: "small" }, t(rows.length ? "statistics-recent-key" : "statistics-empty")),
    rows.length > 0 && h("div", { class: "rows outcomes" }, ...rows),
  );
}

/** @param {RecentGame} game */
function result({ ending, coached, isNeverWinnable }) {
  if (ending === "won" && coached) return t("outcome-coached");
  return t(isNeverWinnable ? "outcome-never-winnable" : `outcome-${ending}`);
}

/**
 * @param {State} state
 * @param {Overview} overview
 * @param {RecentGame} game
 */
function gameRow(state, overview, game) {
  const { deal, ending, moves, elapsedMs, leftAt, accuracy, canResume } = game;
  const score = { moves, time: duration(elapsedMs) };
  const lines = [
    result(game),
    accuracy === null
      ? t("outcome-score", score)
      : t("outcome-score-reviewed", { ...score, accuracy }),
  ];
  const attributes = {
    "data-do": canResume ? "resume" : "replay",
    "data-won": ending === "won",
    "data-lost": ending === "givenUp" && !game.isNeverWinnable,
    title: t(canResume ? "statistics-resume" : "statistics-replay"),
  };
  const entry = row(icon(ICONS[ending]), lines, () => open(state, overview, game), attributes);
  // A date that no calendar has can only come from an edited backup.
  const when = Number.isNaN(new Date(leftAt).getTime()) ? "" : shortDate(leftAt);
  entry.append(" ", caption([when, t("deal-title", { deal })]));
  const request = /** @type {const} */ ({
    command: "review",
    game: deal.game,
    id: game.id ?? undefined,
  });
  const act = leaving(state, () => review(state, request));
  const look = { "data-do": "review", disabled: !game.canReview };
  return h(
    "div",
    { class: "outcome" },
    entry,
    iconButton("graph", t("action-review.full"), act, look),
  );
}

/**
 * Asks first if that would give up a game which the player cannot see.
 * @param {State} state
 * @param {Overview} overview
 * @param {RecentGame} chosen
 */
function open(state, { game, regular }, { id, deal, canResume }) {
  /** @type {Request} */
  const request =
    canResume && id !== null
      ? { command: "resume_game", game, id }
      : deal.day
        ? { command: "open", game, day: deal.day }
        : { command: "open", game, deal: numberOf(deal) };
  const act = leaving(state, () => run(state, request));
  const { view } = state;
  const isInSight = view.deal.game === game && !view.deal.day && !view.practice;
  if (!regular || isInSight || deal.day || numberOf(regular.deal) === numberOf(deal)) return act();
  return askFirst(state, {
    title: t("recent-question"),
    body: [h("p", {}, t("recent-gives-up", { game, moves: regular.moves }))],
    label: t("recent-confirm"),
    act,
    cancel: () => openPanel(state, "statistics", { back: "menu", choices: { game } }),
  });
}
