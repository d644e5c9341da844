// What went wrong, in words that name the cause.

import { games } from "./chrome.js";
import { list, megabytes, number } from "./format.js";

/** @import { Damage, DealNumberError, Failure, FileError, Part } from "../engine" */

const LARGEST_DEAL = 2 ** 32 - 1;

/** @param {Part} part */
function partName(part) {
  switch (part.kind) {
    case "settings":
      return "the settings";
    case "seat":
      return "the note of which game was open";
    case "savedGame":
      return `the saved ${part.daily ? "daily deal" : "game"} of ${games[part.game]}`;
    case "statistics":
      return `the statistics of ${games[part.game]}`;
    case "daysWon":
      return `the daily calendar of ${games[part.game]}`;
  }
}

/** @param {DealNumberError} problem */
function dealNumber(problem) {
  switch (problem.cause) {
    case "empty":
      return "Type a deal number first.";
    case "notADigit":
      return `A deal number has only digits, and “${problem.found}” is not one.`;
    case "negative":
      return "A deal number cannot be negative.";
    case "misplacedSeparator":
      return `A deal number is a whole number, and the “${problem.found}” here does not separate thousands.`;
    case "tooLarge":
      return `That is too large: the last deal is ${number(LARGEST_DEAL)}.`;
    case "tooLong":
      return "That is too long to be a deal number.";
  }
}

/** @param {FileError} problem */
function file(problem) {
  switch (problem.cause) {
    case "unreadable":
      return `The file could not be read: ${problem.detail}.`;
    case "tooLarge":
      return `The file is too large: a backup is at most ${megabytes(problem.limit / 2 ** 20)}.`;
    case "empty":
      return "The file is empty.";
    case "notText":
      return "The file is not text, so it is not a Baize backup.";
    case "tooDeep":
      return `The file nests more than ${number(problem.limit)} levels deep, as no backup does.`;
    case "cutShort":
      return "The file is cut short. Try copying it again.";
    case "notJson":
      return `The file is not valid JSON: see line ${number(problem.line)}, column ${number(problem.column)}.`;
    case "notBaize":
      return "The file is not a Baize backup.";
    case "newer":
      return "The file is from a newer Baize. Update this one, then import it.";
    case "damaged":
      return `The file is damaged in ${partName(problem.part)}: ${problem.detail}.`;
  }
}

/** @param {Failure} refused */
function failure(refused) {
  switch (refused.kind) {
    case "dealNumber":
      return dealNumber(refused.problem);
    case "file":
      return `${file(refused.problem)} Nothing was changed.`;
    case "historyFull":
      return "This game has as many moves as Baize can keep. Undo some, or restart.";
    default:
      return `That did not work: ${refused.message}.`;
  }
}

export const trouble = {
  failure,
  /** @param {string} detail */
  unexpected: (detail) => `Something went wrong: ${detail}`,
  /** @param {Failure} refused */
  badLink: (refused) =>
    `That deal could not be opened. ${
      refused.kind === "unknownGame"
        ? `Check the game's name: ${refused.message}.`
        : failure(refused)
    }`,
  /** @param {Damage} damage */
  recovered({ lost, total }) {
    const outcome = total
      ? "No good copy was found, so Baize starts afresh."
      : lost.length
        ? `Everything is back but ${list(lost.map(partName))}.`
        : "The last good copy is back; at most your last move is missing.";
    return `Your saved data was damaged. ${outcome} The damaged file is kept aside.`;
  },
};
