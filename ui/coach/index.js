// The coach's tray: advice, why not another move, the timeline, and the door to the questions that peek.

import { iconButton, mainButton } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { h, setAttribute } from "../core/dom.js";
import { loadStyles } from "../core/load.js";
import { preview } from "../core/preview.js";
import { isFailedSearch } from "../core/search.js";
import { point } from "../table/marks.js";
import { t } from "../text/index.js";
import { advise } from "./advice.js";
import { offerPeeks, PEEKS } from "./questions.js";
import { scrub } from "./scrubber.js";
import { Speech } from "./speech.js";
import { closeTray, openTray } from "./tray.js";
import { whyNot } from "./why-not.js";

/** @import { Change, State } from "../core/state.js" */
/** @import { Talk, Topic } from "./speech.js" */

/**
 * The open tray.
 * @typedef {object} Coach
 * @property {State} state
 * @property {Speech} speech
 * @property {HTMLButtonElement[]} tabs
 * @property {Tab} tab
 * @property {{ topic: Topic, ending: AbortController } | null} answering
 */
/** @typedef {(typeof TABS)[number][0]} Tab */

const TABS = /** @type {const} */ ([
  ["advice", "coach"],
  ["whyNot", "question"],
  ["timeline", "clock"],
  ["peek", "search"],
]);

/** @type {Record<Topic, (talk: Talk) => Promise<unknown>>} */
const ANSWERS = {
  advice: advise,
  whyNot,
  timeline: (talk) => scrub(talk, "game"),
  peek: async (talk) => offerPeeks(talk),
  ...PEEKS,
};

/**
 * @param {State} state
 * @param {Topic} first
 */
export async function openCoach(state, first) {
  await loadStyles(state, "coach");
  const { hidesNothing } = state.view.table;
  const tabs = TABS.map(([topic, name]) => {
    const title = topic === "peek" && hidesNothing ? t("ask-solution") : t(`ask-${topic}`);
    return h(
      "button",
      { "data-ask": topic, title, onclick: () => turnTo(coach, topic) },
      icon(name),
      h("span", { class: "tab-name" }, title),
    );
  });
  /** @type {Coach} */
  const coach = { state, speech: new Speech(), tabs, tab: "advice", answering: null };
  const title = h("h2", { id: "tray-title", tabindex: -1 }, t("coach-title"));
  const close = iconButton("close", t("close"), () => closeTray(state));
  const group = { class: "coach-tabs", role: "group", "aria-label": t("coach-questions") };
  openTray(state, {
    content: [
      h("div", { class: "coach-head" }, title, close),
      coach.speech.element,
      h("div", group, ...tabs),
    ],
    draw: (change) => follow(coach, change),
    onBackToGame: () => turnTo(coach, null),
    onClose: () => stopAnswering(coach),
  });
  title.focus({ preventScroll: true });
  // Not awaited: nothing waits for a search.
  turnTo(coach, first);
}

/** @param {Coach} coach */
function stopAnswering(coach) {
  const { state, answering } = coach;
  if (!answering) return;
  answering.ending.abort();
  coach.answering = null;
  preview(state, null);
  point(state.board, null);
}

/**
 * @param {Coach} coach
 * @param {Topic | null} topic With `null` the coach falls quiet, at the door if it was behind it.
 * @returns {Promise<void>}
 */
async function turnTo(coach, topic) {
  const { state, speech, tabs } = coach;
  stopAnswering(coach);
  topic ??= coach.tab === "peek" ? "peek" : null;
  coach.tab = TABS.find(([own]) => own === (topic ?? "advice"))?.[0] ?? "peek";
  TABS.forEach(([own], i) => setAttribute(tabs[i], "aria-current", own === coach.tab && "true"));
  if (!topic) {
    return speech.say(
      "quiet",
      [t("advice-terms")],
      [mainButton(t("advice-ask"), () => turnTo(coach, "advice"))],
    );
  }
  const ending = new AbortController();
  coach.answering = { topic, ending };
  const { signal } = ending;
  /** @param {unknown} thrown */
  function fail(thrown) {
    if (!isFailedSearch(thrown)) throw thrown;
    const retry = mainButton(t("trouble-retry"), () => turnTo(coach, topic), {
      "data-do": "retry",
    });
    if (!signal.aborted) speech.say("failed", [t("trouble-searchFailed")], [retry]);
    return null;
  }
  await ANSWERS[topic]({
    state,
    speech,
    signal,
    fail,
    turnTo: (next) => turnTo(coach, next),
  }).catch(fail);
}

/**
 * @param {Coach} coach
 * @param {Change} change
 */
function follow(coach, { before, hasMoved, hasNewWords, events }) {
  const hasNewTabs = before?.table.hidesNothing !== coach.state.view.table.hidesNothing;
  if (hasNewWords || hasNewTabs) return void openCoach(coach.state, coach.tab);
  if (!hasMoved) return;
  if (events.some(({ kind }) => kind === "won")) return closeTray(coach.state);
  // A winning move follows the player from move to move, but never into a game that has not asked.
  const isSameGame = events.some(({ kind }) => kind === "moved" || kind === "drew");
  if (coach.answering?.topic === "winningMove" && isSameGame) turnTo(coach, "winningMove");
  else turnTo(coach, coach.tab === "peek" ? "peek" : "advice");
}
