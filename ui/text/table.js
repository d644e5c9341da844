// The names of cards and piles, and what a screen reader hears of play.

import { dealName, games } from "./chrome.js";
import { count, list, number } from "./format.js";

/** @import { DropView, Event, PileView, Pointer, TableView, View } from "../engine" */

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** A longer chain of automatic moves is summed up. */
const MOST_NARRATED = 3;

/** @param {string} rank */
const rankName = (rank) => RANKS[rank] ?? rank;

/** @param {string} card */
export const cardName = ([rank, suit]) => `${rankName(rank)} of ${SUITS[suit]}`;

/** @param {string} pile */
function pileName(pile) {
  if (pile[0] === "t") return `column ${pile[1]}`;
  if (pile[0] === "r") return `cell ${pile[1]}`;
  return pile[0] === "f" ? `the ${SUITS[pile[1]]} foundation` : `the ${pile}`;
}

/** @param {string} words */
const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** @param {number} deals */
const dealsLeft = (deals) => count(deals, "deal");

/**
 * A move as a thing: "the 7 of hearts onto the 8 of spades".
 * @param {Pointer} pointer
 */
export function moveTaken({ card, to, onto }) {
  if (!card) return "a draw from the stock";
  const target = onto ? `onto the ${cardName(onto)}` : `to ${pileName(to)}`;
  return `the ${cardName(card)} ${to[0] === "f" ? "to its foundation" : target}`;
}

/**
 * A move as an instruction.
 * @param {Pointer} pointer
 */
export const moveName = (pointer) =>
  pointer.card ? `move ${moveTaken(pointer)}` : "draw from the stock";

/**
 * @param {PileView} pile
 * @param {TableView} table
 */
function pileLabel({ id, takes, cards }, table) {
  const name = capital(pileName(id).replace("the ", ""));
  if (cards.length === 0) {
    if (id === "stock" && table.draw) return `${name}, empty. Turn the waste over`;
    return takes ? `${name}, empty, takes ${rankName(takes)}` : `${name}, empty`;
  }
  if (id === "stock" && table.dealsLeft !== null) {
    return `${name}, ${dealsLeft(table.dealsLeft)} left`;
  }
  const hidden = id === "stock" ? 0 : cards.filter(({ face }) => !face).length;
  return `${name}, ${count(cards.length, "card")}${hidden ? `, ${number(hidden)} face down` : ""}`;
}

/**
 * @param {Extract<Event, { kind: "drew" }>} event
 * @param {TableView} table
 */
function narrateDraw({ cause, draw }, { piles }) {
  const tops = (/** @type {string} */ kind) =>
    piles
      .filter(({ id }) => id[0] === kind)
      .flatMap(({ cards }) => cards.at(-1)?.face ?? [])
      .map(cardName);
  const shown = draw === "dealt" ? tops("r") : tops("w");
  const showing = shown.length ? ` ${capital(list(shown))} showing.` : "";
  if (cause === "undo") return `Draw undone.${showing}`;
  if (draw === "recycled") return "Waste turned over.";
  return draw === "dealt" ? `Dealt.${showing}` : `Drew ${shown[0]}.`;
}

/** @param {Extract<Event, { kind: "moved" }>} event */
function narrateMove({ cause, card, from, to, count: moved, revealed }) {
  const run = cardName(card) + (moved > 1 ? ` and ${count(moved - 1, "card")} on it` : "");
  if (cause === "undo") return `Undone: ${run} back to ${pileName(from)}.`;
  return `${run} to ${pileName(to)}.${revealed ? ` Turned up ${cardName(revealed)}.` : ""}`;
}

/** @param {View} view */
const standing = ({ deal, moves }) =>
  `${games[deal.game]}, ${dealName(deal)}, after ${count(moves, "move")}.`;

/**
 * @param {Event[]} events
 * @param {View} view
 */
function narrate(events, view) {
  const moves = events.filter((event) => event.kind === "moved");
  const untold = moves.slice(MOST_NARRATED);
  const sentences = events.map((event) => {
    if (event.kind === "dealt") return "Cards dealt.";
    if (event.kind === "opened") return standing(view);
    if (event.kind === "drew") return narrateDraw(event, view.table);
    if (event.kind !== "moved") return "";
    if (event === untold[0]) return `${count(untold.length, "more card")} to the foundations.`;
    return untold.includes(event) ? "" : narrateMove(event);
  });
  // A rewind is one jump, with no events.
  return events.length ? sentences.filter(Boolean).join(" ") : "The table is at another move.";
}

export const table = {
  label: "Table",
  base: "Base",
  nothingToDraw: "There is nothing to draw.",
  putBack: "Put back.",
  canFinish: "The game can be finished now: press A.",
  dealsLeft,
  narrate,
  pileLabel,
  /** @param {string[]} order */
  rankOrder: (order) =>
    `Base ${rankName(order[0])}. Foundations run ${order.map(rankName).join(", ")}.`,
  /** @type {(card: string, drops: DropView[]) => string} */
  pickedUp(card, drops) {
    const places = drops.map(({ pile }) => pileName(pile));
    return `Holding ${cardName(card)}. It can go to ${list(places, "or")}.`;
  },
  /** @param {string} pile */
  doesNotFit: (pile) => `It does not go on ${pileName(pile)}.`,
  /** @param {string} card */
  nowhereToGo: (card) => `${cardName(card)} has no move.`,
  /** @param {string} card */
  notHomeYet: (card) => `${cardName(card)} cannot go to its foundation now.`,
  /** @param {Pointer} pointer */
  hint(pointer) {
    const route = pointer.card ? `, from ${pileName(pointer.from)} to ${pileName(pointer.to)}` : "";
    return `Hint: ${moveName(pointer)}${pointer.onto ? route : ""}.`;
  },
};
