// The daily deal: today's, the streak, and a calendar of past days.

import { copy } from "../chrome/clipboard.js";
import { button, iconButton, mainButton } from "../chrome/controls.js";
import { dateOf, dayOf, today } from "../day.js";
import { fill, h, setText } from "../dom.js";
import { run, view } from "../session.js";
import * as text from "../text/index.js";
import { daily as words, menu } from "../text/panels.js";
import { byGame, caption, leaving, overview } from "./parts.js";

/** @import { Page } from "../chrome/panel.js" */
/** @import { Game, Overview } from "../engine" */

/** @type {Record<string, number>} */
const DAYS_AWAY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @returns {Promise<Page>} */
export async function page() {
  const body = byGame(await overview(), view.deal.game, (game) => [summary(game), calendar(game)]);
  return { title: menu.daily[0], width: "narrow", body };
}

/**
 * @param {Game} game
 * @param {string} day
 */
const opener = (game, day) => leaving(() => run({ command: "open_daily", game, day }));

/**
 * @param {Overview} overview
 * @param {string} day
 */
const stateOf = ({ daysWon, daily }, day) =>
  daysWon.includes(day) ? "won" : daily?.deal.day === day ? "started" : null;

/** @param {Overview} overview */
function summary(overview) {
  const { game, dailyStreak, daysWon, statistics } = overview;
  const state = stateOf(overview, today());
  const result = statistics.recent.find(({ deal, won }) => won && deal.day === today());
  const label = { won: words.again, started: words.continue, fresh: words.play }[state ?? "fresh"];
  const action = result
    ? button(text.win.copy, () => copy(text.win.summary(result)), { "data-do": "copy-result" })
    : mainButton(label, opener(game, today()), { "data-do": "play-today" });
  const streak = caption([words.streak(dailyStreak), words.total(daysWon.length)]);
  return h("div", { class: "daily-summary" }, streak, action);
}

/** From 0 for Sunday. Monday where the browser does not say. */
function firstWeekday() {
  /** @type {Intl.Locale & { getWeekInfo?(): { firstDay: number }, weekInfo?: { firstDay: number } }} */
  const locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

/** @param {Overview} overview */
function calendar(overview) {
  const now = dateOf(today());
  const title = h("h3", { "aria-live": "polite" });
  const grid = h("div", { class: "calendar-days", onkeydown: moveFocus });
  const earlier = iconButton("left", words.earlier, () => turn(1));
  const later = iconButton("right", words.later, () => turn(-1));
  let monthsAgo = 0;

  /** @param {number} months */
  function turn(months) {
    monthsAgo += months;
    const dateAt = (/** @type {number} */ date) =>
      new Date(now.getFullYear(), now.getMonth() - monthsAgo, date, 12);
    const blanks = (dateAt(1).getDay() - firstWeekday() + 7) % 7;
    // Always six weeks, so that the arrows stay under the finger from month to month.
    const dates = Array.from({ length: 42 }, (_, i) => dateAt(i + 1 - blanks));
    const names = dates
      .slice(0, 7)
      .map((date) => h("b", { "aria-hidden": "true" }, text.weekday(date)));
    const isShown = (/** @type {Date} */ date) => date.getMonth() === dateAt(1).getMonth();
    fill(
      grid,
      ...names,
      ...dates.map((date) => (isShown(date) ? dayButton(overview, date) : h("span"))),
    );
    setText(title, text.monthAndYear(dateAt(1)));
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
 * @param {Overview} overview
 * @param {Date} date
 */
function dayButton(overview, date) {
  const day = dayOf(date);
  const state = stateOf(overview, day);
  return button(text.number(date.getDate()), opener(overview.game, day), {
    class: "day",
    "data-day": day,
    "data-state": state,
    "aria-label": words.day(text.longDate(date), state),
    "aria-current": day === today() && "date",
    disabled: day > today(),
  });
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveFocus(event) {
  if (!(event.key in DAYS_AWAY)) return;
  event.preventDefault();
  const days = [...event.currentTarget.querySelectorAll("button")];
  days[days.findIndex((day) => day === event.target) + DAYS_AWAY[event.key]]?.focus();
}
