// Short messages over the foot of the table, one at a time. Only their buttons take a press.

import { button, iconButton } from "../controls/buttons.js";
import { byId, h } from "../core/dom.js";
import { t } from "../text/index.js";

/** @import { Child } from "../core/dom.js" */

/** The most useful first: answers to what was just done, then the game, then what can wait. */
const TOPICS = /** @type {const} */ ([
  "picking",
  "failure",
  "preview",
  "news",
  "damage",
  "link",
  "challenge",
  "replaced",
  "risk",
  "dead",
  "welcome",
  "introduction",
  "tip",
]);

/** @typedef {(typeof TOPICS)[number]} Topic */
/**
 * @typedef {object} NoticeOptions
 * @property {Topic} [topic] A notice replaces the last one on its topic.
 * @property {boolean} [stays] It waits to be dismissed.
 * @property {boolean} [isUnderWay] It tells of work in progress, and waits to be withdrawn.
 * @property {{ label: string, act: () => unknown, name?: string }} [offer] It also dismisses.
 * @property {Child[]} [choices] Buttons under the words.
 * @property {string} [title]
 * @property {() => unknown} [onDismiss]
 */

const BRIEF_MS = 2500;
const WITH_OFFER_MS = 10_000;
const READING_MS_A_LETTER = 60;

/**
 * @param {string} words
 * @param {NoticeOptions} [options]
 */
export function notify(words, options = {}) {
  const { topic = "news", stays, isUnderWay, offer, choices, title, onDismiss } = options;
  const dismiss = () => {
    if (notice.isConnected) withdraw(topic);
    return onDismiss?.();
  };
  const accept = () => Promise.all([dismiss(), offer?.act()]);
  const notice = h(
    "div",
    { class: "notice", "data-topic": topic, "data-under-way": isUnderWay },
    h("p", {}, title && h("strong", {}, title, " "), words),
    offer && button(offer.label, accept, { "data-do": offer.name }),
    !isUnderWay && iconButton("close", t("dismiss"), dismiss),
    choices && h("div", { class: "buttons" }, ...choices),
  );
  const expire = () => (notice.matches(":focus-within") ? setTimeout(expire, BRIEF_MS) : dismiss());
  const lasts = offer ? WITH_OFFER_MS : BRIEF_MS + words.length * READING_MS_A_LETTER;
  // Its time runs from when its turn comes.
  const startTime = () => stays || isUnderWay || setTimeout(expire, lasts);
  notice.addEventListener("shown", startTime, { once: true });
  remove(topic);
  append(notice);
  showMostUseful();
}

/** @param {Topic} topic */
export function withdraw(topic) {
  remove(topic);
  showMostUseful();
}

/** @param {Topic} topic */
export const noticeOn = (topic) => byId("notices").querySelector(`[data-topic="${topic}"]`);

/** The styles hold some back while a panel, a preview, the coach or a celebration is showing. */
export function showMostUseful() {
  const notices = TOPICS.flatMap((topic) => noticeOn(topic) ?? []);
  const first = notices.find((notice) => getComputedStyle(notice).display !== "none");
  for (const notice of notices) notice.classList.toggle("is-waiting", notice !== first);
  first?.dispatchEvent(new Event("shown"));
}

/**
 * In a panel a notice takes room from the foot, so what was there is scrolled back into view.
 * @param {HTMLElement} notice
 */
function append(notice) {
  const body = document.getElementById("panel-body");
  const height = body?.clientHeight ?? 0;
  byId("notices").append(notice);
  body?.scrollBy(0, height - body.clientHeight);
}

/** @param {Topic} topic */
function remove(topic) {
  const notice = noticeOn(topic);
  // The focus would fall off the page with it.
  if (notice?.matches(":focus-within")) {
    byId(notice.closest("dialog") ? "panel-title" : "table").focus({ preventScroll: true });
  }
  notice?.remove();
}
