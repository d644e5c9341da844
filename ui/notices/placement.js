// Where notices lie: at the foot of the columns, which is empty for most of a game.

import { byId } from "../core/dom.js";
import { keepAbove } from "../table/board.js";
import { pilesIn, stockOf } from "../table/layout.js";
import { showMostUseful } from "./notify.js";

/** @import { Change, State } from "../core/state.js" */
/** @import { Layout } from "../table/layout.js" */

const MARGIN_PX = 3;

/**
 * A column that reaches under a notice closes up, and opens again at the first move after it has
 * gone. So no pile shifts, no card shrinks, and nothing moves when a notice runs out.
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountPlacement(state) {
  const [{ board }, voice, notices] = [state, byId("voice"), byId("notices")];

  /** @type {(lowest: number, glides: boolean) => void} */
  function makeRoom(lowest, glides) {
    // A panel has taken the notices in, a win has them at the top, and a run in hand stays in it.
    if (voice.closest("dialog") || state.view.win || state.press?.drag) return;
    const top = notices.getBoundingClientRect().top - board.element.getBoundingClientRect().top;
    keepAbove(board, Math.min(lowest, notices.clientHeight ? top - MARGIN_PX : Infinity), glides);
  }

  const changes = new MutationObserver(() => board.layout && makeRoom(board.floor, true));
  changes.observe(notices, { childList: true });
  return ({ before, hasMoved }) => {
    const margins = clearOfPiles(board.layout).map((px) => `${px}px`);
    voice.style.setProperty("--clear", margins.join(" "));
    showMostUseful();
    makeRoom(hasMoved ? Infinity : board.floor, before !== undefined);
  };
}

/**
 * @param {Layout} layout
 * @returns {number[]} Margins, clockwise from the top.
 */
function clearOfPiles(layout) {
  const columns = pilesIn(layout, "column").map(({ slot }) => slot);
  const [first, last, stock] = [columns[0], columns[columns.length - 1], stockOf(layout)?.slot];
  const { width, height } = layout.size;
  const isAtSides = [...layout.piles.values()].some(
    ({ slot }) => slot.x < first.x || slot.x > last.x,
  );
  if (isAtSides) return [0, width - last.x - last.width, 0, first.x];
  return [0, 0, stock && stock.y > first.y ? height - stock.y : 0, 0];
}
