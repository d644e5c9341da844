// Chooses what a screen reader hears of the piles and of play.

import { sentences, t } from "./index.js";

/** @import { Card, DropView, Event, Obstacle, Pile, PileView, Pointer, TableView, View } from "../generated/engine" */

/** A longer chain of automatic moves is summed up. */
const MOST_NARRATED = 3;
const NARRATED = ["dealt", "opened", "drew", "moved"];

/** @type {(table: TableView, id: Pile) => PileView} */
export const pileOf = ({ piles }, id) =>
  /** @type {PileView} */ (piles.find((pile) => pile.id === id));

/**
 * The values of any message about a move. `move` selects the sentence, which names only the cards
 * that such a move has.
 * @param {Pointer} pointer
 * @param {TableView} table
 */
export function moveValues({ card, onto, ...piles }, table) {
  const [from, to] = [pileOf(table, piles.from), pileOf(table, piles.to)];
  /** @type {"draw" | "home" | "onto" | "gap"} */
  const move = !card ? "draw" : to.role === "foundation" ? "home" : onto ? "onto" : "gap";
  return { move, card: card ?? "", onto: onto ?? "", from, to };
}

/** @type {(card: Card, drops: DropView[], table: TableView) => string} */
export const holding = (card, drops, table) =>
  t("play-holding", { card, piles: drops.map(({ pile }) => pileOf(table, pile)) });

/** @type {(card: Card, pile: Pile, table: TableView) => string} */
export const doesNotFit = (card, pile, table) =>
  t("play-does-not-fit", { card, pile: pileOf(table, pile) });

/** @type {(card: Card, pile: PileView, table: TableView) => string} */
export const cardLabel = (card, pile, { repeatsFaces }) =>
  repeatsFaces ? t("card-in-pile", { card, pile }) : t("card-title", { card });

/** @param {Obstacle} obstacle */
export const why = (obstacle) => t(`why-${obstacle.kind}`, obstacle);

/** @type {(pile: PileView, table: TableView) => string} */
export function pileLabel(pile, table) {
  const label = contentsOf(pile, table);
  if (pile.role !== "stock" || table.passesLeft === null) return label;
  const passes = table.passesLeft - Number(pile.cards.length === 0);
  return passes > 0 ? t("pile-passes-left", { label, passes }) : t("pile-spent", { pile });
}

/**
 * @param {PileView} pile
 * @param {TableView} table
 */
function contentsOf(pile, { draw, dealsLeft }) {
  const [isStock, cards] = [pile.role === "stock", pile.cards.length];
  if (cards === 0) {
    if (isStock && draw) return t("pile-empty-stock", { pile });
    if (pile.takes) return t("pile-empty-takes", { pile, rank: pile.takes });
    return t("pile-empty", { pile });
  }
  if (isStock && dealsLeft !== null) return t("pile-deals-left", { pile, deals: dealsLeft });
  const hidden = isStock ? 0 : pile.cards.filter(({ face }) => !face).length;
  return t(hidden ? "pile-cards-hidden" : "pile-cards", { pile, cards, hidden });
}

/**
 * @param {Extract<Event, { kind: "drew" }>} event
 * @param {TableView} table
 */
function narrateDraw({ cause, draw }, { piles }) {
  const dealtTo = piles.some(({ role }) => role === "cell") ? "cell" : "column";
  const cards = piles
    .filter(({ role }) => role === (draw === "dealt" ? dealtTo : "waste"))
    .flatMap((pile) => pile.cards.at(-1)?.face ?? []);
  const showing = cards.length > 0 && t("play-showing", { cards, count: cards.length });
  if (cause === "undo") return sentences(t("play-draw-undone"), showing);
  if (draw === "recycled") return t("play-recycled");
  if (draw === "dealt") return sentences(t("play-dealt"), showing);
  // Auto-play may have taken the card already, and says so itself.
  return cards.length > 0 && t("play-drew", { card: cards[0] });
}

/**
 * @param {Extract<Event, { kind: "moved" }>} event
 * @param {TableView} table
 */
function narrateMove({ cause, card, from, to, count, revealed }, table) {
  const run = { card, others: count - 1 };
  if (cause === "undo") return t("play-move-undone", { ...run, to: pileOf(table, from) });
  return sentences(
    t("play-moved", { ...run, to: pileOf(table, to) }),
    revealed && t("play-turned-up", { card: revealed }),
  );
}

/**
 * @param {Event[]} events
 * @param {View} view
 */
export function narrate(events, { deal, moves, table }) {
  // A rewind is one jump, with no events.
  if (!events.some(({ kind }) => NARRATED.includes(kind))) return t("play-jumped");
  const untold = events.filter((event) => event.kind === "moved").slice(MOST_NARRATED);
  const told = events.map((event) => {
    if (event.kind === "dealt") return t("play-new-deal");
    if (event.kind === "opened") return t("play-opened", { game: deal.game, deal, moves });
    if (event.kind === "drew") return event.cause !== "finish" && narrateDraw(event, table);
    if (event.kind === "gathered") {
      const revealed = event.revealed.map((card) => t("play-turned-up", { card }));
      return untold.length === 0 && sentences(t("play-gathered", event), ...revealed);
    }
    if (event.kind !== "moved") return null;
    if (event === untold[0])
      return !table.repeatsFaces && t("play-more-home", { cards: untold.length });
    return !untold.includes(event) && narrateMove(event, table);
  });
  return sentences(...told);
}
