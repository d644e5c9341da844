// The game review, in the tray: one sentence, a graph that moves the table, and the moves that mattered.

import { closeTray, openTray } from "../coach/tray.js";
import { button, iconButton, mainButton, REPEATS, withNote } from "../controls/buttons.js";
import { fill, h, setAttribute, setText } from "../core/dom.js";
import { loadStyles } from "../core/load.js";
import { preview } from "../core/preview.js";
import { query, run } from "../core/requests.js";
import { putFirst, search } from "../core/search.js";
import { keepingPlace } from "../panels/keep-place.js";
import { announce } from "../screen-reader/announcer.js";
import { point, recommend } from "../table/marks.js";
import { firstStep } from "../text/coach.js";
import { t } from "../text/index.js";
import { createGraph, graphKey } from "./graph.js";
import { describe, inWords, momentsOf, storyOf } from "./moments.js";

/** @import { State } from "../core/state.js" */
/** @import { Answer, Job, Position, Request, ReviewView } from "../generated/engine" */
/** @import { Moment } from "./moments.js" */

/**
 * The open review.
 * @typedef {object} Open
 * @property {State} state
 * @property {AbortSignal} signal
 * @property {ReviewView} review
 * @property {Moment[]} moments
 * @property {number | null} at Where the player has gone to; `null` at the summary.
 * @property {Position} position What the table shows.
 * @property {ReturnType<typeof createGraph>} graph
 * @property {Record<"accuracy" | "story" | "detail" | "list" | "controls", HTMLElement>} parts
 */

/**
 * @param {State} state
 * @param {Request} request Says which game.
 */
export async function openReview(state, request) {
  await Promise.all([loadStyles(state, "coach"), loadStyles(state, "review")]);
  // A review opened from practice must not be mistaken for the game behind it.
  if (state.view.practice) await run(state, { command: "leave_practice" });
  const { review, job } = await query(state, request, "review");
  const position = await positionAt(state, review.moves);
  const ending = new AbortController();
  const parts = {
    accuracy: h("b", { class: "review-accuracy" }),
    story: h("div", { class: "review-story" }),
    detail: h("div", { class: "review-detail" }),
    list: h("ol", { class: "unseen", "aria-label": t("review-moments") }),
    controls: h("div", { class: "coach-controls" }),
  };
  const graph = createGraph((at) => goTo(open, at));
  /** @type {Open} */
  const open = {
    state,
    signal: ending.signal,
    review,
    moments: [],
    at: null,
    position,
    graph,
    parts,
  };
  const title = h("h2", { id: "tray-title", tabindex: -1 }, t("review-title"));
  const close = iconButton("close", t("close"), () => closeTray(state));
  const content = h(
    "div",
    { class: "review" },
    h("div", { class: "review-head" }, title, parts.accuracy, close),
    h(
      "div",
      { class: "review-words", tabindex: 0, role: "group", "aria-labelledby": "tray-title" },
      parts.story,
      parts.detail,
    ),
    graph.element,
    graphKey(),
    parts.controls,
    parts.list,
  );
  openTray(state, {
    content: [content],
    draw({ hasMoved, hasNewWords }) {
      if (hasMoved) closeTray(state);
      else if (hasNewWords) openReview(state, { command: "review_again" });
    },
    onBackToGame: () => closeTray(state),
    onClose() {
      ending.abort();
      preview(state, null);
      point(state.board, null);
    },
  });
  title.focus({ preventScroll: true });
  preview(state, position.table);
  // Not awaited: nothing waits for a search.
  workOut(open, review, job);
}

/** @type {(state: State, at: number) => Promise<Position>} */
const positionAt = async (state, at) =>
  (await query(state, { command: "review_position", at }, "position")).position;

/**
 * Draws the review each time that more of it is known.
 * @param {Open} open
 * @param {ReviewView} review
 * @param {Job | null} job
 */
async function workOut(open, review, job) {
  const { state, signal } = open;
  const told = open.parts.story.textContent;
  Object.assign(open, { review, moments: momentsOf(review) });
  open.graph.draw(review, open.moments);
  draw(open);
  if (review.story && told !== open.parts.story.textContent) announce(open.parts.story.innerText);
  if (!job) return;
  const next = await putFirst(state, nextAnswer(state, job, signal));
  if (next?.kind === "review" && !signal.aborted) await workOut(open, next.review, next.job);
}

