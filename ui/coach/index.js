// The coach's tray: its questions, and which of them is being answered.

import { iconButton } from "../chrome/controls.js";
import { icon } from "../chrome/icons.js";
import { closeTray, isTrayOpen, openTray } from "../chrome/tray.js";
import { h, loadStyles, setAttribute } from "../dom.js";
import { onReply, view } from "../session.js";
import { onReturn, preview } from "../table/index.js";
import { point } from "../table/marks.js";
import { coach as words } from "../text/coach.js";
import * as text from "../text/index.js";
import { ANSWERS } from "./questions.js";
import { stopSearch } from "./search.js";
import { say, speech } from "./speech.js";

/** @import { Icon } from "../chrome/icons.js" */
/** @import { Topic } from "./questions.js" */

/** @type {[Topic, Icon][]} */
const TOPICS = [
  ["canWin", "question"],
  ["winningMove", "tick"],
  ["mistake", "search"],
  ["watch", "play"],
  ["timeline", "clock"],
];

/** @type {{ topic: Topic, ending: AbortController } | null} */
let talk = null;

const questions = TOPICS.map(([topic, name]) =>
  h("button", { "data-ask": topic, onclick: () => turnTo(topic) }, icon(name), words[topic]),
);
const title = h("h2", { id: "tray-title", tabindex: -1 }, words.title);
const content = [
  h("div", { class: "coach-head" }, title, iconButton("close", text.notices.close, closeTray)),
  speech,
  h(
    "div",
    { class: "coach-questions", role: "group", "aria-label": words.questionsLabel },
    ...questions,
  ),
];

export async function toggle() {
  if (!closeTray()) await open(null);
}

/** @param {Topic | null} topic */
export async function open(topic) {
  await loadStyles("coach");
  openTray(content, endTalk);
  title.focus({ preventScroll: true });
  // Not awaited: nothing waits for a search.
  turnTo(topic);
}

function endTalk() {
  if (!talk) return;
  talk.ending.abort();
  talk = null;
  if (!view.win) stopSearch();
  preview(null);
  point(null);
}

/** @param {Topic | null} topic */
async function turnTo(topic) {
  endTalk();
  TOPICS.forEach(([own], i) => {
    questions[i].disabled = view.win !== null && own !== "watch" && own !== "timeline";
    setAttribute(questions[i], "aria-current", own === topic && "true");
  });
  if (!topic) {
    const terms = `${words.peeks} ${view.coached ? words.isMarked : words.willMark}`;
    return say("ready", [view.win ? words.isWon : terms]);
  }
  talk = { topic, ending: new AbortController() };
  await ANSWERS[topic]({ signal: talk.ending.signal, turnTo });
}

onReturn(() => talk && turnTo(null));

onReply(({ events }, before) => {
  if (!isTrayOpen() || view.position === before?.position) return;
  if (events.some(({ kind }) => kind === "won")) return closeTray();
  // Advice follows the player from move to move, but never into a game that has not asked for it.
  const isSameGame = events.some(({ kind }) => kind === "moved" || kind === "drew");
  if (talk?.topic === "winningMove" && isSameGame) turnTo("winningMove");
  else if (talk || !isSameGame) turnTo(null);
});
