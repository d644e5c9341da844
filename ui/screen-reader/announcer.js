// Speaks to screen readers.

import { byId, h } from "../core/dom.js";

const KEPT_SENTENCES = 3;

/**
 * Each message is a new node, so that the same words twice are spoken twice.
 * @param {string} words
 */
export function announce(words) {
  if (!words) return;
  const region = byId("announcer");
  region.append(h("p", {}, words));
  if (region.childElementCount > KEPT_SENTENCES) region.firstElementChild?.remove();
}
