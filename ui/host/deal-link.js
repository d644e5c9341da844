/** @import { Deal } from "../generated/engine" */

/**
 * The address that opens a deal in the web app, for both hosts.
 * @param {string} webApp
 * @param {Deal} deal
 */
export const dealLink = (webApp, { game, number, day }) =>
  new URL(`?game=${game}&${day ? `day=${day}` : `deal=${number}`}`, webApp).href;
