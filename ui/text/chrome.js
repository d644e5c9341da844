// The words around the table: its bars, its notices and the win.

import { dateOf } from "../day.js";
import { count, duration, longDate } from "./format.js";

/** @import { Deal, Game, Level, Saving } from "../engine" */

/** @type {Record<Game, string>} */
export const games = {
  "klondike-1": "Klondike Turn 1",
  "klondike-3": "Klondike Turn 3",
  "agnes-bernauer": "Agnes Bernauer",
};

/** @type {Record<Game, string>} */
export const shortGames = {
  "klondike-1": "Turn 1",
  "klondike-3": "Turn 3",
  "agnes-bernauer": "Agnes",
};

/** @type {Record<Level | "random", string>} */
export const levels = {
  random: "Random",
  winnable: "Winnable",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
};

/**
 * What goes before a deal's number.
 * @param {Deal} deal
 */
const dealKind = ({ day, level }) => (day ? "Daily" : level ? levels[level] : "Deal");

/** @param {Deal} deal */
export const dealName = (deal) => `${dealKind(deal)} #${deal.number}`;

export const bar = {
  title: "Baize",
  label: "Actions",
  changeGame: "Games, levels and deal numbers",
  dealKind,
  moves: "Moves",
  time: "Time",
  paused: "Paused",
  new: "New",
  newInFull: "New game",
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  pause: "Pause",
  resume: "Resume",
  finish: "Finish",
  finishInFull: "Finish game",
  coach: "Coach",
  menu: "Menu",
  /** @type {(name: string, keys: string) => string} */
  withKeys: (name, keys) => `${name} (${keys})`,
};

export const notices = {
  close: "Close",
  dismiss: "Dismiss",
  back: "Back",
  takeBack: "Take back",
  restarted: "Restarted.",
  replaced: "Your last game was given up.",
  leftDaily:
    "This game was waiting, and your daily deal is saved. Press New again for fresh cards.",
  clock: { running: "Clock running.", paused: "Paused.", idle: "" },
  takenBack: "Your game is back.",
  copied: "Copied.",
  /** @param {string} words */
  notCopied: (words) => `Could not reach the clipboard. Here it is: ${words}`,
  soundOn: "Sound on.",
  soundOff: "Sound off.",
  onlyLooking: "You are looking at another position.",
  backToGame: "Back to my game",
  agnes:
    "Foundations start on the base, and ranks wrap from King to Ace. Each deal covers the cells, so clear them first.",
  rules: "Rules",
};

/** @type {Record<Exclude<Saving, "working">, string>} */
export const saving = {
  failing: "Not saving: storage is full or refused. You can play on, and Baize keeps trying.",
  newerData: "Not saving: your games are from a newer Baize, and are left untouched. Update Baize.",
  otherCopy: "Not saving: another copy of Baize is open, and it keeps your games.",
};

export const win = {
  title: "You won",
  record: "Record",
  coached: "A coached win counts, but sets no record.",
  playAgain: "Play again",
  copy: "Copy result",
  comparing: "The coach is trying this deal…",
  notCompared: "The coach found no line in time.",
  /** @param {string} value */
  best: (value) => `Best ${value}`,
  /** @type {(own: number, coach: number) => string} */
  compared(own, coach) {
    const line = `The coach's line takes ${count(coach, "move")}`;
    if (own === coach) return `${line}, just like yours.`;
    return own < coach ? `${line}. You beat it by ${count(coach - own, "move")}.` : `${line}.`;
  },
  /** @param {{ deal: Deal, moves: number, elapsedMs: number, coached: boolean }} result */
  summary({ deal, moves, elapsedMs, coached }) {
    const daily = deal.day ? `, daily deal of ${longDate(dateOf(deal.day))}` : "";
    const score = `${count(moves, "move")}, ${duration(elapsedMs)}${coached ? ", coached" : ""}`;
    return `Baize: ${games[deal.game]}${daily}. Won deal #${deal.number} in ${score}.`;
  },
};
