// Short messages over the foot of the table. Only their buttons take a press, so they block no card.

import { button, iconButton } from "../controls/buttons.js";
import { byId, h } from "../core/dom.js";
import { t } from "../text/index.js";

/**
 * @typedef {object} NoticeOptions
 * @property {string} [topic] A notice replaces the last one on its topic.
 * @property {boolean} [stays] It waits to be dismissed.
 * @property {boolean} [isUnderWay] It tells of work in progress, and waits to be withdrawn.
 * @property {{ label: string, act: () => unknown, name?: string }} [offer]
 * @property {() => unknown} [onDismiss]
 */

const BRIEF_MS = 2500;
const WITH_OFFER_MS = 10_000;
const READING_MS_A_LETTER = 60;

/**
 * @param {string} words
 * @param {NoticeOptions} [options]
 */
export function notify(words, { topic = "news", stays, isUnderWay, offer, onDismiss } = {}) {
  withdraw(topic);
  const dismiss = () => {
    if (notice.isConnected) withdraw(topic);
    return onDismiss?.();
  };
  const accept = () => Promise.all([dismiss(), offer?.act()]);
  const notice = h(
    "div",
    { class: "notice", "data-topic": topic, "data-under-way": isUnderWay },
    h("p", {}, words),
    offer && button(offer.label, accept, { "data-do": offer.name }),
    stays && iconButton("close", t("dismiss"), dismiss),
  );
  append(notice);
  if (stays || isUnderWay) return;
  const expire = () => (notice.matches(":focus-within") ? setTimeout(expire, BRIEF_MS) : dismiss());
  setTimeout(expire, offer ? WITH_OFFER_MS : BRIEF_MS + words.length * READING_MS_A_LETTER);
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

/** @param {string} topic */
export function withdraw(topic) {
  const notice = byId("notices").querySelector(`[data-topic="${topic}"]`);
  // The focus would fall off the page with it.
  if (notice?.matches(":focus-within")) {
    byId(notice.closest("dialog") ? "panel-title" : "table").focus({ preventScroll: true });
  }
  notice?.remove();
}
