// The part of the tray where the coach answers.

import { announce } from "../chrome/announcer.js";
import { byId, fill, h, setAttribute } from "../dom.js";

/** @import { Child } from "../dom.js" */

const words = h("div", { class: "coach-words", tabindex: 0 });
const controls = h("div", { class: "coach-controls" });
export const speech = h("div", { class: "coach-speech" }, words, controls);

/**
 * @param {...Child} sentences
 */
export function setWords(...sentences) {
  fill(words, ...sentences.map((sentence) => sentence && h("p", {}, sentence)));
}

/**
 * Replaces the answer. A keyboard that was on the old one's controls lands on the new one's.
 * @param {string} kind
 * @param {Child[]} sentences
 * @param {Child[]} [offers]
 */
export function say(kind, sentences, offers = []) {
  const hadFocus = speech.contains(document.activeElement);
  setAttribute(speech, "data-says", kind);
  setWords(...sentences);
  fill(controls, ...offers);
  if (!byId("tray").hidden && kind !== "thinking") announce(words.innerText);
  const first = kind === "thinking" ? null : controls.querySelector("button");
  if (hadFocus) (first ?? words).focus({ preventScroll: true });
}
