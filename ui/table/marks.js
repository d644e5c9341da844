// Rings and highlights on the table. Each kind of mark is one class, worn by one set of elements.

import { elementAt, findCard, isStill, layout, runFrom, topOf } from "./board.js";
import { translate } from "./sprite.js";

/** @import { DropView, Pointer } from "../engine" */
/** @import { Spot } from "./layout.js" */

/** @typedef {"is-held" | "is-target" | "is-nearest" | "is-hinted" | "is-hint-target" | "is-mistake" | "has-landed"} Mark */

/** @type {Map<Mark, Element[]>} */
const worn = new Map();

/**
 * @param {Mark} mark
 * @param {Element[]} elements
 */
export function wear(mark, elements) {
  for (const element of worn.get(mark) ?? []) {
    if (!elements.includes(element)) element.classList.remove(mark);
  }
  for (const element of elements) element.classList.toggle(mark, true);
  worn.set(mark, elements);
}

/** @param {string} pile */
export const endOf = (pile) => elementAt(topOf(pile));

/**
 * Shows a run in hand and a ring on every pile that takes it.
 * @param {Spot | null} spot
 * @param {DropView[]} drops
 */
export function showHeld(spot, drops) {
  wear("is-held", spot ? runFrom(spot).map(({ element }) => element) : []);
  wear(
    "is-target",
    drops.map(({ pile }) => endOf(pile)),
  );
  wear("is-nearest", []);
}

/** @param {Pointer} pointer */
const sourceOf = ({ card, from }) => {
  const spot = card && findCard(({ face }) => face === card);
  return spot ? elementAt(spot) : endOf(from);
};

/**
 * Lights a move and its target, and beside it a move that was a mistake.
 * @param {Pointer | null} pointer
 * @param {Pointer | null} [mistake]
 */
export function point(pointer, mistake = null) {
  wear("is-hinted", pointer ? [sourceOf(pointer)] : []);
  wear("is-hint-target", pointer?.card ? [endOf(pointer.to)] : []);
  wear("is-mistake", mistake ? [sourceOf(mistake)] : []);
  wear("has-landed", []);
}

/**
 * Says no: a small shake, or a blink where motion is off.
 * @param {Spot} spot
 */
export function refuse(spot) {
  const reach = layout.card.width * 0.07;
  for (const { element, pose: at, flight } of runFrom(spot)) {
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
