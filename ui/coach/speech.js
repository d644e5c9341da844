// The part of the tray where the coach answers.

import { button } from "../controls/buttons.js";
import { fill, h, setAttribute } from "../core/dom.js";
import { announce } from "../screen-reader/announcer.js";
import { t } from "../text/index.js";

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/state.js" */

/** @typedef {"canWin" | "winningMove" | "mistake" | "watch"} Peek */
/** @typedef {"advice" | "whyNot" | "timeline" | "peek" | Peek} Topic */
/**
 * One answer under way. The signal ends it when it is no longer wanted.
 * @typedef {object} Talk
 * @property {State} state
 * @property {Speech} speech
 * @property {AbortSignal} signal
 * @property {(topic: Topic | null) => unknown} turnTo
 * @property {(thrown: unknown) => null} fail Offers to try a failed search again.
 */

/** An answer that comes sooner than this needs no "Thinking…" before it. */
const PATIENCE_MS = 350;

/**
 * Says that the coach is thinking, if `work` keeps the player waiting.
 * @template T
 * @param {Talk} talk
 * @param {Promise<T>} work
 */
export function thinking({ speech, signal, turnTo }, work, patienceMs = PATIENCE_MS) {
  const stop = button(t("coach-stop"), () => turnTo(null));
  const say = () => signal.aborted || speech.say("thinking", [t("coach-thinking")], [stop]);
  const timer = setTimeout(say, patienceMs);
  return work.finally(() => clearTimeout(timer));
}

export class Speech {
  /** Named by its own text, or a screen reader would say nothing at this stop for Tab. */
  #words = h("div", {
    id: "coach-words",
    class: "coach-words",
    role: "group",
    "aria-labelledby": "coach-words",
    tabindex: 0,
  });
  #controls = h("div", { class: "coach-controls" });
  element = h("div", { class: "coach-speech" }, this.#words, this.#controls);

  get text() {
    return this.#words.innerText;
  }

  /** @param {...Child} sentences */
  setWords(...sentences) {
    fill(this.#words, ...sentences.map((sentence) => sentence && h("p", {}, sentence)));
  }

  /**
   * Replaces the answer. A keyboard that was on the old one's controls lands on the new one's.
   * @param {string} kind
   * @param {Child[]} sentences
   * @param {Child[]} [offers]
   */
  say(kind, sentences, offers = []) {
    const hadFocus = this.element.contains(document.activeElement);
    setAttribute(this.element, "data-says", kind);
    this.setWords(...sentences);
    fill(this.#controls, ...offers);
    if (this.element.isConnected && kind !== "thinking") announce(this.text);
    const first = kind === "thinking" ? null : this.#controls.querySelector("button");
    if (hadFocus) (first ?? this.#words).focus({ preventScroll: true });
  }
}
