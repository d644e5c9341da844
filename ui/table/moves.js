// What the player's gestures mean. Pointer, keyboard and screen reader all come through here.

import { explainPreview } from "../core/preview.js";
import { send } from "../core/requests.js";
import { buzz, sound } from "../core/sound.js";
import { notify } from "../notices/notify.js";
import { announce } from "../screen-reader/announcer.js";
import { sentences, t } from "../text/index.js";
import { doesNotFit, holding, why } from "../text/table.js";
import { spreadColumn } from "./board.js";
import { dropOn, homeDrop } from "./hit.js";
import { pilesIn, roleOf } from "./layout.js";
import { cardAt } from "./lookup.js";
import { refuse, showHeld } from "./marks.js";

/** @import { State } from "../core/state.js" */
/** @import { CardView, LiftView, Pile } from "../generated/engine" */
/** @import { Spot } from "./layout.js" */

/** @typedef {{ spot: Spot, lift: LiftView }} Held A card that is picked up and waiting for a place. */

/**
 * @param {State} state
 * @param {string} move
 */
export async function play(state, move) {
  letGo(state);
  await send(state, { command: "play", move });
}

/** @param {State} state */
export function letGo(state) {
  state.held = null;
  showHeld(state.board, null, []);
}

/**
 * Returns `null` if the card cannot be picked up.
 * @param {State} state
 * @param {Spot} spot
 */
export function pickUp(state, spot) {
  const lift = cardAt(state.board, spot)?.lift;
  if (!lift) return null;
  showHeld(state.board, spot, lift.drops);
  return (state.held = { spot, lift });
}

/** @param {State} state */
export async function turnStock(state) {
  const { draw, dealsLeft, passesLeft } = state.board.table;
  if (state.preview) explainPreview(state);
  else if (draw) await play(state, draw);
  else if (dealsLeft && !state.view.practice?.puzzle) notify(t("why-gapBeforeDeal"));
  else if (passesLeft === 1 && !state.view.win) notify(t("notice-spent"));
  else announce(t("play-nothing-to-draw"));
}

/** @param {State} state */
export async function sendSafeHome(state) {
  if (state.preview) return explainPreview(state);
  if (state.view.win || pilesIn(state.board.layout, "foundation").length === 0) return;
  const { events } = await send(state, { command: "send_home" });
  if (events.some(({ kind }) => kind === "moved")) return;
  const { layout, table } = state.board;
  const cards = table.piles.flatMap(({ role, cards }) => (role === "foundation" ? [] : cards));
  const card = cards.find(({ lift }) => homeDrop(layout, lift?.drops ?? []))?.face;
  notify(card ? t("notice-none-safe", { card }) : t("notice-none-home"));
}

/**
 * Says why a card is refused. Once the player has learned the rule, only a screen reader hears it.
 * @param {State} state
 * @param {CardView | undefined} card
 * @param {Pile} [to] With none, why it cannot move at all.
 * @param {string} [refusal] What a screen reader hears first.
 */
export async function explain(state, card, to, refusal = "") {
  if (!card?.face) return;
  buzz(state, "refuse");
  const { answer } = await send(state, { command: "explain", card: card.face, id: card.id, to });
  if (answer?.kind !== "refused") return announce(refusal);
  announce(sentences(refusal, answer.isLearned && why(answer.obstacle)));
  if (!answer.isLearned) notify(why(answer.obstacle));
}

/** @type {(state: State, spot: Spot | null) => boolean} */
export const isStock = ({ board }, spot) => !!spot && roleOf(board.layout, spot.pile) === "stock";

/**
 * Plays a card to the best place for it.
 * @param {State} state
 * @param {Spot} spot
 */
export const tap = (state, spot) =>
  isStock(state, spot)
    ? turnStock(state)
    : playOrRefuse(state, spot, cardAt(state.board, spot)?.lift?.tap);

/** @type {(state: State, spot: Spot) => string | undefined} */
export const homeMove = ({ board }, spot) =>
  homeDrop(board.layout, cardAt(board, spot)?.lift?.drops ?? [])?.move;

/**
 * Plays a card to its foundation and nowhere else.
 * @param {State} state
 * @param {Spot} spot
 */
export const sendHome = (state, spot) => playOrRefuse(state, spot, homeMove(state, spot), true);

/**
 * Select, then place: puts the held card on this pile, or else picks up this card.
 * @param {State} state
 * @param {Spot} spot
 */
export async function choose(state, spot) {
  const { board, held } = state;
  if (isStock(state, spot)) return turnStock(state);
  const drop = held && dropOn(board.layout, held.lift.drops, spot.pile);
  if (drop) return play(state, drop.move);

  const card = cardAt(board, spot);
  if (held && card === cardAt(board, held.spot)) {
    letGo(state);
    announce(t("play-put-back"));
  } else if (card?.face && card.lift?.drops.length && pickUp(state, spot)) {
    sound(state, "lift");
    announce(holding(card.face, card.lift.drops, board.table));
  } else if (held) {
    refuse(board, held.spot);
    const inHand = cardAt(board, held.spot);
    await explain(state, inHand, spot.pile, doesNotFit(inHand?.face ?? "", spot.pile, board.table));
  } else {
    await playOrRefuse(state, spot, null);
  }
}

/**
 * @param {State} state
 * @param {Spot} spot
 * @param {string | null | undefined} move
 * @param {boolean} [isHomeward]
 */
async function playOrRefuse(state, spot, move, isHomeward) {
  const { board } = state;
  if (state.preview) return explainPreview(state);
  if (move) return play(state, move);
  const face = cardAt(board, spot)?.face;
  if (!face) return;
  if (board.layout.piles.get(spot.pile)?.crowded) spreadColumn(board, spot);
  refuse(board, spot);
  sound(state, "refuse");
  const to = isHomeward ? pilesIn(board.layout, "foundation")[0]?.view.id : undefined;
  await explain(
    state,
    cardAt(board, spot),
    to,
    t(to ? "play-not-home-yet" : "play-no-move", { card: face }),
  );
}
