// A suit that has just been finished rings out from its pile, unless that wins the game.

import { sound } from "../core/sound.js";
import { endOf } from "./marks.js";
import { isStill, pace } from "./sprite.js";

/** @import { State } from "../core/state.js" */
/** @import { Event, TableView } from "../generated/engine" */

const SUIT = 13;
const RING_MS = 650;

/** @param {TableView} table */
const fullPiles = ({ piles }) =>
  piles
    .filter(({ role, cards }) => ["foundation", "finished"].includes(role) && cards.length === SUIT)
    .map(({ id }) => id);

/** @type {(state: State, before: TableView, events: Event[]) => Promise<void>} */
export async function honourFinishedSuits(state, before, events) {
  const { board, view } = state;
  const isPlayed = events.some((event) => "cause" in event && event.cause !== "undo");
  const finished = fullPiles(view.table).filter((id) => !fullPiles(before).includes(id));
  if (!isPlayed || view.win || finished.length === 0) return;
  await board.deck.landed();
  if (board.table !== view.table) return;
  sound(state, "suit");
  if (isStill()) return;
  const reach = board.layout.card.width * 0.3;
  const boxShadow = ["0 0 0 0 var(--ring)", `0 0 0 ${reach}px transparent`];
  for (const id of finished) {
    endOf(board, id).animate({ boxShadow }, { duration: RING_MS * pace(), easing: "ease-out" });
  }
}
