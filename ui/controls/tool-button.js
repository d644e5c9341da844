// A button of the toolbar's kind: an icon over a word.

import { fill, h, setAttribute, setText } from "../core/dom.js";
import { withKeys } from "../text/index.js";
import { icon } from "./icons.js";

/** @import { Attributes } from "../core/dom.js" */
/** @import { Icon } from "./icons.js" */

/**
 * @typedef {object} Look
 * @property {Icon} icon
 * @property {string} label
 * @property {string} [inFull] Its name, where the label is cut short.
 * @property {string} [keys]
 */

/**
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function createTool(act, attributes) {
  const caption = h("span", { class: "tool-label" });
  const element = h("button", { class: "tool", onclick: () => act(), ...attributes });
  /** @type {Icon | undefined} */
  let worn;

  /** @param {Look} look */
  function wear({ icon: name, label, inFull, keys }) {
    if (name !== worn) fill(element, icon((worn = name)), caption);
    setText(caption, label);
    setAttribute(element, "aria-label", inFull);
    setAttribute(element, "title", keys && withKeys(inFull ?? label, keys));
  }
  return { element, wear };
}
