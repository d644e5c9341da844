// Finding cards and piles, and their elements, on the table as it is drawn.

/** @import { CardView } from "../generated/engine" */
/** @import { Board } from "./board.js" */
/** @import { Spot } from "./layout.js" */
/** @import { PileElement } from "./piles.js" */

/** @type {(board: Board, spot: Spot) => CardView | undefined} */
export const cardAt = ({ layout }, { pile, index }) => layout.piles.get(pile)?.view.cards[index];

/**
 * The element of a card, or of its pile where the pile speaks for it.
 * @param {Board} board
 * @param {Spot} spot
 */
export function elementAt(board, spot) {
  const card = cardAt(board, spot);
  return card ? board.deck.sprites[card.id].element : pileElement(board, spot.pile);
}

/** @type {(board: Board, pile: string) => HTMLElement} */
export const pileElement = ({ piles }, pile) =>
  /** @type {PileElement} */ (piles.get(pile)).element;

/** @type {(board: Board, pile: string) => Spot} */
export const topOf = ({ layout }, pile) => ({
  pile,
  index: (layout.piles.get(pile)?.cards.length ?? 0) - 1,
});

/**
 * A card with all that lie on it.
 * @param {Board} board
 * @param {Spot} spot
 */
export function runFrom({ layout, deck }, { pile, index }) {
  const cards = layout.piles.get(pile)?.view.cards ?? [];
  return cards.slice(Math.max(0, index)).map(({ id }) => deck.sprites[id]);
}

/**
 * @param {Board} board
 * @param {(card: CardView) => boolean} isWanted
 * @returns {Spot | null}
 */
function findCard({ table }, isWanted) {
  const pile = table.piles.find(({ cards }) => cards.some(isWanted));
  return pile ? { pile: pile.id, index: pile.cards.findIndex(isWanted) } : null;
}

/**
 * The last card of a pile that has this face, which is the one that can move.
 * @type {(board: Board, pile: string, face: string | null) => Spot | null}
 */
export function findFace({ layout }, pile, face) {
  const faces = layout.piles.get(pile)?.view.cards.map((card) => card.face) ?? [];
  const index = face ? faces.lastIndexOf(face) : -1;
  return index < 0 ? null : { pile, index };
}

/**
 * @param {Board} board
 * @param {EventTarget | null} target
 * @returns {Spot | null}
 */
export function spotOf(board, target) {
  if (!(target instanceof Element)) return null;
  const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
  const element = target.closest(".card");
  if (element) return findCard(board, ({ id }) => board.deck.sprites[id].element === element);
  return pile ? topOf(board, pile) : null;
}
