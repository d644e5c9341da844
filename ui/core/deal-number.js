/** @import { Deal } from "../generated/engine" */

/**
 * As text, since it is written without separators. A deal from a deck has none.
 * @param {Deal} deal
 */
export const numberOf = (deal) => ("number" in deal ? String(deal.number) : "");
