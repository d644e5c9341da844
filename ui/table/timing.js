// When each card sets off, so that a deal, a draw or a Finish reads as a sequence.

import { pilesIn } from "./layout.js";

/** @import { CardView, Event, PileView } from "../generated/engine" */
/** @import { Layout } from "./layout.js" */

/** @typedef {(card: CardView, pile: PileView, index: number) => number} Schedule In milliseconds. */

const DEAL_BEAT = 30;
const LONGEST_DEAL = 1100;
const FINISH_BEAT = 42;
const AUTO_PLAY_BEAT = 130;
const DRAW_BEAT = 40;
/** A finished suit is seen whole for a moment, and then leaves from its Ace up. */
const GATHER_PAUSE = 120;
const GATHER_BEAT = 22;
/** A row that is deeper than any column is dealt. */
const AFTER_COLUMNS = Number.MAX_SAFE_INTEGER;

/**
 * Row by row, left to right, as a person deals.
 * @param {Layout} layout
 * @returns {Schedule}
 */
export function dealSchedule(layout) {
  const dealt = [...layout.piles.values()]
    .filter(({ view }) => view.role !== "stock")
    .flatMap(({ view }) =>
      view.cards.map(({ id }, row) => ({ id, row: view.role === "column" ? row : AFTER_COLUMNS })),
    )
    .sort((a, b) => a.row - b.row)
    .map(({ id }) => id);
  const beat = Math.min(DEAL_BEAT, LONGEST_DEAL / dealt.length);
  return ({ id }) => Math.max(0, dealt.indexOf(id)) * beat;
}

/**
 * @param {Event[]} events
 * @returns {Map<string, number>} When each card that the game plays by itself sets off.
 */
export function departures(events) {
  const times = new Map();
  let time = 0;
  for (const event of events) {
    if (event.kind !== "moved") continue;
    times.set(event.card, time);
    time += event.cause === "finish" ? FINISH_BEAT : AUTO_PLAY_BEAT;
  }
  return times;
}

/**
 * @param {Event[]} events
 * @param {Layout} layout
 * @returns {Schedule}
 */
export function moveSchedule(events, layout) {
  const times = departures(events);
  const drew = events.find((event) => event.kind === "drew" && event.cause !== "undo");
  const waste = pilesIn(layout, "waste")[0]?.cards ?? [];
  const firstFanned = waste.findIndex((box) => !box.buried);
  return ({ face }, pile, index) => {
    if (pile.role === "finished") return GATHER_PAUSE + (12 - index) * GATHER_BEAT;
    if (face && times.has(face)) return times.get(face) ?? 0;
    if (drew && pile.role === "waste") return Math.max(0, index - firstFanned) * DRAW_BEAT;
    if (drew && pile.role !== "stock") return ((pile.number ?? 1) - 1) * DRAW_BEAT;
    return 0;
  };
}
