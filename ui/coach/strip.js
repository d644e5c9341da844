// The strip under the table. It tells of practice and of a puzzle, and covers no card.

import { button, iconButton } from "../controls/buttons.js";
import { leavePractice, review } from "../core/actions.js";
import { whileBusy } from "../core/busy.js";
import { byId, fill, h, setAttribute } from "../core/dom.js";
import { findAnswer } from "../core/questions.js";
import { putFirst, withRetry } from "../core/search.js";
import { announce } from "../screen-reader/announcer.js";
import { focusTable } from "../table/cursor.js";
import { verdict, whyDead } from "../text/coach.js";
import { chance } from "../text/chance.js";
import { sentences, t } from "../text/index.js";
import { pointAtPuzzle, puzzleOffers, puzzleWords } from "./puzzle.js";

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/state.js" */
/** @import { PracticeView } from "../generated/engine" */

/** @typedef {{ title: string, words: string, offers: Child[], close?: Child }} Telling */

/** @param {State} state */
function whatToTell({ view: { practice, win }, tellsOfDeadGame, preview }) {
  if (preview || !practice) return null;
  if (!practice.puzzle && win) return "wonPractice";
  return practice.puzzle?.standing ?? (tellsOfDeadGame ? "deadPractice" : "practice");
}

/** @param {State} state */
export function mount(state) {
  const strip = byId("strip");
  let [told, weighedAt, pointedAt] = ["", "", ""];
  return () => {
    const [kind, { practice, position }] = [whatToTell(state), state.view];
    const place = `${position} ${kind}`;
    if (practice?.isWeighing && weighedAt !== place) {
      weighedAt = place;
      whileBusy(state, weighAttempt(state));
    }
    if (kind && practice?.puzzle && pointedAt !== place) {
      pointedAt = place;
      pointAtPuzzle(state, practice.puzzle);
    }
    const key = JSON.stringify([kind, kind && practice, document.documentElement.lang]);
    // The last words stay while a move is weighed, so that the table does not jump twice.
    if (key === told || (kind && practice?.isWeighing && !strip.hidden)) return;
    told = key;
    const hadFocus = strip.contains(document.activeElement);
    setAttribute(strip, "data-tells", kind);
    strip.hidden = !kind;
    if (hadFocus) focusTable(state.board);
    if (!kind || !practice) return void fill(strip);

    const { title, words, offers, close } = ofPractice(state, practice);
    fill(
      strip,
      h("p", { id: "strip-words" }, h("strong", {}, title), " ", words),
      h("div", { class: "buttons" }, ...offers),
      close,
    );
    announce(sentences(title, words));
  };
}

/** @param {State} state */
function weighAttempt(state) {
  const { position } = state.view;
  return withRetry(async () => {
    // Another search may cut this one short.
    while (state.view.position === position && state.view.practice?.isWeighing) {
      await putFirst(state, findAnswer(state, { command: "weigh_attempt" }));
    }
  });
}

/** @type {(state: State, practice: PracticeView) => Telling} */
function ofPractice(state, { from, puzzle, weighed, replaces }) {
  const leave = () => leavePractice(state);
  const back = { "data-do": "leave-practice" };
  if (puzzle) {
    return {
      title: t(`puzzle-${puzzle.standing === "answered" ? "open" : puzzle.standing}`),
      words: puzzleWords(state, puzzle, weighed),
      offers: puzzleOffers(state, puzzle),
      close: iconButton("close", t("back-to-game"), leave, back),
    };
  }
  const compared =
    weighed &&
    sentences(
      verdict(weighed, state.view.table),
      replaces !== null && t("practice-was", { chance: chance(replaces, state.view.table) }),
    );
  const ending = state.view.win
    ? t("practice-won")
    : state.tellsOfDeadGame && whyDead(state.view.table);
  const toReview = () => review(state, { command: "review_again" }, from);
  return {
    title: t("practice-title"),
    words: ending || compared || t("practice-terms"),
    offers: [
      button(t("practice-back-to-review"), toReview, { "data-do": "review" }),
      button(t("back-to-game"), leave, back),
    ],
  };
}
