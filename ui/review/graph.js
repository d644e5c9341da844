// The chance across a game. A mistake is a diamond, a good find a dot, and a turn of luck is a ring.

import { fill, h, picture } from "../core/dom.js";
import { t } from "../text/index.js";

/** @import { ReviewView } from "../generated/engine" */
/** @import { Moment } from "./moments.js" */

/** @param {(at: number) => unknown} onMove Told where the player has dragged it to. */
export function createGraph(onMove) {
  const plot = h("div", { class: "review-plot", "aria-hidden": "true" });
  const cursor = h("span", { class: "review-cursor" });
  // It lies unseen over the drawing, and gives it the keys, touch and a voice.
  const slider = h("input", { type: "range", min: 0, "aria-label": t("review-graph") });
  slider.addEventListener("input", () => onMove(slider.valueAsNumber));
  const element = h("div", { class: "review-graph" }, plot, cursor, slider);

  /**
   * @param {ReviewView} review
   * @param {Moment[]} moments
   */
  function draw({ deal, chances, moves }, moments) {
    slider.setAttribute("aria-label", t(deal.vegas ? "review-graph.points" : "review-graph"));
    slider.max = String(moves);
    /** @param {number} at */
    const pointAt = (at) => `${(100 * at) / moves} ${100 - 100 * chances[at]}`;
    /** @param {Moment[]} some */
    const steps = (some) =>
      some
        .filter(({ at }) => at + 1 < chances.length)
        .map(({ at }) => `M${pointAt(at)}L${pointAt(at + 1)}`)
        .join("");
    const line = chances.map((_, at) => pointAt(at)).join("L");
    const drawing = `<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="review-grid" d="M0 0H100M0 50H100M0 100H100"/>
      ${line && `<path class="review-area" d="M0 100L${line}V100z"/><path class="review-line" d="M${line}"/>`}
      <path class="review-fall" d="${steps(moments.filter(({ mark }) => mark))}"/>
    </svg>`;
    const onTheWay = moments.filter(({ at }) => at < moves);
    const pins = onTheWay.map(({ at, mark, luck, isWasted }) => {
      const kind = mark?.weighed.grade ?? (luck ? "luck" : isWasted ? "wasted" : "find");
      const pin = h("span", { class: "review-pin", "data-kind": kind });
      const place = luck ? at + 1 : at;
      pin.style.insetInlineStart = `${(100 * place) / moves}%`;
      pin.style.top = `${100 - 100 * chances[place]}%`;
      return pin;
    });
    fill(plot, picture("review-drawing", drawing), ...pins);
  }

  /**
   * @param {number} at
   * @param {string} words
   */
  function moveTo(at, words) {
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", words);
    cursor.style.insetInlineStart = `${(100 * at) / Number(slider.max)}%`;
  }

  return { element, draw, moveTo };
}

/** @param {boolean} hidesNothing Then there is no luck, and a move can be wasted. */
export function graphKey(hidesNothing) {
  const kinds = /** @type {const} */ (["move", "find", hidesNothing ? "wasted" : "luck"]);
  const entries = kinds.map((kind) =>
    h("span", {}, h("span", { class: "review-pin", "data-kind": kind }), t(`review-key-${kind}`)),
  );
  return h("p", { class: "review-key", "aria-hidden": "true" }, ...entries);
}
