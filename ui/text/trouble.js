// What went wrong, worded from its kind and values. A `message` or a `detail` is English for
// programmers, and is never shown.

import { megabytes } from "./format.js";
import { sentences, t } from "./index.js";

/** @import { Damage, DealNumberError, Failure, FileError } from "../generated/engine" */

const LARGEST_DEAL = 2 ** 32 - 1;
const MOST_NAMED = 12;

/** @param {DealNumberError} problem */
const dealNumber = (problem) => t(`number-${problem.cause}`, { ...problem, last: LARGEST_DEAL });

/**
 * @param {FileError} problem
 * @param {string} [found] The text in the file that was refused.
 */
function file(problem, found) {
  if (problem.cause === "tooLarge") {
    return t("file-tooLarge", { size: megabytes(problem.limit / 2 ** 20) });
  }
  if (problem.cause === "damaged" && found) return t("file-damaged-at", { ...problem, found });
  return t(`file-${problem.cause}`, problem);
}

/** @param {Extract<Failure, { kind: "wrongCards" }>} refused */
function wrongCards({ count, missing, extra }) {
  const named = [missing, extra].map((cards) => [...new Set(cards)].slice(0, MOST_NAMED));
  return sentences(
    t("deck-size", { count }),
    missing.length > MOST_NAMED && t("deck-short", { cards: missing.length }),
    missing.length > 0 &&
      t(new Set(missing).size > MOST_NAMED ? "deck-missing.some" : "deck-missing", {
        cards: named[0],
      }),
    extra.length > 0 && t("deck-extra", { cards: named[1] }),
  );
}

/** @param {Failure | { kind: "searchFailed" }} refused */
export function failure(refused) {
  if (refused.kind === "dealNumber") return dealNumber(refused.problem);
  if (refused.kind === "badMove") return t("trouble-badMove", refused);
  if (refused.kind === "notACard") return t("trouble-notACard", refused);
  if (refused.kind === "wrongCards") return wrongCards(refused);
  if (refused.kind !== "file") return t(`trouble-${refused.kind}`);
  return sentences(file(refused.problem, refused.found), t("file-nothing-changed"));
}

/**
 * @param {unknown} thrown
 * @returns {thrown is Failure}
 */
export const isFailure = (thrown) => thrown instanceof Object && "kind" in thrown;

/** A module, a stylesheet or words that were fetched after launch, and did not arrive. */
export class NotLoaded extends Error {}

/** @param {unknown} thrown Anything but a `Failure`. */
export const unexpected = (thrown) =>
  thrown instanceof NotLoaded ? t("trouble-not-loaded") : t("trouble-unexpected");

/** @param {Failure} refused */
export const badLink = (refused) => sentences(t("trouble-bad-link"), failure(refused));

/** @param {Damage} damage */
export function recovered({ lost, total }) {
  if (total) return t("damage-total");
  return lost.length ? t("damage-partial", { lost }) : t("damage-mended");
}
