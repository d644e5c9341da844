// The words of the menu and the panels that it opens.

import { count, duration, number } from "./format.js";

/** @import { BackupSummary, Game, InProgress, Level, Theme } from "../engine" */

export const menu = {
  title: "Menu",
  games: ["Games and deals", "Switch game, choose a level, type a number"],
  daily: ["Daily deal", "A winnable deal for every day"],
  statistics: ["Statistics", "Records, streaks and recent games"],
  settings: ["Settings", "Theme, cards, controls and backup"],
  help: ["Help", "Rules, strategy and shortcuts"],
  takeBack: "Take back",
  /** @param {string} deal */
  returnTo: (deal) => `Return to ${deal}, as you left it`,
};

export const chooser = {
  /** @type {Record<Game, string>} */
  blurbs: {
    "klondike-1": "The classic, a card at a time",
    "klondike-3": "Three at a time, and harder",
    "agnes-bernauer": "All face up, with a reserve",
  },
  /** @type {(game: InProgress, withTime: boolean) => string} */
  inProgress: ({ moves, elapsedMs }, withTime) =>
    `Continue · ${count(moves, "move")}${withTime ? ` · ${duration(elapsedMs)}` : ""}`,
  /** @param {string} game */
  newGameOf: (game) => `New game of ${game}`,
  level: "New games are",
  /** @type {Record<Level | "random", string>} */
  levelNotes: {
    random: "An honest shuffle, unchecked. Some deals cannot be won.",
    winnable: "Proved to have a solution, whether plain or well hidden.",
    easy: "Proved winnable, and sensible play nearly always wins.",
    medium: "Proved winnable, but a few choices matter.",
    hard: "Proved winnable, but seldom won at the first try.",
  },
  thisDeal: "This deal",
  copyNumber: "Copy number",
  copyLink: "Copy link",
  /** @param {string} game */
  openNumber: (game) => `Play a deal of ${game} by its number`,
  open: "Play",
};

export const stuck = {
  title: "Are you stuck?",
  noMoves: "There is no move to make from here.",
  otherMoves:
    "Hint has nothing to suggest, but other legal moves remain, and one of them may help.",
  ask: "Ask the coach: can I still win?",
};

export const settings = {
  theme: "Table",
  /** @type {Record<Theme, string>} */
  themes: {
    baize: "Baize",
    midnight: "Midnight",
    claret: "Claret",
    lagoon: "Lagoon",
    walnut: "Walnut",
    linen: "Linen",
    charcoal: "Charcoal",
    contrast: "Contrast",
  },
  groups: { cards: "Cards", hands: "Controls", play: "Play", calm: "Sound and motion" },
  switches: {
    largePrint: ["Large print", "A big rank and suit on every card"],
    fourColour: ["Four-colour deck", "Orange diamonds and blue clubs"],
    colourAid: ["Hollow red suits", "Tells red from black without colour"],
    leftHanded: ["Left-handed", "Swaps the stock and the foundations"],
    stockLow: ["Stock near the thumb", "Moves the stock to the bottom corner"],
    selectThenPlace: ["Select, then place", "One tap picks a card up, the next puts it down"],
    autoPlay: ["Auto-play safe cards", "Sends up cards that nothing else can need"],
    hideClock: ["Hide the clock", "Times are still kept in your statistics"],
    liveCoach: [
      "Show if I can still win",
      "The coach looks at hidden cards after every move. Games played with this on are coached, and set no record",
    ],
    muted: ["Mute", "No sounds at all"],
    reduceMotion: ["Reduce motion", "Always on if your system asks for it"],
  },
};

export const backup = {
  title: "Backup",
  about: "One file holds your games, statistics and settings, for safe keeping or another device.",
  export: "Export",
  import: "Import",
  /** @param {string} day */
  fileName: (day) => `baize-backup-${day}.json`,
  exported: "Backup exported.",
  question: "Import this backup?",
  replaces: "It replaces your games, statistics and settings. You can take it back afterwards.",
  what: "What",
  current: "Here now",
  incoming: "In the file",
  /** @type {Record<keyof BackupSummary, string>} */
  rows: {
    gamesInProgress: "Games in progress",
    finished: "Games finished",
    won: "Games won",
    dailyWins: "Daily deals won",
  },
  confirm: "Replace",
  cancel: "Cancel",
  imported: "Backup imported.",
  takeBack: "Take back the import",
  takenBack: "The import was taken back.",
};

export const statistics = {
  game: "Game",
  played: "Played",
  won: "Won",
  winRate: "Win rate",
  streak: "Streak",
  bestStreak: "Best streak",
  fewestMoves: "Fewest moves",
  averageTime: "Average time",
  bestTime: "Best time",
  none: "–",
  recent: "Recent games",
  empty: "Games that you win or give up will be listed here.",
  chartKey: "Wins rise and losses fall, by their number of moves. The latest is on the right.",
  /** @type {(won: number, games: number) => string} */
  chart: (won, games) => `Won ${number(won)} of the last ${count(games, "game")}`,
  /** @type {(won: boolean, coached: boolean) => string} */
  result: (won, coached) => (won ? (coached ? "Won, coached" : "Won") : "Given up"),
  /** @type {(moves: number, ms: number) => string} */
  score: (moves, ms) => `${count(moves, "move")} · ${duration(ms)}`,
  replay: "Play this deal again",
  reset: "Reset…",
  resetQuestion: "Reset statistics?",
  /** @param {string} game */
  resetWarning: (game) =>
    `This erases the records, streaks and recent games of ${game}, and cannot be taken back. Your saved games and daily calendar stay.`,
  resetConfirm: "Reset",
  cancel: "Cancel",
};

export const daily = {
  /** @param {number} days */
  streak: (days) => (days ? `${number(days)}-day streak` : "No streak yet"),
  /** @param {number} days */
  total: (days) => `${count(days, "day")} won`,
  play: "Play today's deal",
  continue: "Continue today's deal",
  again: "Open today's deal",
  earlier: "Previous month",
  later: "Next month",
  /** @type {(date: string, state: "won" | "started" | null) => string} */
  day: (date, state) => date + (state ? { won: ", won", started: ", in progress" }[state] : ""),
};
