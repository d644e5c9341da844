// The game review, in the tray: one sentence, a graph that moves the table, and the moves that mattered.

import { closeTray, openTray } from "../coach/tray.js";
import { iconButton, mainButton, REPEATS } from "../controls/buttons.js";
import { fill, h, setAttribute, setText } from "../core/dom.js";
import { loadStyles } from "../core/load.js";
import { preview } from "../core/preview.js";
import { query, run } from "../core/requests.js";
import { isFailedSearch, putFirst, search } from "../core/search.js";
import { keepingPlace } from "../panels/keep-place.js";
import { announce } from "../screen-reader/announcer.js";
import { point, recommend } from "../table/marks.js";
import { firstStep } from "../text/coach.js";
import { sentences, t } from "../text/index.js";
import { createGraph, graphKey } from "./graph.js";
import { describe, headline, headlineAt, inWords, momentsOf, summary } from "./moments.js";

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
 * @property {number | null} at Where the table is; `null` at the end, until there is a moment to show.
 * @property {Position} position What the table shows.
 * @property {ReturnType<typeof createGraph>} graph
 * @property {Record<"accuracy" | "story" | "detail" | "aside" | "list" | "controls", HTMLElement>} parts
 */

/**
 * @param {State} state
 * @param {Request} request Says which game.
 * @param {number} [at] The place to open at, where the player had been.
 */
export async function openReview(state, request, at) {
  await Promise.all([loadStyles(state, "coach"), loadStyles(state, "review")]);
  // A review opened from practice must not be mistaken for the game behind it.
  if (state.view.practice) await run(state, { command: "leave_practice" });
  const { review, job } = await query(state, request, "review");
  const position = await positionAt(state, review.moves);
  const ending = new AbortController();
  const parts = {
    accuracy: h("b", { class: "review-accuracy" }),
    story: h("p", { class: "review-story" }),
    detail: h("div", { class: "review-detail" }),
    aside: h("p", { class: "review-aside" }),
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
      parts.aside,
    ),
    graph.element,
    graphKey(position.table.hidesNothing),
    parts.controls,
    parts.list,
  );
  openTray(state, {
    content: [content],
    draw({ hasMoved, hasNewWords }) {
      if (hasMoved) closeTray(state);
      else if (hasNewWords) openReview(state, { command: "review_again" }, open.at ?? undefined);
    },
    onBackToGame: () => closeTray(state),
    onClose() {
      ending.abort();
      state.reviewed = null;
      preview(state, null);
      point(state.board, null);
    },
  });
  title.focus({ preventScroll: true });
  state.reviewed = review.deal;
  open.moments = momentsOf(review);
  await goTo(open, at ?? headlineAt(review));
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
  const isNewlyTold = review.story && (!open.review.story || open.review === review);
  Object.assign(open, { review, moments: momentsOf(review) });
  open.graph.draw(review, open.moments);
  if (isNewlyTold && open.at === null) await goTo(open, headlineAt(review));
  else draw(open);
  if (isNewlyTold) announce(sentences(headline(review), summary(review)));
  if (!job) return;
  try {
    const next = await putFirst(state, nextAnswer(state, job, signal));
    if (next?.kind === "review" && !signal.aborted) await workOut(open, next.review, next.job);
  } catch (thrown) {
    if (!isFailedSearch(thrown)) throw thrown;
    offerRetry(open, () => workOut(open, review, job));
  }
}

/** @type {(open: Open, retry: () => unknown) => void} */
function offerRetry({ parts: { story, controls } }, retry) {
  announce(fill(story, t("trouble-searchFailed")).innerText);
  story.hidden = false;
  fill(controls, mainButton(t("trouble-retry"), retry, { "data-do": "retry" })).dataset.key = "";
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
  const { better = moment.onward, played } = moment.mark?.weighed ?? {};
  if (better) recommend(state.board, firstStep(better, position.table), played);
  else if (moment.isWasted) point(state.board, null, position.next);
  else point(state.board, moment.find?.played ?? null, moment.find?.obvious);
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
  const { accuracy, story } = review;
  const moment = momentAt(open);
  const isAtHeadline = open.at === null || open.at === headlineAt(review);
  setText(parts.accuracy, accuracy === null ? "" : t("review-accuracy", { accuracy }));
  setAttribute(parts.story, "data-kind", story?.ending ?? "working");
  setText(parts.story, headline(review));
  setText(parts.aside, summary(review));
  parts.story.hidden = parts.aside.hidden = !isAtHeadline;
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
  const here = at ?? review.moves;
  const earlier = moments.filter((moment) => moment.at < here).at(-1)?.at;
  const later = moments.find((moment) => moment.at > here)?.at;
  const key = String([at, earlier, later]);
  if (controls.dataset.key === key) return;
  controls.dataset.key = key;
  /** @type {(way: "left" | "right", label: string, name: string, to?: number) => HTMLElement} */
  function stepButton(way, label, name, to) {
    const step = () => goTo(open, to ?? at).then(() => announce(open.parts.detail.innerText));
    return iconButton(way, label, step, {
      "data-do": name,
      disabled: to === undefined,
      ...REPEATS,
    });
  }
  const practise = () => run(open.state, { command: "practise", at: here });
  keepingPlace(controls, () =>
    fill(
      controls,
      stepButton("left", t("review-earlier"), "earlier-moment", earlier),
      mainButton(t("review-try"), practise, {
        "data-do": "practise",
        disabled: review.won && here === review.moves,
      }),
      stepButton("right", t("review-later"), "next-moment", later),
    ),
  );
}
