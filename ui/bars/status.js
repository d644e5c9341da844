// Which game this is, its moves and its clock.

import { iconButton } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { goToToday, togglePause } from "../core/actions.js";
import { dateOf, today, untilMidnight } from "../core/day.js";
import { numberOf } from "../core/deal-number.js";
import { byId, fill, h, setAttribute, setText } from "../core/dom.js";
import { openPanel } from "../panels/dialog.js";
import { duration, shortDate } from "../text/format.js";
import { t, withKeys } from "../text/index.js";
import { dealKind } from "../text/language.js";
import { scoreInWords } from "../text/score.js";

/** @import { State } from "../core/state.js" */
/** @import { View } from "../generated/engine" */

/** No run is longer, however much room there is. */
const WHOLE_SUIT = 13;

/** @param {State} state */
export function mountStatus(state) {
  const title = h("h1", { class: "unseen" });
  const game = gameButton(state);
  const [movesLabel, moves] = [h("dt"), h("dd", { "data-stat": "moves" })];
  const own = ownCounter(state);
  const clock = clockCounter(state, own.draw);
  const [daily, pause] = [dailyButton(state), pauseButton(state)];
  const movesCounter = h("div", { class: "counter" }, movesLabel, moves);
  const counters = h("dl", {}, own.element, movesCounter, clock.element);
  const badge = h("strong", { class: "preview-badge" });
  const standing = h("div", { class: "standing" }, counters, badge);
  fill(byId("status"), title, game.element, standing, pause.element, daily.element);
  return () => {
    setText(title, t("app-name"));
    setText(movesLabel, t("bar-moves"));
    setText(moves, String(state.view.moves));
    setText(badge, state.preview ? t("bar-preview") : "");
    for (const { draw } of [game, clock, daily, pause]) draw();
  };
}

/** @param {State} state */
function gameButton(state) {
  const longName = h("span", { class: "game-long" });
  const shortName = h("span", { class: "game-short" });
  const kind = h("span", { class: "deal-kind" });
  const dealNumber = h("span", { "data-stat": "deal" });
  const element = h(
    "button",
    { class: "game-button", "aria-haspopup": "dialog", onclick: () => openPanel(state, "games") },
    h("span", { class: "game-name" }, longName, shortName, icon("down")),
    h("span", { class: "game-deal" }, kind, " ", dealNumber),
  );
  function draw() {
    const [deal, { practice }] = [state.reviewed ?? state.view.deal, state.view];
    setAttribute(element, "title", t("bar-change-game"));
    setText(longName, t(`game-${deal.game}`));
    setText(shortName, t(`game-${deal.game}.short`));
    const date = deal.day ? shortDate(dateOf(deal.day)) : "";
    setText(
      kind,
      practice ? t("bar-practice") : t("bar-deal-kind", { kind: dealKind(deal), date }),
    );
    setText(dealNumber, numberOf(deal));
    // A daily deal goes by its date.
    const isDated = date !== "" && !practice;
    setAttribute(dealNumber, "class", isDated && "unseen");
    setAttribute(dealNumber, "aria-hidden", isDated && "true");
  }
  return { element, draw };
}

/**
 * What only some games count.
 * @param {State} state
 */
function ownCounter(state) {
  const [label, value] = [h("dt"), h("dd", { dir: "ltr" })];
  const element = h("div", { class: "counter is-own" }, label, value);
  /** @param {number} elapsedMs By the clock, which runs on between views. */
  function draw(elapsedMs) {
    const { score, table, elapsedMs: viewedAt } = state.view;
    const most = table.longestRun && Math.min(table.longestRun, WHOLE_SUIT);
    element.hidden = !score && most === null;
    setAttribute(value, "data-stat", score ? "score" : most !== null && "run");
    setAttribute(
      element,
      "title",
      score ? scoreInWords(score) : most !== null && t("why-tooLong", { most }),
    );
    setText(label, score ? t("bar-score") : t("bar-run"));
    const tens = Math.floor(elapsedMs / 10_000) - Math.floor(viewedAt / 10_000);
    const points = score?.tenSeconds
      ? Math.max(0, score.points - tens * score.tenSeconds)
      : score?.points;
    setText(value, String(points ?? most ?? ""));
  }
  return { element, draw };
}

/** @type {(state: State, onTick: (elapsedMs: number) => void) => { element: HTMLElement, draw: () => void }} */
function clockCounter(state, onTick) {
  const [label, time] = [h("dt"), h("dd", { "data-stat": "time" })];
  const element = h("div", { class: "counter is-clock" }, label, time);
  /** @type {View | undefined} The view that the clock was last set by. */
  let setBy;
  /** When the clock would have read nothing. */
  let zero = 0;
  let timer = 0;

  /** Wakes once a second, as the figure changes, and only while it can be seen to run. */
  function draw() {
    const { view } = state;
    if (view !== setBy) [setBy, zero] = [view, performance.now() - view.elapsedMs];
    const isRunning = view.clock === "running";
    const elapsed = isRunning ? performance.now() - zero : view.elapsedMs;
    setText(label, view.clock === "paused" ? t("bar-paused") : t("bar-time"));
    setText(time, duration(elapsed));
    setAttribute(element, "hidden", view.settings.hideClock);
    clearTimeout(timer);
    onTick(elapsed);
    if (isRunning && (!element.hidden || view.score?.tenSeconds))
      timer = window.setTimeout(draw, 1005 - (elapsed % 1000));
  }
  return { element, draw };
}

/**
 * It wears a dot until today's deal is won.
 * @param {State} state
 */
function dailyButton(state) {
  const element = iconButton("calendar", "", () => goToToday(state), { "data-do": "today" });
  let timer = 0;
  function draw() {
    const isWon = state.view.lastDaysWon.includes(today());
    const label = t(isWon ? "bar-today.won" : "bar-today");
    setAttribute(element, "data-waits", !isWon);
    setAttribute(element, "aria-label", label);
    setAttribute(element, "title", label);
    clearTimeout(timer);
    if (isWon) timer = window.setTimeout(draw, untilMidnight());
  }
  return { element, draw };
}

/** @param {State} state */
function pauseButton(state) {
  const element = iconButton("pause", "", () => togglePause(state), { "data-action": "pause" });
  function draw() {
    const { clock } = state.view;
    const label = clock === "paused" ? t("action-resume") : t("action-pause");
    element.disabled = clock === "idle" || state.preview !== null;
    setAttribute(element, "title", withKeys(label, "P"));
    if (element.getAttribute("aria-label") === label) return;
    fill(element, icon(clock === "paused" ? "play" : "pause")).setAttribute("aria-label", label);
  }
  return { element, draw };
}
