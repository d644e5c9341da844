// Where notices lie: at the foot of the columns, which is empty for most of a game.

import { byId } from "../core/dom.js";
import { keepFootClear } from "../table/board.js";
import { pilesIn, stockOf } from "../table/layout.js";

/** @import { Change, State } from "../core/state.js" */
/** @import { Layout } from "../table/layout.js" */

/** These stay for several moves, and so must cover no card. */
const INTRODUCTIONS = "#welcome, [data-topic=introduction]";
const MARGIN_PX = 9;

/**
 * The columns close up to keep clear of an introduction. No pile shifts, and no card shrinks.
 * @param {State} state
 * @param {Change} change
 */
export function placeNotices({ board }, { before }) {
  const voice = byId("voice");
  const margins = clearOfPiles(board.layout).map((px) => `${px}px`);
  voice.style.setProperty("--clear", margins.join(" "));
  const staying = [...document.querySelectorAll(INTRODUCTIONS)].filter((one) => one.clientHeight);
  const height = staying.reduce((sum, one) => sum + one.clientHeight + MARGIN_PX, 0);
  // Under a panel they are hidden, and will be back.
  if (!voice.closest("dialog")) keepFootClear(board, height, before !== undefined);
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
