// Links to a deal or a game, and the codes that stand for them where the web app's address is unknown.

/** @import { Deal } from "../generated/engine" */
/** @import { Host } from "../host/contract" */

/** @type {(host: Host, query: string) => string | null} */
const linkTo = ({ webApp }, query) => webApp && new URL(`?${query}`, webApp).href;

/**
 * The keys that name a deal's cards, if a number or a day does not, and its terms.
 * @param {Deal} deal
 */
const particulars = (deal) => [
  ...("deck" in deal ? [`deck=${deal.deck.replaceAll(" ", ",")}`] : []),
  ...(deal.passes ? [`passes=${deal.passes}`] : []),
  ...(deal.vegas ? ["scoring=vegas"] : []),
];

/** @type {(host: Host, deal: Deal, ...more: string[]) => string | null} */
export function dealLink(host, deal, ...more) {
  const which = deal.day ? `day=${deal.day}` : "number" in deal && `deal=${deal.number}`;
  const keys = [`game=${deal.game}`, which, ...particulars(deal), ...more];
  return linkTo(host, keys.filter(Boolean).join("&"));
}

/**
 * A deal as the number field reads it in any language.
 * @type {(deal: Deal, ...more: string[]) => string}
 */
export function dealCode(deal, ...more) {
  const which = deal.day ?? ("number" in deal && `#${deal.number}`);
  return [deal.game, which, ...particulars(deal), ...more].filter(Boolean).join(" ");
}

/** @type {(host: Host, query: string) => string} */
export const linkOrCode = (host, query) => linkTo(host, query) ?? `baize://open?${query}`;
