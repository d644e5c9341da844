// What several panels share.

import { faceSvg } from "../art/index.js";
import { button } from "../controls/buttons.js";
import { today } from "../core/day.js";
import { fill, h, picture } from "../core/dom.js";
import { query } from "../core/requests.js";
import { t } from "../text/index.js";
import { closePanel, showPanel } from "./dialog.js";

/** @import { Attributes, Child } from "../core/dom.js" */
/** @import { State } from "../core/state.js" */
/** @import { Game, Overview } from "../generated/engine" */
/** @import { Choices } from "./dialog.js" */

/** @param {State} state */
export const overview = async (state) =>
  (await query(state, { command: "overview", today: today() }, "overview")).games;

/** @param {Overview} overview */
export const groupOf = ({ game, ownDeck, passes }) => ({ game, ownDeck, passes });

/**
 * An action that takes the player back to the table.
 * @param {State} state
 * @param {(state: State) => unknown} act
 */
export const leaving = (state, act) => () => {
  closePanel(state);
  return act(state);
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
 * @template {string} Value
 * @typedef {object} Choice
 * @property {string} name
 * @property {[Value, ...Child[]][]} options
 * @property {Value} chosen
 * @property {(value: Value) => unknown} choose
 */

/**
 * @template {string} Value
 * @param {Choice<Value>} choice
 */
const radioButtons = ({ name, options, chosen, choose }) =>
  options.map(([value, ...content]) => {
    const live = { checked: value === chosen, onchange: () => choose(value) };
    return h(
      "label",
      {},
      h("input", { type: "radio", name, value, ...live }),
      h("span", {}, ...content),
    );
  });

/**
 * One choice among a few, as radio buttons.
 * @template {string} Value
 * @param {Choice<Value> & { label: string, look?: string }} choice
 */
export const radios = ({ label, look = "segments", ...choice }) =>
  h("div", { class: look, role: "radiogroup", "aria-label": label }, ...radioButtons(choice));

/**
 * A family is named by the start of its games' ids. That of the game most played comes first.
 * @param {Overview[]} games
 */
export function byFamily(games) {
  const familyOf = (/** @type {Overview} */ { game }) => game.split("-")[0];
  const usual = games.reduce((most, game) => (game.played > most.played ? game : most));
  const families = new Set([usual, ...games].map(familyOf));
  return [...families].map((family) => games.filter((game) => familyOf(game) === family));
}

/**
 * A choice of game, over what there is to say about the chosen one.
 * @param {State} state
 * @param {Choices} choices
 * @param {(game: Overview) => Promise<Child[]>} build
 */
export async function byGame(state, choices, build) {
  const games = await overview(state);
  const stack = h("div", { class: "stack" });
  /** @param {Game} chosen */
  const choose = async (chosen) => {
    if (choices.game !== chosen) choices.group = undefined;
    choices.game = chosen;
    const content = await Promise.all(games.filter(({ game }) => game === chosen).map(build));
    if (choices.game === chosen) fill(stack, ...content.flat());
  };
  const chosen = choices.game ?? state.view.deal.game;
  await choose(chosen);
  const label = t("choose-game");
  const families = byFamily(games).map((family) => {
    /** @type {[Game, string][]} */
    const options = family.map(({ game }) => [game, t(`game-${game}.short`)]);
    return h(
      "div",
      { class: "segments" },
      ...radioButtons({ name: "game", options, chosen, choose }),
    );
  });
  return [
    h("div", { class: "families", role: "radiogroup", "aria-label": label }, ...families),
    stack,
  ];
}

/**
 * Asks before something goes, in place of the open panel.
 * @param {State} state
 * @param {object} question
 * @param {string} question.title
 * @param {Child[]} question.body What would go.
 * @param {string} question.label
 * @param {() => unknown} question.act
 * @param {() => unknown} question.cancel
 * @param {boolean} [question.isGrave]
 */
export function askFirst(state, { title, body, label, act, cancel, isGrave }) {
  const look = { class: `button ${isGrave ? "is-grave" : "is-main"}`, "data-do": "confirm" };
  const buttons = h(
    "div",
    { class: "buttons" },
    button(t("cancel"), cancel),
    button(label, act, look),
  );
  return showPanel(state, () => ({
    title,
    width: "narrow",
    body: [...body, buttons],
    isFixed: true,
  }));
}

/**
 * Figures side by side. Each row starts with its name.
 * @param {string[]} heads
 * @param {string[][]} rows
 */
export function figureTable(heads, rows) {
  const head = h("tr", {}, ...heads.map((title) => h("th", { scope: "col" }, title)));
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h("table", { class: "comparison" }, h("thead", {}, head), h("tbody", {}, ...body));
}