/** @type {(state: State, job: Job, signal: AbortSignal) => Promise<Answer | null>} */
async function nextAnswer(state, job, signal) {
  const finding = await search(state, job, signal);
  if (signal.aborted) return null;
  // Another search may have cut this one short.
  const { answer } = await run(
    state,
    finding ? { command: "conclude", finding } : { command: "review_again" },
  );
  return answer;
}

/**
 * @param {Open} open
 * @param {number | null} at
 */
async function goTo(open, at) {
  const { state, review } = open;
  open.at = at;
  const moment = momentAt(open);
  // A card is shown once it has turned up, and a move before it was made.
  const position = await positionAt(state, moment.luck ? moment.at + 1 : (at ?? review.moves));
  if (open.signal.aborted || open.at !== at) return;
  open.position = position;
  preview(state, position.table);
  if (moment.mark)
    recommend(state.board, firstStep(moment.mark.better, position.table), moment.mark.played);
  else point(state.board, null);
  draw(open);
}

/** @type {(open: Open) => Moment} */
const momentAt = ({ moments, at, review }) =>
  moments.find((moment) => moment.at === at) ?? { at: at ?? review.moves };

/** @param {Open} open */
function draw(open) {
  const {
    review,
    parts,
    position: { table },
  } = open;
  const { accuracy, hindsight, story, deal } = review;
  const moment = momentAt(open);
  setText(parts.accuracy, accuracy === null ? "" : t("review-accuracy", { accuracy }));
  setAttribute(parts.story, "data-kind", story?.kind ?? "working");
  const isTold = hindsight && story?.kind !== "neverWinnable";
  fill(
    parts.story,
    h("p", {}, storyOf(review, table)),
    h(
      "p",
      { class: "review-aside" },
      isTold ? t(`hindsight-${hindsight}`) : t("win-deal", { game: deal.game, deal }),
    ),
  );
  fill(parts.detail, ...(open.at === null ? [] : describe(review, moment, table)));
  fill(parts.list, ...open.moments.map((each) => h("li", {}, inWords(review, each, table))));
  open.graph.moveTo(moment.at, inWords(review, moment, table));
  drawControls(open);
}

/**
 * They are built afresh only when they change, so that a press is not lost as the review grows.
 * @param {Open} open
 */
function drawControls(open) {
  const {
    review,
    moments,
    at,
    parts: { controls },
  } = open;
  const earlier = moments.filter((moment) => at !== null && moment.at < at).at(-1)?.at ?? null;
  const later = moments.find((moment) => at === null || moment.at > at)?.at;
  const key = String([at, earlier, later, review.mayPeek]);
  if (controls.dataset.key === key) return;
  controls.dataset.key = key;
  /** @param {number | null} to */
  const stepTo = (to) =>
    goTo(open, to).then(() => announce(open.parts[to === null ? "story" : "detail"].innerText));
  const next = () => later !== undefined && stepTo(later);
  keepingPlace(controls, () =>
    fill(
      controls,
      at !== null && iconButton("left", t("review-earlier"), () => stepTo(earlier), REPEATS),
      at === null ? peekButton(open) : tryButton(open, at),
      at === null
        ? later !== undefined && mainButton(t("review-first"), next, { "data-do": "next-moment" })
        : iconButton("right", t("review-later"), next, {
            "data-do": "next-moment",
            disabled: later === undefined,
            ...REPEATS,
          }),
    ),
  );
}

/** @param {Open} open */
function peekButton(open) {
  if (open.review.mayPeek) return null;
  const peek = async () => {
    const { review, job } = await query(open.state, { command: "peek_in_review" }, "review");
    // Work that is still under way goes on to the answer by itself.
    await workOut(open, review, open.review.story ? job : null);
  };
  return withNote(button(t("review-peek"), peek, { "data-do": "peek" }), t("review-peek.warning"));
}

/** @type {(open: Open, at: number) => HTMLElement} */
function tryButton({ state, review }, at) {
  const look = { "data-do": "practise", disabled: review.won && at === review.moves };
  const element = mainButton(t("review-try"), () => run(state, { command: "practise", at }), look);
  return withNote(element, !review.mayPeek && t("review-try.warning"));
}
