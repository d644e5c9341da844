// A see-through copy of a card, which glides to where the card could go.

import { faceSvg, INDEX_STRIP } from "../art/index.js";
import { picture } from "../core/dom.js";
import { findFace } from "./lookup.js";
import { isStill, translate } from "./sprite.js";

/** @import { Pointer } from "../generated/engine" */
/** @import { Board } from "./board.js" */

/** @typedef {{ pointer: Pointer, element: HTMLElement }} Ghost */

/** It then rests, so that an idle table draws no frames. */
const GLIDES = { duration: 1300, iterations: 3, easing: "ease-in-out" };

/**
 * @param {Board} board
 * @param {Pointer | null} pointer With `null`, or a draw, there is no ghost.
 */
export function showGhost(board, pointer) {
  board.ghost?.element.remove();
  board.ghost = null;
  const { piles, card, style } = board.layout ?? {};
  const spot = pointer?.card && findFace(board, pointer.from, pointer.card);
  const [from, target] = spot
    ? [piles.get(spot.pile)?.cards[spot.index], piles.get(pointer.to)]
    : [];
  if (!pointer?.card || !from || !target) return;

  const { x, y } = target.cards.at(-1) ?? target.slot;
  const to = { x, y: pointer.onto ? y + INDEX_STRIP[style] * card.height : y };
  const element = picture("ghost", faceSvg(pointer.card, style));
  element.style.transform = translate(to);
  board.element.append(element);
  board.ghost = { pointer, element };
  if (isStill()) return;
  const [start, end] = [translate(from), translate(to)];
  element.animate({ transform: [start, start, end, end], offset: [0, 0.1, 0.7, 1] }, GLIDES);
}
