// Taking the game to another of its moves. Each step on the way counts, as Undo and Redo do.

import { mainButton } from "../controls/buttons.js";
import { h, setText } from "../core/dom.js";
import { query } from "../core/requests.js";
import { t } from "../text/index.js";

/** @import { State } from "../core/state.js" */

/**
 * How many moves lead from the deal to the table. The counter also has every Undo and Redo.
 * @param {State} state
 */
export const movesStanding = async (state) =>
  (await query(state, { command: "look", along: "game" }, "position")).position.at;

/**
 * A button that says what it will add to the counter.
 * @param {string} label
 * @param {() => unknown} act
 */
export function rewindButton(label, act) {
  const cost = h("small");
  const element = mainButton(label, act, { "data-do": "rewind" });
  element.append(" ", cost);
  /** @param {number} moves */
  const setCost = (moves) => setText(cost, t("coach-adds-moves", { moves }));
  return { element, setCost };
}
