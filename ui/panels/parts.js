// What several panels share.

import { faceSvg } from "../art/index.js";
import { closePanel } from "../chrome/panel.js";
import { today } from "../day.js";
import { fill, h, picture } from "../dom.js";
import { query } from "../session.js";
import * as text from "../text/index.js";
import { statistics } from "../text/panels.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Game, Overview } from "../engine" */

export const overview = async () =>
  (await query({ command: "overview", today: today() }, "overview")).games;

/**
 * An action that takes the player back to the table.
 * @param {() => unknown} act
 */
export const leaving = (act) => () => {
  closePanel();
  return act();
};

/**
 * A name over a line of explanation.
 * @param {Child[]} lines
 */
export const caption = ([name, note]) =>
  h("span", { class: "caption" }, h("span", {}, name), " ", h("small", {}, note));

/**
 * @param {Node} lead
 * @param {Child[]} lines
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export const row = (lead, lines, act, attributes) =>
  h("button", { class: "row", onclick: () => act(), ...attributes }, lead, caption(lines));

/**
 * @param {string} title
 * @param {...Child} content
 */
export const section = (title, ...content) => h("section", {}, h("h3", {}, title), ...content);

/** @param {string} card */
export const miniature = (card) => picture("miniature", faceSvg(card, "compact"));

/**
 * One choice among a few, as radio buttons.
 * @template {string} Value
 * @param {object} choice
 * @param {string} choice.name
 * @param {string} choice.label
 * @param {[Value, ...Child[]][]} choice.options
 * @param {Value} choice.chosen
 * @param {(value: Value) => unknown} choice.choose
 * @param {string} [choice.look]
 */
export function choices({ name, label, options, chosen, choose, look = "segments" }) {
  const radios = options.map(([value, ...content]) => {
    const state = { checked: value === chosen, onchange: () => choose(value) };
    return h(
      "label",
      {},
      h("input", { type: "radio", name, value, ...state }),
      h("span", {}, ...content),
    );
  });
  return h("div", { class: look, role: "radiogroup", "aria-label": label }, ...radios);
}

/**
 * A choice of game, over a page about the chosen one.
 * @param {Overview[]} games
 * @param {Game} first
 * @param {(game: Overview) => Child[]} draw
 */
export function byGame(games, first, draw) {
  const page = h("div", { class: "stack" });
  /** @param {Game} chosen */
  const choose = (chosen) =>
    fill(page, ...games.filter(({ game }) => game === chosen).flatMap(draw));
  choose(first);
  /** @type {[Game, string][]} */
  const options = games.map(({ game }) => [game, text.shortGames[game]]);
  return [choices({ name: "game", label: statistics.game, options, chosen: first, choose }), page];
}
