import { numberOf } from "../core/deal-number.js";

/** @import { Deal } from "../generated/engine" */

/**
 * The address that opens a deal in the web app, for both hosts.
 * @param {string} webApp
 * @param {Deal} deal
 */
export const dealLink = (webApp, deal) =>
  new URL(`?game=${deal.game}&${deal.day ? `day=${deal.day}` : `deal=${numberOf(deal)}`}`, webApp)
    .href;
