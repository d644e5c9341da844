// The win panel. It waits for the celebration, and is not modal, so the toolbar works around it.

import { button, iconButton, mainButton } from "../controls/buttons.js";
import { share, shareLabel } from "../controls/clipboard.js";
import { onwards, restart, review } from "../core/actions.js";
import { whileBusy } from "../core/busy.js";
import { byId, h, setText } from "../core/dom.js";
import { loadPart } from "../core/load.js";
import { findAnswer } from "../core/questions.js";
import { putFirst, whenFree, withRetry } from "../core/search.js";
import { focusTable } from "../table/cursor.js";
import { duration, number, signed } from "../text/format.js";
import { t } from "../text/index.js";
import { pointsIn } from "../text/score.js";
import { adviserPlayed, resultToShare } from "../text/win.js";
import { celebrateOnLanding } from "./celebrating.js";

/** @import { Change, State } from "../core/state.js" */
/** @import { Win } from "../generated/engine" */

/**
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountWin(state) {
  /** @type {HTMLElement | null} */
  let shown = null;
  const accuracy = h("p", { class: "win-accuracy" });
  return ({ hasMoved, hasNewWords, events }) => {
    const points = state.view.win?.accuracy ?? null;
    setText(accuracy, points === null ? "" : t("review-accuracy", { accuracy: points }));
    if (!hasMoved && !hasNewWords) return;
    const isFresh = hasMoved && events.some(({ kind }) => kind === "won");
    if (isFresh) celebrateOnLanding(state);
    const hadFocus = shown?.contains(document.activeElement);
    shown?.remove();
    const { win, practice } = state.view;
    // Practice sets no record, and has its own way back.
    shown = win && !practice ? winPanel(state, win, accuracy) : null;
    if (!shown) return hadFocus && focusTable(state.board);
    byId("table").before(shown);
    if (isFresh && !state.panel) shown.focus({ preventScroll: true });
  };
}

/**
 * @param {boolean} isRecord
 * @param {"time" | "moves" | "score"} name
 * @param {{ value: number, best: number | null, toBeat?: number }} figures
 * @param {(value: number) => string} format
 */
function figure(isRecord, name, { value, best, toBeat }, format) {
  const note = isRecord
    ? h("dd", { class: "win-record", "data-record": name }, t("win-record"))
    : best !== null && h("dd", { class: "win-best" }, t("win-best", { value: format(best) }));
  const rival =
    toBeat !== undefined &&
    h(
      "dd",
      { class: value < toBeat ? "win-record" : "win-best", "data-to-beat": name },
      t(value < toBeat ? "win-beats" : "win-to-beat", { value: format(toBeat) }),
    );
  const shown = h("dd", { class: "win-value" }, format(value));
  return h("div", {}, h("dt", {}, t(`bar-${name}`)), shown, note, rival);
}

/**
 * @param {State} state
 * @param {Win} win
 * @param {HTMLElement} accuracy It is filled in when the game has been reviewed.
 */
function winPanel(state, win, accuracy) {
  const { host, view } = state;
  const comparison = h("span", {}, t("win-comparing"));
  withRetry(() => compare(state, comparison));
  const isFirstWin = !view.firstWin || view.firstWin.elapsedMs === view.elapsedMs;
  const result = resultToShare(
    host,
    view.deal,
    view.firstWin ?? view,
    isFirstWin ? view.score : null,
  );
  const { toBeat, score } = view;
  const time = {
    value: view.elapsedMs,
    best: win.bestTimeMs,
    toBeat: toBeat ? toBeat.seconds * 1000 : undefined,
  };
  const moves = { value: view.moves, best: win.fewestMoves, toBeat: toBeat?.moves };
  const noRecord = view.peeked
    ? t("win-peeked")
    : "deck" in view.deal
      ? t("deck-no-record")
      : win.led && t("win-led");
  const next = onwards(state);
  const streak = view.deal.day && h("div", { class: "win-streak" });
  if (streak)
    whileBusy(
      state,
      loadPart(state, "streak").then(({ drawStreak }) => drawStreak(state, streak)),
    );
  return h(
    "section",
    { class: "win", "data-result": "won", "aria-labelledby": "win-title", tabindex: -1 },
    h("h2", { id: "win-title" }, t("win-title")),
    h("p", { class: "win-deal" }, t("win-deal", { game: view.deal.game, deal: view.deal })),
    h(
      "dl",
      {},
      !view.settings.hideClock && figure(win.records.time, "time", time, duration),
      figure(win.records.moves, "moves", moves, number),
      score &&
        figure(
          score.isRecord,
          "score",
          { value: score.points, best: score.best },
          pointsIn(score.scoring),
        ),
    ),
    typeof score?.total === "number" &&
      h("p", {}, t("score-total", { points: signed(score.total) })),
    accuracy,
    streak,
    h("p", { class: "win-note" }, comparison, noRecord && ` ${noRecord}`),
    h(
      "div",
      { class: "buttons" },
      mainButton(next.label, next.act),
      button(t("win-play-again"), () => restart(state)),
      iconButton(host.share ? "share" : "copy", shareLabel(host), () => share(host, result), {
        "data-do": "copy-result",
      }),
      button(t("action-review.full"), () => review(state), { "data-do": "review" }),
    ),
  );
}

/**
 * Waits for the last card to land, so that the search costs the cascade no frames.
 * @param {State} state
 * @param {HTMLElement} line
 */
async function compare(state, line) {
  await state.board.deck.landed();
  // A question from the player cuts this one short, so it is put again.
  while (await whenFree(state).then(() => line.isConnected)) {
    // The rival sees no more than the player did.
    const answer = await putFirst(state, findAnswer(state, { command: "challenge_adviser" }));
    if (answer?.kind === "adviserPlayed") {
      return setText(line, adviserPlayed(state.view.moves, answer.moves));
    }
  }
}
