// A score as a figure and as a sentence. Vegas is play money: it has a sign, and no currency.

import { number, signed } from "./format.js";
import { sentences, t } from "./index.js";

/** @import { Score, Scoring } from "../generated/engine" */

/** @type {(scoring: Scoring) => (points: number) => string} */
export const pointsIn = (scoring) => (scoring === "vegas" ? signed : number);

/** @param {Score} score */
export const scoreInWords = ({ scoring, points, total }) =>
  sentences(
    t("score-is", { points: pointsIn(scoring)(points) }),
    total !== null && t("score-total", { points: signed(total) }),
  );
