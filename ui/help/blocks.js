// Turns the blocks of text/help.js into elements.

import { help } from "../text/help.js";
import { figureElement } from "./figure.js";
import { element } from "./markup.js";

/** @param {string} text with **starred** terms */
const emphasised = (text) =>
  text.split("**").map((part, i) => (i % 2 ? element("strong", {}, part) : part));

/**
 * @param {"ul" | "ol"} tag
 * @param {string[]} items
 */
const list = (tag, items) =>
  element(tag, {}, ...items.map((item) => element("li", {}, ...emphasised(item))));

/**
 * @param {string} className
 * @param {(Node | string)[][][]} entries the contents of each term and of its description
 */
const definitions = (className, entries) =>
  element(
    "dl",
    { class: className },
    ...entries.map(([term, meaning]) =>
      element("div", {}, element("dt", {}, ...term), element("dd", {}, ...meaning)),
    ),
  );

/** @param {string[]} alternatives such as "Ctrl+Z" */
function keycaps(alternatives) {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return alternatives.flatMap((chord, i) => {
    const keys = chord.split("+").map((key) => (isApple && help.macKeys[key]) || key);
    const cap = element("kbd", {}, keys.join(" + "));
    return i ? [` ${help.or} `, cap] : [cap];
  });
}

/** @param {{ columns: string[], rows: string[][] }} block */
function table({ columns, rows }) {
  const head = element("tr", {}, ...columns.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      ...cells.map((text) => element("td", {}, text)),
    ),
  );
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
}

/**
 * @param {import("../text/help.js").Block} block
 * @returns {HTMLElement}
 */
export function blockElement(block) {
  if (typeof block === "string") return element("p", {}, ...emphasised(block));
  if ("heading" in block) return element("h4", {}, block.heading);
  if ("list" in block) return list("ul", block.list);
  if ("steps" in block) return list("ol", block.steps);
  if ("rows" in block) return table(block);
  if ("figure" in block) return figureElement(block);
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
