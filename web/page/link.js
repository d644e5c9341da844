// Deals as addresses: `?game=klondike-3&deal=2026`.

/** @import { Deal } from "../engine" */

/** Reads the game and deal from the address and drops them, so that a reload does not redeal. */
export function takeLink() {
  const address = new URL(location.href);
  const [game, deal] = ["game", "deal"].map((name) => address.searchParams.get(name));
  if (game !== null || deal !== null) {
    address.searchParams.delete("game");
    address.searchParams.delete("deal");
    history.replaceState(history.state, "", address);
  }
  return { game, deal };
}

/** @param {Deal} deal */
export function linkTo({ game, number }) {
  return new URL(`?game=${game}&deal=${number}`, location.href).href;
}
