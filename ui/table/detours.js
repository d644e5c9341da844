// A run that the rules move card by card is seen to: its cards wait in the free places, and follow.

/** @import { Event } from "../generated/engine" */
/** @import { Point } from "./arrangement/measures.js" */
/** @import { Layout } from "./layout.js" */

/**
 * Of all the `steps` that the run takes, a card goes to `via` in step `out`, and on in step `on`.
 * @typedef {{ via: Point | null, out: number, on: number, steps: number }} Detour
 */

/**
 * @param {Event[]} events
 * @param {Layout} layout After them.
 * @returns {Map<string | null, Detour>} By face.
 */
export function detoursOf(events, { piles }) {
  const move = events.find((event) => event.kind === "moved");
  const all = [...piles.values()];
  const cells = all.filter(({ view }) => view.role === "freeCell");
  if (!move || move.count < 2 || cells.length === 0) return new Map();
  const columns = all.filter(({ view }) => view.role === "column");
  const places = [...cells, ...columns].filter(
    ({ view }) => view.cards.length === 0 && view.id !== move.from && view.id !== move.to,
  );
  const landed = piles.get(move.cause === "undo" ? move.from : move.to)?.view.cards ?? [];
  const first = landed.findIndex(({ face }) => face === move.card);
  const run = first < 0 ? [] : landed.slice(first, first + move.count);
  const last = run.length - 1;
  return new Map(
    run.map(({ face }, i) => {
      const via = i > 0 ? (places[(last - i) % places.length]?.slot ?? null) : null;
      return [face, { via, out: last - i, on: last + i, steps: 2 * last + 1 }];
    }),
  );
}
