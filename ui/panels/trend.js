// A small line graph of shares from 0 to 1, the latest at its end.

import { h, picture } from "../core/dom.js";

/** With more points than this, a dot on each would only thicken the line. */
const MOST_DOTS = 30;

/**
 * @param {number[]} values
 * @param {string} label Its text form.
 * @param {(value: number) => string} format
 */
export function trend(values, label, format) {
  const last = values.length - 1;
  const points = values.map((value, i) => `${last ? (100 * i) / last : 100} ${100 - 100 * value}`);
  const dotted = values.length > MOST_DOTS ? points.slice(-1) : points;
  // A dot is a line of no length, which stays round however the drawing is stretched.
  const drawing = `<svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path class="trend-grid" d="M0 0H100M0 50H100M0 100H100"/>
    ${last ? `<path class="trend-area" d="M0 100L${points.join("L")}V100z"/>` : ""}
    <path class="trend-line" d="M${points.join("L")}"/>
    <path class="trend-dots" d="${dotted.map((point) => `M${point}h0`).join("")}"/>
  </svg>`;
  return h(
    "div",
    { class: "trend", role: "img", "aria-label": label },
    h("span", { class: "trend-scale" }, ...[1, 0.5, 0].map((mark) => h("span", {}, format(mark)))),
    picture("trend-plot", drawing),
    h("b", {}, format(values[last])),
  );
}
