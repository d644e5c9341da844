// The installed app starts here. The cloth and the cards, which need no words and no listeners, go
// on the screen first, and only then is the rest of the page loaded.

import { drawLook } from "./core/appearance.js";
import { h } from "./core/dom.js";
import { briefing } from "./host/briefing.js";
import { Deck } from "./table/deck.js";
import { layOut } from "./table/layout.js";

/** @import { View } from "./generated/engine" */

/** The bars' size depends on their words, so the table's place is kept from the last launch. */
const PLACE_KEY = "baize.table";
const windowSize = () => `${innerWidth}×${innerHeight}`;
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @type {(view: View, place: DOMRect) => HTMLElement} */
function sketch({ table, settings }, { x, y, width, height }) {
  const { piles, card, style } = layOut({ width, height }, table, settings);
  const cards = [...piles.values()].flatMap((pile) =>
    pile.cards.map((box, i) => ({ ...box, face: pile.view.cards[i].face, style })),
  );
  const deck = new Deck((flight) => flight);
  deck.setCount(cards.length);
  cards.forEach((pose, i) => deck.sprites[i].put(pose));
  const element = h("div", { id: "first-look" }, ...deck.sprites.map((sprite) => sprite.element));
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  element.style.setProperty("--card-width", `${card.width}px`);
  element.style.setProperty("--card-height", `${card.height}px`);
  return element;
}

/** Returns what it has put on the page. */
async function showFirstLook() {
  const { paused } = briefing;
  const last = JSON.parse(localStorage.getItem(PLACE_KEY) ?? "null");
  // An answer is a link's deal, still to be found. A hidden window has no frames to wait for.
  if (!paused || paused.answer || document.hidden || last?.window !== windowSize()) return null;
  drawLook(paused.view.settings);
  const element = document.documentElement.appendChild(sketch(paused.view, last.place));
  await Promise.race([nextFrame(), new Promise((resolve) => setTimeout(resolve, 200))]);
  return element;
}

async function launch() {
  // The game starts all the same without it.
  const look = await showFirstLook().catch(() => null);
  const { started } = await import("./main.js");
  const state = await started?.finally(() => look?.remove());
  const place = state?.board.element.getBoundingClientRect();
  if (place) localStorage.setItem(PLACE_KEY, JSON.stringify({ window: windowSize(), place }));
}

if (!document.documentElement.hasAttribute("data-too-old")) launch();
