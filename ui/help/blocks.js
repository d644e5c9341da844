// Turns the blocks of a topic into elements.

import { h } from "../core/dom.js";
import { keyName, t } from "../text/index.js";
import { figureElement } from "./figure.js";

/**
 * @typedef {{ heading: string }
 *   | { list: string[] }
 *   | { steps: string[] }
 *   | { terms: [term: string, meaning: string][] }
 *   | { columns: string[], rows: string[][] }
 *   | { shortcuts: [keys: string[], effect: string][] }
 *   | import("./figure.js").Figure
 *   | string} Block A plain string is a paragraph.
 */

/**
 * What a Mac's keyboard calls the same keys.
 * @type {Record<string, string>}
 */
const MAC_KEYS = { Ctrl: "Cmd", Enter: "Return" };

/** @param {string} text with **starred** terms */
const emphasised = (text) =>
  text.split("**").map((part, i) => (i % 2 ? h("strong", {}, part) : part));

/**
 * @param {"ul" | "ol"} tag
 * @param {string[]} items
 */
const list = (tag, items) => h(tag, {}, ...items.map((item) => h("li", {}, ...emphasised(item))));

/**
 * @param {string} className
 * @param {(Node | string)[][][]} entries the contents of each term and of its description
 */
const definitions = (className, entries) =>
  h(
    "dl",
    { class: className },
    ...entries.map(([term, meaning]) =>
      h("div", {}, h("dt", {}, ...term), h("dd", {}, ...meaning)),
    ),
  );

/** @param {string[]} alternatives such as "Ctrl+Z" */
function keycaps(alternatives) {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return alternatives.flatMap((chord, i) => {
    const keys = chord.split("+").map((key) => keyName((isApple && MAC_KEYS[key]) || key));
    const cap = h("kbd", {}, keys.join(" + "));
    return i ? [` ${t("help-or")} `, cap] : [cap];
  });
}

/** @param {{ columns: string[], rows: string[][] }} block */
function table({ columns, rows }) {
  const head = h("tr", {}, ...columns.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((text) => h("td", {}, text))),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
}

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
export function blockElement(block) {
  if (typeof block === "string") return h("p", {}, ...emphasised(block));
  if ("heading" in block) return h("h4", {}, block.heading);
  if ("list" in block) return list("ul", block.list);
  if ("steps" in block) return list("ol", block.steps);
  if ("rows" in block) return table(block);
  if ("scene" in block) return figureElement(block);
  if ("terms" in block) {
    return definitions(
      "help-terms",
      block.terms.map(([term, meaning]) => [[term], emphasised(meaning)]),
    );
  }
  return definitions(
    "help-shortcuts",
    block.shortcuts.map(([keys, effect]) => [keycaps(keys), [effect]]),
  );
}
