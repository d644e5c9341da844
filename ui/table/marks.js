// Rings and highlights on the table. Each kind of mark is one class, worn by one set of elements.

import { showGhost } from "./ghost.js";
import { elementAt, findFace, runFrom, topOf } from "./lookup.js";
import { isStill, translate } from "./sprite.js";

/** @import { DropView, Pointer } from "../generated/engine" */
/** @import { Board } from "./board.js" */
/** @import { Spot } from "./layout.js" */

/** @typedef {"is-held" | "is-target" | "is-nearest" | "is-hinted" | "is-hint-target" | "is-mistake" | "has-landed"} Mark */

/**
 * @param {Board} board
 * @param {Mark} mark
 * @param {Element[]} elements
 */
export function wear({ marks }, mark, elements) {
  for (const element of marks.get(mark) ?? []) {
    if (!elements.includes(element)) element.classList.remove(mark);
  }
  for (const element of elements) element.classList.toggle(mark, true);
  marks.set(mark, elements);
}

/** @type {(board: Board, pile: string) => HTMLElement} */
export const endOf = (board, pile) => elementAt(board, topOf(board, pile));

/**
 * Shows a run in hand and a ring on every pile that takes it.
 * @param {Board} board
 * @param {Spot | null} spot
 * @param {DropView[]} drops
 */
export function showHeld(board, spot, drops) {
  wear(board, "is-held", spot ? runFrom(board, spot).map(({ element }) => element) : []);
  wear(
    board,
    "is-target",
    drops.map(({ pile }) => endOf(board, pile)),
  );
  wear(board, "is-nearest", []);
}

/** @type {(board: Board, pointer: Pointer) => HTMLElement} */
const sourceOf = (board, { card, from }) => {
  const spot = findFace(board, from, card);
  return spot ? elementAt(board, spot) : endOf(board, from);
};

/**
 * Lights a move and its target, and beside it a move that was a mistake.
 * @param {Board} board
 * @param {Pointer | null} pointer
 * @param {Pointer | null} [mistake]
 */
export function point(board, pointer, mistake = null) {
  wear(board, "is-hinted", pointer ? [sourceOf(board, pointer)] : []);
  wear(board, "is-hint-target", pointer?.card ? [endOf(board, pointer.to)] : []);
  wear(board, "is-mistake", mistake ? [sourceOf(board, mistake)] : []);
  wear(board, "has-landed", []);
  showGhost(board, null);
}

/**
 * Lights a move that is advised, and shows its card going there.
 * @type {typeof point}
 */
export function recommend(board, pointer, mistake) {
  point(board, pointer, mistake);
  showGhost(board, pointer);
}

/**
 * Says no: a small shake, or a blink where motion is off.
 * @param {Board} board
 * @param {Spot} spot
 */
export function refuse(board, spot) {
  const reach = board.layout.card.width * 0.07;
  for (const { element, pose: at, flight } of runFrom(board, spot)) {
    if (flight) continue;
    const transform = [0, -1, 1, -0.6, 0.4, 0].map((side) =>
      translate({ x: at.x + side * reach, y: at.y }),
    );
    element.animate(
      isStill() ? { filter: ["brightness(0.8)", "brightness(0.8)"] } : { transform },
      260,
    );
  }
}
