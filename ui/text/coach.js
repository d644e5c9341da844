// What the coach says.

import { count, number } from "./format.js";
import { cardName, moveName, moveTaken } from "./table.js";

/** @import { Pointer, Reason } from "../engine" */

/** @param {Reason} reason */
function because(reason) {
  const card = "card" in reason ? `the ${cardName(reason.card)}` : "";
  switch (reason.kind) {
    case "winsGame":
      return "wins the game";
    case "buildsFoundation":
      return "is no longer needed on the table";
    case "turnsUpCard":
      return "turns up a hidden card";
    case "freesForFoundation":
      return `frees ${card} for its foundation`;
    case "freesToMove":
      return `frees ${card} to move`;
    case "uncoversPlace":
      return `uncovers the ${cardName(reason.on)}, where ${card} will go`;
    case "emptiesColumn":
      return `empties a column for ${card}`;
    case "makesPlace":
      return `makes a place for ${card}`;
    case "bringsBackToHold":
      return `comes back down to hold ${card}`;
    case "clearsCellBeforeDeal":
      return "leaves its cell before the next deal buries it";
    case "regroupsStock":
      return "changes which cards the next pass turns up";
    case "drawsTowards":
      return reason.draws === 1
        ? `turns up ${card}`
        : `leads to ${card}, ${count(reason.draws, "draw")} away`;
    case "dealsCard":
      return `brings ${card}`;
    case "keepsWinning":
      return "is the next step on the way to a win";
  }
}

/** @param {Pointer} pointer */
const order = (pointer) => moveName(pointer).replace(/^./, (first) => first.toUpperCase());

/** @type {(pointer: Pointer, reason: Reason) => string} */
const advice = (pointer, reason) => `${order(pointer)}. It ${because(reason)}.`;

export const coach = {
  title: "Coach",
  questionsLabel: "Ask the coach",
  canWin: "Can I still win?",
  winningMove: "Show a winning move",
  mistake: "Where did I go wrong?",
  watch: "Watch the solution",
  timeline: "Timeline",

  peeks: "The coach looks at the hidden cards.",
  willMark: "Asking it marks this game as coached: a win still counts, but sets no record.",
  isMarked: "This game is coached: a win counts, but sets no record.",
  isWon: "This game is won. Look back along the timeline, or watch how the coach would play it.",
  thinking: "Thinking…",
  stop: "Stop",
  winnable: "Yes. This game can still be won.",
  noMistake: "Nowhere. This game can still be won.",
  lost: "No. From here, no line of play wins.",
  noWinningMove: "There is none: from here, no line of play wins.",
  unknown: "The coach couldn't tell in that time.",
  gaveUp: "The coach couldn't tell, even after its longest search.",
  thinkLonger: "Think longer",
  neverWinnable: "It wasn't you. This deal could never be won, however well it was played.",
  follow: "Play it",
  rewind: "Rewind to here",
  advice,
  /** @param {number} moves */
  movesLeft: (moves) => `${count(moves, "move")} to go`,
  /** @type {(at: number, losing: Pointer) => string} */
  losing: (at, losing) => `Move ${number(at + 1)} lost it: ${moveTaken(losing)}.`,
  /** @type {(winning: Pointer, reason: Reason) => string} */
  winning: (winning, reason) => `To win, ${moveName(winning)}. It ${because(reason)}.`,

  position: "Position",
  /** @type {(at: number, last: number) => string} */
  progress: (at, last) => `${number(at)} of ${number(last)}`,
  /** @param {Pointer} pointer */
  youPlayed: (pointer) => `Next you played ${moveTaken(pointer)}.`,
  latest: "This is as far as you have played.",
  solved: "And the game is won. Yours is as you left it.",
  stepBack: "Step back",
  stepOn: "Step forward",
  play: "Play",
  pause: "Pause",
  playFromHere: "Play from here",

  /** The live indicator, which takes the place of the Coach button's label. */
  glance: { winnable: "Winnable", lost: "Lost", unknown: "Unsure", thinking: "Coach" },
  /** @param {string} verdict */
  glanceLabel: (verdict) => `Coach: ${verdict}`,
};
