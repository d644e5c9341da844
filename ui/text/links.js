// Links to a deal or a game, and the codes that stand for them where the web app's address is unknown.

import { numberOf } from "../core/deal-number.js";

/** @import { Deal } from "../generated/engine" */
/** @import { Host } from "../host/contract" */

/** @type {(host: Host, query: string) => string | null} */
const linkTo = ({ webApp }, query) => webApp && new URL(`?${query}`, webApp).href;

/** @type {(host: Host, deal: Deal, ...more: string[]) => string | null} */
export function dealLink(host, deal, ...more) {
  const which = deal.day ? `day=${deal.day}` : `deal=${numberOf(deal)}`;
  return linkTo(host, [`game=${deal.game}`, which, ...more].join("&"));
}

/**
 * A deal as the number field reads it in any language.
 * @type {(deal: Deal, ...more: string[]) => string}
 */
export const dealCode = (deal, ...more) =>
  [deal.game, deal.day ?? `#${numberOf(deal)}`, ...more].join(" ");

/** @type {(host: Host, query: string) => string} */
export const linkOrCode = (host, query) => linkTo(host, query) ?? `baize://open?${query}`;
