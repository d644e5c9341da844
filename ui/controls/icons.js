// Line icons, drawn on a grid of 24.

import { picture } from "../core/dom.js";

const PATHS = {
  new: "M8 3.5h8a2 2 0 0 1 2 2v13a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-13a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  restart: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 2.8v4h-4",
  undo: "M8.5 5 4 9.5 8.5 14M4.5 9.5H15a4.75 4.75 0 0 1 0 9.5h-4",
  redo: "M15.5 5 20 9.5 15.5 14M19.5 9.5H9A4.75 4.75 0 0 0 9 19h4",
  hint: "M9.5 17.5c0-3.5-3.3-4.2-3.3-8.2a5.8 5.8 0 0 1 11.6 0c0 4-3.3 4.7-3.3 8.2zM10.5 20.8h3",
  coach: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12M21.5 9.5V15",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13L18.5 12z",
  finish: "M6 12.5l6-6 6 6M6 18.5l6-6 6 6",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  question: "M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.4M12 18.3v.2",
  left: "M14.5 5.5 8 12l6.5 6.5",
  right: "M9.5 5.5 16 12l-6.5 6.5",
  down: "M6.5 9.5 12 15l5.5-5.5",
  cards:
    "M10.5 4h7A1.5 1.5 0 0 1 19 5.5v11a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 9 16.5v-11A1.5 1.5 0 0 1 10.5 4zM5.5 8v10.5A2.5 2.5 0 0 0 8 21h6",
  calendar:
    "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  chart: "M6 19.5v-6M12 19.5v-15M18 19.5v-10",
  graph: "M4 4.5v15h16M7.5 14.5l3.5-6 3.5 4.5L19 6.5",
  sliders:
    "M4 8h9M18 8h2M4 16h2M11 16h9M13 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0zM6 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0z",
  copy: "M10.5 9h8A1.5 1.5 0 0 1 20 10.5v8a1.5 1.5 0 0 1-1.5 1.5h-8A1.5 1.5 0 0 1 9 18.5v-8A1.5 1.5 0 0 1 10.5 9zM5 15a1.5 1.5 0 0 1-1-1.5v-8A1.5 1.5 0 0 1 5.5 4h8A1.5 1.5 0 0 1 15 5",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0zM15.3 15.3 20 20",
  spent: "M4.5 12a7.5 7.5 0 1 0 15 0 7.5 7.5 0 0 0-15 0zM6.7 17.3 17.3 6.7",
  share:
    "M12 14.5v-11M8 7l4-3.5L16 7M8 10.5H6.5A1.5 1.5 0 0 0 5 12v7a1.5 1.5 0 0 0 1.5 1.5h11A1.5 1.5 0 0 0 19 19v-7a1.5 1.5 0 0 0-1.5-1.5H16",
  trophy:
    "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.8 5.2M16.5 6H20c0 3.5-1.5 5-3.8 5.2M12 14v6M8 20h8",
  globe:
    "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 0 0-17 0zM3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17z",
  clock: "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 0 0-17 0zM12 7.5V12l3 2",
};

/** These point along the line of writing, and turn round with it. */
const DIRECTED = ["left", "right", "undo", "redo", "graph"];

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const iconSvg = (name) =>
  `<svg class="line-icon" viewBox="0 0 24 24"><path d="${PATHS[name]}"/></svg>`;

/** @param {Icon} name */
export const icon = (name) =>
  picture(DIRECTED.includes(name) ? "icon is-directed" : "icon", iconSvg(name));
