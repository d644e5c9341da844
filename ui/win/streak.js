// On a daily deal's win: the streak, the week up to that day, and any trophy.

import { icon } from "../controls/icons.js";
import { dateOf, dayOf, isWholeMonth, today } from "../core/day.js";
import { fill, h } from "../core/dom.js";
import { query } from "../core/requests.js";
import { monthAndYear, number } from "../text/format.js";
import { t } from "../text/index.js";

/** @import { State } from "../core/state.js" */

const WEEK = 7;

/**
 * @param {State} state
 * @param {HTMLElement} element
 */
export async function drawStreak(state, element) {
  const { game, day } = state.view.deal;
  if (!day) return;
  const request = /** @type {const} */ ({ command: "calendar", game, today: today() });
  const { days, streak } = await query(state, request, "calendar");
  const isWon = (/** @type {string} */ day) => days[day]?.won;
  const week = Array.from({ length: WEEK }, (_, i) => {
    const date = dateOf(day);
    date.setDate(date.getDate() + i + 1 - WEEK);
    return h("span", { "data-won": isWon(dayOf(date)) }, number(date.getDate()));
  });
  const month = monthAndYear(dateOf(day));
  fill(
    element,
    h("span", { class: "win-week", "aria-hidden": "true" }, ...week),
    streak > 0 && h("b", {}, t("daily-streak", { days: streak })),
    isWholeMonth(dateOf(day), isWon) &&
      h("b", { class: "win-trophy" }, icon("trophy"), t("daily-trophy", { month })),
  );
}
