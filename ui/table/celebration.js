// The win: the top cards leave the foundations, wheel round the table in a ring, and come home.

import { pilesIn } from "./layout.js";
import { isStill, translate } from "./sprite.js";

/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */

const CARDS_A_SUIT = 4;
const TURNS = 2;
const TURN_MS = 2200;
/** The time to join the ring, and again to leave it. */
const JOIN_MS = 350;
const STEPS = 48;

/** @param {Board} board */
export function stopCelebrating({ dancers }) {
  dancers.splice(0).forEach((sprite) => sprite.put({}));
}

/** @param {Board} board */
export function celebrate(board) {
  stopCelebrating(board);
  if (isStill()) return;
  const homes = [...pilesIn(board.layout, "foundation"), ...pilesIn(board.layout, "finished")];
  const dancers = (board.dancers = Array.from({ length: CARDS_A_SUIT }, (_, depth) =>
    homes.map(({ view: { cards } }) => board.deck.sprites[cards[cards.length - 1 - depth].id]),
  ).flat());

  const duration = TURNS * TURN_MS + 2 * JOIN_MS;
  const ring = ringFrames(board.layout, duration);
  dancers.forEach((sprite, order) => {
    const home = (/** @type {number} */ turn) => `${translate(sprite.pose)} rotate(${turn}turn)`;
    const frames = [{ transform: home(0), easing: "ease-in" }, ...ring, { transform: home(TURNS) }];
    sprite.dance(frames, { duration, delay: (order * TURN_MS) / dancers.length });
  });
}

/**
 * @param {Layout} layout
 * @param {number} duration
 */
function ringFrames({ size, card }, duration) {
  // On an upright table the win panel has the lower half.
  const height = size.height > size.width ? size.height / 2 : size.height;
  const centre = { x: (size.width - card.width) / 2, y: (height - card.height) / 2 };
  const across = Math.min((size.width - card.height) / 2, centre.y * 1.6);
  const down = Math.min(centre.y * 0.96, across * 1.5);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const turn = (step / STEPS) * TURNS;
    const x = centre.x + Math.sin(turn * 2 * Math.PI) * across;
    const y = centre.y - Math.cos(turn * 2 * Math.PI) * down;
    const offset = (JOIN_MS + turn * TURN_MS) / duration;
    return { transform: `${translate({ x, y })} rotate(${turn}turn)`, offset };
  });
}
