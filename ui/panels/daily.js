// The daily deal: today's, the streak, and a calendar of past days.

import { button, iconButton, mainButton, REPEATS } from "../controls/buttons.js";
import { share, shareLabel } from "../controls/clipboard.js";
import { icon } from "../controls/icons.js";
import { dateOf, dayOf, isWholeMonth, today } from "../core/day.js";
import { fill, h } from "../core/dom.js";
import { query, run } from "../core/requests.js";
import { localesOf } from "../text/choose.js";
import { duration, longDate, monthAndYear, number, weekday } from "../text/format.js";
import { t } from "../text/index.js";
import { resultToShare } from "../text/win.js";
import { rebuildPanel } from "./dialog.js";
import { byGame, caption, leaving } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { Answer, Game } from "../generated/engine" */
/** @import { Choices, Panel } from "./dialog.js" */

/** @typedef {Extract<Answer, { kind: "calendar" }> & { game: Game, today: string }} Days */

/** @type {Record<string, number>} */
const DAYS_AWAY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** How soon the panel notices midnight, or a change of the clock or the time zone. */
const WATCH_MS = 1000;

/** @type {Panel} */
export const panel = async (state, choices) => ({
  title: t("menu-daily"),
  width: "narrow",
  body: await byGame(state, choices, async ({ game }) => {
    const day = today();
    const answer = await query(state, { command: "calendar", game, today: day }, "calendar");
    const days = { ...answer, game, today: day };
    const head = summary(state, days);
    followTheDate(state, day, head);
    return [head, calendar(state, days, choices)];
  }),
});

/**
 * @param {State} state
 * @param {string} day
 * @param {HTMLElement} shown
 */
function followTheDate(state, day, shown) {
  setTimeout(() => {
    if (!shown.isConnected) return;
    if (today() === day) followTheDate(state, day, shown);
    else rebuildPanel(state);
  }, WATCH_MS);
}

/** @type {(state: State, game: Game, day: string) => unknown} */
const open = (state, game, day) =>
  leaving(state, () => run(state, { command: "open", game, day }))();

/** @type {(days: Days, day: string) => "won" | "started" | null} */
const standingOf = ({ days }, day) => (days[day]?.won ? "won" : days[day] ? "started" : null);

/**
 * @param {State} state
 * @param {Days} days
 */
function summary(state, days) {
  const [{ host }, { game, streak, number }] = [state, days];
  const { won, result, inProgress } = days.days[days.today] ?? {};
  const label = t(inProgress ? "daily-continue" : won ? "daily-again" : "daily-play");
  const deal = number !== null && { game, number, day: days.today, level: null };
  const toShare = deal && result && resultToShare(host, deal, result);
  const actions = [
    toShare && button(shareLabel(host), () => share(host, toShare), { "data-do": "copy-result" }),
    (!toShare || inProgress) &&
      mainButton(label, () => open(state, game, today()), { "data-do": "play-today" }),
  ];
  const total = Object.values(days.days).filter((day) => day?.won).length;
  const lines = [
    streak === 0 && total > 0 ? t("daily-streak-over") : t("daily-streak", { days: streak }),
    t("daily-total", { days: total }),
  ];
  return h("div", { class: "daily-summary" }, caption(lines), ...actions);
}

/** From 0 for Sunday. Monday where the browser does not say. */
function firstWeekday() {
  /** @type {(Intl.Locale & { getWeekInfo?(): { firstDay: number }, weekInfo?: { firstDay: number } }) | undefined} */
  const locale = localesOf([navigator.language]).at(0);
  return ((locale?.getWeekInfo?.() ?? locale?.weekInfo)?.firstDay ?? 1) % 7;
}

/**
 * @param {State} state
 * @param {Days} days
 * @param {Choices} choices
 */
function calendar(state, days, choices) {
  const now = dateOf(days.latestDay);
  const title = h("h3", { "aria-live": "polite" });
  const grid = h("div", { class: "calendar-days", onkeydown: moveFocus });
  const earlier = iconButton("left", t("daily-earlier"), () => turn(1), REPEATS);
  const later = iconButton("right", t("daily-later"), () => turn(-1), REPEATS);

  /** @param {number} months */
  function turn(months) {
    const monthsAgo = (choices.monthsAgo = (choices.monthsAgo ?? 0) + months);
    const dateAt = (/** @type {number} */ date) =>
      new Date(now.getFullYear(), now.getMonth() - monthsAgo, date, 12);
    const blanks = (dateAt(1).getDay() - firstWeekday() + 7) % 7;
    // Always six weeks, so that the arrows stay under the finger from month to month.
    const dates = Array.from({ length: 42 }, (_, i) => dateAt(i + 1 - blanks));
    const names = dates.slice(0, 7).map((date) => h("b", { "aria-hidden": "true" }, weekday(date)));
    const isShown = (/** @type {Date} */ date) => date.getMonth() === dateAt(1).getMonth();
    fill(
      grid,
      ...names,
      ...dates.map((date) => (isShown(date) ? dayButton(state, days, date) : h("span"))),
    );
    const month = monthAndYear(dateAt(1));
    const isWhole = isWholeMonth(dateAt(1), (day) => days.days[day]?.won);
    const trophy = { class: "trophy", role: "img", "aria-label": t("daily-trophy", { month }) };
    fill(title, isWhole && h("span", trophy, icon("trophy")), month);
    if (monthsAgo === 0 && document.activeElement === later) earlier.focus();
    later.disabled = monthsAgo === 0;
  }

  turn(0);
  return h(
    "div",
    { class: "calendar" },
    h("div", { class: "calendar-head" }, earlier, title, later),
    grid,
  );
}

/**
 * @param {State} state
 * @param {Days} days
 * @param {Date} date
 */
function dayButton(state, days, date) {
  const day = dayOf(date);
  const standing = standingOf(days, day);
  const { result } = days.days[day] ?? {};
  const score =
    result && t("outcome-score", { moves: result.moves, time: duration(result.elapsedMs) });
  return button(number(date.getDate()), () => open(state, days.game, day), {
    class: "day",
    "data-day": day,
    "data-state": standing,
    "aria-label": t("daily-day", { date: longDate(date), state: standing ?? "fresh" }),
    "aria-current": day === days.today && "date",
    title: score,
    disabled: day > days.latestDay,
  });
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveFocus(event) {
  if (!(event.key in DAYS_AWAY)) return;
  event.preventDefault();
  const days = [...event.currentTarget.querySelectorAll("button")];
  const step = DAYS_AWAY[event.key];
  const isMirrored = Math.abs(step) === 1 && document.dir === "rtl";
  days[days.findIndex((day) => day === event.target) + (isMirrored ? -step : step)]?.focus();
}
