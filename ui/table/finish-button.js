// Finish, which waits on the table in a place that holds no card.

import { createTool } from "../controls/tool-button.js";
import { finish } from "../core/actions.js";
import { announce } from "../screen-reader/announcer.js";
import { t } from "../text/index.js";
import { focusTable } from "./cursor.js";
import { pilesIn, stockOf } from "./layout.js";

/** @import { Change, State } from "../core/state.js" */
/** @import { Layout } from "./layout.js" */

/**
 * The waste or the stock once both are played out, and until then below the shortest column.
 * @param {Layout} layout
 */
function freePlace(layout) {
  const [stock, waste] = [stockOf(layout), pilesIn(layout, "waste")[0]];
  if (stock?.cards.length === 0 && !waste?.cards.length) return (waste ?? stock).slot;
  const ends = pilesIn(layout, "column").map(({ cards, slot }) => cards.at(-1) ?? slot);
  const end = ends.reduce((highest, other) => (other.y < highest.y ? other : highest));
  return { ...end, y: end.y + end.height * 1.15 };
}

/**
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountFinish(state) {
  const attributes = { "data-action": "finish", hidden: true };
  const { element, wear } = createTool(() => finish(state), attributes);
  state.board.element.after(element);

  return ({ before }) => {
    const { view, board } = state;
    const hadFocus = element === document.activeElement;
    wear({ icon: "finish", label: t("action-finish"), inFull: t("action-finish.full"), keys: "A" });
    element.hidden = !view.canFinish;
    if (element.hidden) return hadFocus && focusTable(board);
    if (!before?.canFinish) announce(t("play-can-finish"));

    const slot = freePlace(board.layout);
    // It is never smaller than a finger, so on a tiny table it may be larger than its place.
    const centre = (/** @type {number} */ px) => `clamp(22px, ${px}px, 100% - 22px)`;
    element.style.left = centre(slot.x + slot.width / 2);
    element.style.top = centre(slot.y + slot.height / 2);
    element.style.width = `${slot.width}px`;
    element.style.height = `${slot.height}px`;
  };
}
