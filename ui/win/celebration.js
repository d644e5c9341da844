// Plays a win's flourish with every card, over the whole screen. With reduced motion the cards lie
// still, in a rosette behind the win panel.

import { h } from "../core/dom.js";
import { flourish, rosette } from "./flourishes.js";
import { pilesIn } from "../table/layout.js";
import { isStill } from "../table/sprite.js";
import { stampsOf } from "./stamps.js";

/** @import { Board } from "../table/board.js" */
/** @import { Flourish, Place, Scene } from "./flourishes.js" */

const TURN_KEY = "baize.celebrations";
/** A sharper picture would cost frames, and show nothing more on a moving card. */
const MOST_DOTS = 2;
/** Between the copies of a card in its trail. */
const TRAIL_MS = 1000 / 60;

/**
 * Settles when it is over.
 * @param {Board} board
 * @param {AbortSignal} skipped
 */
export async function celebrate(board, skipped) {
  const { layout, element } = board;
  const homes = [...pilesIn(layout, "foundation"), ...pilesIn(layout, "finished")];
  const table = element.getBoundingClientRect();
  const area = isStill() ? table : new DOMRect(0, 0, innerWidth, innerHeight);
  // From the top of each pile down, a card of each in turn.
  const cards = homes
    .flatMap(({ view, slot }) => view.cards.map(({ face }, rank) => ({ face, rank, slot })))
    .sort((a, b) => b.rank - a.rank);
  const dots = Math.min(devicePixelRatio, MOST_DOTS);
  const stamps = await stampsOf(
    cards.map(({ face }) => face ?? ""),
    layout,
    dots,
  );
  if (skipped.aborted) return;

  const { width, height } = layout.card;
  /** @type {Scene} */
  const scene = {
    size: { width: area.width, height: area.height },
    card: layout.card,
    homes: cards.map(({ slot }) => ({
      x: table.x - area.x + slot.x + width / 2,
      y: table.y - area.y + slot.y + height / 2,
      turn: 0,
    })),
  };
  const canvas = h("canvas", { id: "celebration", "aria-hidden": "true" });
  Object.assign(canvas, { width: area.width * dots, height: area.height * dots });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(card: number, place: Place) => void} */
  function stamp(card, { x, y, turn, scale = 1 }) {
    const [cos, sin] = [Math.cos, Math.sin].map((wave) => scale * wave(turn * 2 * Math.PI));
    pen.setTransform(cos, sin, -sin, cos, Math.round(x * dots), Math.round(y * dots));
    const picture = stamps[card];
    pen.drawImage(picture, -(picture.width >> 1), -(picture.height >> 1));
  }
  function wipe() {
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
  }

  element.after(canvas);
  if (isStill()) {
    rosette(scene).forEach((place, card) => stamp(card, place));
    await new Promise((resolve) => skipped.addEventListener("abort", resolve));
  } else {
    const chosen = flourish(nextTurn(), scene);
    canvas.dataset.style = chosen.name;
    await play(chosen, scene, { stamp, wipe }, skipped);
  }
  canvas.remove();
}

/**
 * @param {Flourish} flourish
 * @param {Scene} scene
 * @param {{ stamp: (card: number, place: Place) => void, wipe: () => void }} canvas
 * @param {AbortSignal} skipped
 */
async function play({ lasts, leavesTrails, leaves, placeOf }, { homes }, { stamp, wipe }, skipped) {
  const cards = homes.map((_, card) => card);
  const piles = new Set(homes.map(({ x, y }) => `${x} ${y}`)).size;
  const start = performance.now();
  const skip = new Promise((resolve) => skipped.addEventListener("abort", resolve));
  for (let [time, drawn] = [0, 0]; time < lasts && !skipped.aborted;) {
    if (!leavesTrails) wipe();
    const waiting = cards.filter((card) => leaves(card) > time);
    for (const card of waiting.slice(0, piles)) stamp(card, homes[card]);
    // A trail is as dense on a slow device as on a quick one.
    for (drawn = leavesTrails ? drawn : time; drawn <= time; drawn += TRAIL_MS) {
      for (const card of cards) {
        const place = drawn >= leaves(card) && placeOf(card, drawn);
        if (place) stamp(card, place);
      }
    }
    await Promise.race([new Promise(requestAnimationFrame), skip]);
    time = performance.now() - start;
  }
}

/** How many wins this device has celebrated. It is no part of the player's games. */
function nextTurn() {
  try {
    const turn = Number(localStorage.getItem(TURN_KEY)) || 0;
    localStorage.setItem(TURN_KEY, String(turn + 1));
    return turn;
  } catch {
    return 0;
  }
}
