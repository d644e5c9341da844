// The strip under the table. It tells of a dead game, of practice and of a puzzle, and covers no card.

import { button, iconButton, mainButton, REPEATS } from "../controls/buttons.js";
import { leavePractice, newGame, nextPuzzle, restart, review, undo } from "../core/actions.js";
import { byId, fill, h, setAttribute } from "../core/dom.js";
import { findAnswer } from "../core/questions.js";
import { run } from "../core/requests.js";
import { putFirst } from "../core/search.js";
import { redraw } from "../core/view.js";
import { announce } from "../screen-reader/announcer.js";
import { focusTable } from "../table/cursor.js";
import { recommend } from "../table/marks.js";
import { betterMove, firstStep } from "../text/coach.js";
import { sentences, t } from "../text/index.js";

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/state.js" */
/** @import { PuzzleView } from "../generated/engine" */

/** @typedef {{ title: string, words: string, offers: Child[], close?: Child }} Telling */

/** @param {State} state */
function whatToTell({ view: { practice, win }, tellsOfDeadGame, preview }) {
  if (preview) return null;
  if (practice && !practice.puzzle && win) return "wonPractice";
  if (practice) return practice.puzzle?.standing ?? (tellsOfDeadGame ? "deadPractice" : "practice");
  return tellsOfDeadGame ? "dead" : null;
}

/** @param {State} state */
export function mount(state) {
  const strip = byId("strip");
  /** The position of the puzzle that is told of, since the next may stand the same way. */
  let toldAt = -1;
  let toldIn = "";
  return () => {
    const [kind, { practice, position }] = [whatToTell(state), state.view];
    const puzzle = practice?.puzzle;
    const { lang } = document.documentElement;
    const isTold = kind === strip.getAttribute("data-tells") && lang === toldIn;
    if (isTold && (!puzzle?.better || toldAt === position)) return;
    [toldAt, toldIn] = [position, lang];
    const hadFocus = strip.contains(document.activeElement);
    setAttribute(strip, "data-tells", kind);
    strip.hidden = !kind;
    if (hadFocus) focusTable(state.board);
    if (!kind) return void fill(strip);

    const { title, words, offers, close } = puzzle
      ? ofPuzzle(state, puzzle)
      : practice
        ? ofPractice(state)
        : ofDeadGame(state);
    fill(
      strip,
      h("p", { id: "strip-words" }, h("strong", {}, title), " ", words),
      h("div", { class: "buttons" }, ...offers),
      close,
    );
    announce(sentences(title, words));
    if (puzzle?.standing === "missed" && puzzle.better)
      recommend(state.board, firstStep(puzzle.better, state.view.table));
    if (puzzle?.standing === "answered") return judge(state);
  };
}

/** @param {State} state */
async function judge(state) {
  // Another search may cut this one short.
  while (state.view.practice?.puzzle?.standing === "answered") {
    await putFirst(state, findAnswer(state, { command: "judge_puzzle" }));
  }
}

/** @type {(state: State) => Telling} */
function ofDeadGame(state) {
  const dismiss = () => {
    state.tellsOfDeadGame = false;
    redraw(state);
  };
  return {
    title: t("dead-title"),
    words: t("dead-why"),
    offers: [
      button(t("action-undo"), () => undo(state), { "data-do": "undo", ...REPEATS }),
      button(t("action-restart"), () => restart(state)),
      button(t("action-review"), () => review(state), { "data-do": "review" }),
      mainButton(t("action-new"), () => newGame(state), { "aria-label": t("action-new.full") }),
    ],
    close: iconButton("close", t("dismiss"), dismiss),
  };
}

/** @param {State} state */
const backButton = (state) =>
  button(t("back-to-game"), () => leavePractice(state), { "data-do": "leave-practice" });

/** @type {(state: State) => Telling} */
function ofPractice(state) {
  const toReview = async () => {
    await leavePractice(state);
    await review(state, { command: "review_again" });
  };
  return {
    title: t("practice-title"),
    words: t(
      state.view.win ? "practice-won" : state.tellsOfDeadGame ? "dead-why" : "practice-terms",
    ),
    offers: [
      button(t("practice-back-to-review"), toReview, { "data-do": "review" }),
      backButton(state),
    ],
  };
}

/** @type {(state: State, puzzle: PuzzleView) => Telling} */
function ofPuzzle(state, { standing, own, better }) {
  const title = t(`puzzle-${standing}`);
  if (!better) {
    const giveUp = () => run(state, { command: "give_up_puzzle" });
    return {
      title,
      words: t(own ? "puzzle-own" : "puzzle-from-hint"),
      offers: [
        button(t("puzzle-show-answer"), giveUp, { "data-do": "show-answer" }),
        backButton(state),
      ],
    };
  }
  return {
    title,
    words: sentences(
      betterMove(better, state.view.table),
      standing === "missed" && t("puzzle-comes-back"),
    ),
    offers: [
      mainButton(t("puzzle-next"), () => nextPuzzle(state), { "data-do": "next-puzzle" }),
      backButton(state),
    ],
  };
}
