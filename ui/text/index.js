// The catalogue: every word that the ui shows or speaks is in this folder. The words of the panels,
// the coach and the Help (panels.js, coach.js, help.js) load with them, to keep the launch short.

export * from "./chrome.js";
export * from "./format.js";
export { cardName, table } from "./table.js";
export { trouble } from "./trouble.js";
