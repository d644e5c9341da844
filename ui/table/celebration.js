// The win: the deck leaves the foundations, wheels round the table and comes home.

import { isStill, layout } from "./board.js";
import { isFoundation } from "./layout.js";
import { sprites, translate } from "./sprite.js";

const WHEEL_MS = 4200;
const BEAT_MS = 34;
const STEPS = 36;

/** @type {Animation[]} */
let animations = [];

export function stopCelebrating() {
  animations.splice(0).forEach((animation) => animation.cancel());
}

/** Any key or press skips it. */
export function celebrate() {
  stopCelebrating();
  if (isStill()) return;
  const { size, card } = layout;
  const centre = { x: (size.width - card.width) / 2, y: (size.height - card.height) / 2 };
  const reach = { x: Math.min(centre.x - card.width * 0.2, centre.y * 1.7), y: centre.y * 0.96 };
  const wheel = Array.from({ length: STEPS + 1 }, (_, step) => {
    const turn = (step / STEPS) * 1.5;
    const [x, y] = [
      Math.sin(turn * 2 * Math.PI) * reach.x,
      -Math.cos(turn * 2 * Math.PI) * reach.y,
    ];
    const transform = `${translate({ x: centre.x + x, y: centre.y + y })} rotate(${turn}turn)`;
    return { transform, offset: 0.08 + 0.78 * (step / STEPS) };
  });
  const deck = [...layout.piles.values()]
    .filter(({ view }) => isFoundation(view.id))
    .flatMap(({ view }) => view.cards.map(({ id }, height) => ({ sprite: sprites[id], height })))
    .sort((a, b) => b.height - a.height);
  animations = deck.map(({ sprite: { element, pose: at } }, order) =>
    element.animate(
      [
        { transform: `${translate(at)} rotate(0turn)`, easing: "ease-in" },
        ...wheel,
        { transform: `${translate(at)} rotate(2turn)` },
      ],
      { duration: WHEEL_MS, delay: order * BEAT_MS },
    ),
  );
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, stopCelebrating, { once: true, capture: true });
  }
}
