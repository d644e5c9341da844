// What the player's gestures mean. Pointer, keyboard and screen reader all come through here.

import { announce } from "../chrome/announcer.js";
import { send } from "../session.js";
import { sound } from "../sound.js";
import * as text from "../text/index.js";
import { cardAt, layout, spreadColumn, table } from "./board.js";
import { dropOn } from "./hit.js";
import { isFoundation } from "./layout.js";
import { refuse, showHeld } from "./marks.js";

/** @import { LiftView } from "../engine" */
/** @import { Spot } from "./layout.js" */

/**
 * The card that is picked up and waiting for a place.
 * @type {{ spot: Spot, lift: LiftView } | null}
 */
export let held = null;

/** @type {(() => void) | null} */
let explainBar = null;

/** @param {(() => void) | null} explain Says why no card can be played now; `null` if they can. */
export function barPlay(explain) {
  explainBar = explain;
}

/** @param {string} move */
export async function play(move) {
  letGo();
  await send({ command: "play", move });
}

export function letGo() {
  held = null;
  showHeld(null, []);
}

/**
 * Returns whether the card can be picked up.
 * @param {Spot} spot
 */
export function pickUp(spot) {
  const lift = cardAt(spot)?.lift;
  if (!lift) return false;
  held = { spot, lift };
  showHeld(spot, lift.drops);
  return true;
}

export async function draw() {
  if (table.draw) await play(table.draw);
  else if (explainBar) explainBar();
  else announce(text.table.nothingToDraw);
}

/**
 * Plays a card to the best place for it. Returns whether a card moved.
 * @param {Spot} spot
 */
export async function tap(spot) {
  if (spot.pile === "stock") return draw().then(() => false);
  return playOrRefuse(spot, cardAt(spot)?.lift?.tap);
}

/** @param {Spot} spot */
export const homeMove = (spot) =>
  cardAt(spot)?.lift?.drops.find(({ pile }) => isFoundation(pile))?.move;

/**
 * Plays a card to its foundation and nowhere else. Returns whether it moved.
 * @param {Spot} spot
 */
export const sendHome = (spot) => playOrRefuse(spot, homeMove(spot), text.table.notHomeYet);

/**
 * Select, then place: puts the held card on this pile, or else picks up this card. Returns whether
 * a card moved.
 * @param {Spot} spot
 */
export async function choose(spot) {
  if (spot.pile === "stock") return tap(spot);
  const drop = held && dropOn(held.lift.drops, spot.pile);
  if (drop) return play(drop.move).then(() => true);

  const card = cardAt(spot);
  if (held && card === cardAt(held.spot)) {
    letGo();
    announce(text.table.putBack);
  } else if (card?.face && card.lift?.drops.length && pickUp(spot)) {
    sound("lift");
    announce(text.table.pickedUp(card.face, card.lift.drops));
  } else if (held) {
    refuse(held.spot);
    announce(text.table.doesNotFit(spot.pile));
  } else {
    await playOrRefuse(spot, null);
  }
  return false;
}

/**
 * @param {Spot} spot
 * @param {string | null | undefined} move
 * @param {(card: string) => string} [excuse]
 */
async function playOrRefuse(spot, move, excuse = text.table.nowhereToGo) {
  if (move) return play(move).then(() => true);
  if (explainBar) {
    explainBar();
    return false;
  }
  const face = cardAt(spot)?.face;
  if (!face) return false;
  if (layout.piles.get(spot.pile)?.crowded) spreadColumn(spot);
  refuse(spot);
  sound("refuse");
  announce(excuse(face));
  return false;
}
