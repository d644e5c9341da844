// Orca 43 treats WebKitGTK as a document: it reads no live region, and keeps most letters and digits
// for getting about. So there the host speaks the live regions, and the table is a menu, whose items
// are left their keys.

import { byId, h } from "../core/dom.js";
import { t } from "../text/index.js";

const LIVE = '[aria-live], [role="alert"]';
/** Orca says nothing when one of these takes the focus. */
const UNSPOKEN = 'h2, h3, section, div[tabindex]:not([role], #table), [role="group"]';
/** Orca drops what it is saying when the focus moves, so words wait until it has. */
const LULL_MS = 120;

/** The roles of what can be pressed on the table, and of a pile. Orca skips a group's name. */
export const tableRoles = () =>
  byId("table").getAttribute("role") === "menu"
    ? { pressable: "menuitem", pile: "menu" }
    : { pressable: "button", pile: "group" };

/** @param {(words: string) => unknown} speak */
export function suitOrca(speak) {
  const say = gathering(speak);
  byId("table").setAttribute("role", "menu");
  // A later Orca would say these twice.
  for (const id of ["announcer", "notices"]) byId(id).setAttribute("aria-live", "off");

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target instanceof Element && target.closest(LIVE)) addedNodes.forEach(say);
    }
  }).observe(document.body, { childList: true, subtree: true });

  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(UNSPOKEN)) say(target);
  });

  // This holds the focus until a key takes it to a card. It stays, since Orca names a pile only
  // if it can still find where the focus came from.
  const door = h("div", { class: "unseen", role: "menuitem", tabindex: -1 }, t("table-label"));
  document.body.prepend(h("div", { class: "unseen", role: "menu" }, door));
  door.focus({ preventScroll: true });
}

/**
 * Joins all that one action has to say.
 * @param {(words: string) => unknown} speak
 * @returns {(node: Node) => void}
 */
function gathering(speak) {
  /** @type {string[]} */
  const lines = [];
  return (node) => {
    const words = wordsOf(node);
    if (words && lines.push(words) === 1) {
      setTimeout(() => speak(lines.splice(0).join("\n")), LULL_MS);
    }
  };
}

/**
 * @param {Node} node
 * @returns {string}
 */
const wordsOf = (node) =>
  node instanceof Text
    ? node.data.trim()
    : [...node.childNodes].map(wordsOf).filter(Boolean).join(" ");
