// The parts of the page that load when they are first wanted. They use the rest of the page, so the
// rest reaches them through the state and never imports them.

import { loadWords } from "./text/index.js";

/** @import { Section } from "./generated/locales/messages" */

/** @typedef {typeof PARTS} Parts */

/** @type {<Module>(module: Promise<Module>, ...sections: Section[]) => Promise<Module>} */
const withWords = async (module, ...sections) =>
  (await Promise.all([module, loadWords(...sections)]))[0];

export const PARTS = {
  menu: () => withWords(import("./panels/menu.js"), "panels"),
  games: () => withWords(import("./panels/games.js"), "panels"),
  daily: () => withWords(import("./panels/daily.js"), "panels"),
  statistics: () => withWords(import("./panels/statistics.js"), "panels"),
  settings: () => withWords(import("./panels/settings.js"), "panels"),
  backup: () => withWords(import("./panels/backup.js"), "panels"),
  help: () => withWords(import("./panels/help.js"), "panels", "help"),
  streak: () => withWords(import("./win/streak.js"), "panels"),
  stuck: () => withWords(import("./panels/stuck.js"), "panels", "coach"),
  coach: () => withWords(import("./coach/index.js"), "coach"),
  reasons: () => loadWords("coach"),
  review: () => withWords(import("./review/index.js"), "coach", "review"),
  celebration: () => import("./win/celebration.js"),
  deadGame: () => withWords(import("./notices/dead-game.js"), "coach"),
  strip: () => withWords(import("./coach/strip.js"), "coach"),
  stockMap: () => withWords(import("./coach/stock-map.js"), "coach"),
  indicator: () => withWords(import("./coach/indicator.js"), "coach"),
};
