// The buttons that the bars, the panels and the coach are made of.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** @import { Attributes } from "../core/dom.js" */
/** @import { Icon } from "./icons.js" */

/** For a control that is meant to be pressed quickly again, as Undo is. */
export const REPEATS = { "data-repeats": true };

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export const button = (label, act, attributes) =>
  h("button", { type: "button", class: "button", onclick: () => act(), ...attributes }, label);

/** @type {typeof button} */
export const mainButton = (label, act, attributes) =>
  button(label, act, { class: "button is-main", ...attributes });

/**
 * Adds a line of small print under a button's label.
 * @type {(element: HTMLElement, note: string | false) => HTMLElement}
 */
export function withNote(element, note) {
  if (note) element.append(" ", h("small", {}, note));
  return element;
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, act, attributes) {
  const named = { class: "icon-button", "aria-label": label, title: label };
  return h("button", { type: "button", ...named, onclick: () => act(), ...attributes }, icon(name));
}
