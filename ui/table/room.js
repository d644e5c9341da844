// How much room the table has.

import { byId } from "../core/dom.js";

/** @import { Size } from "./arrangement/measures.js" */

/** @typedef {{ size: Size, whole: Size }} Room `whole` is with the coach and its like put away. */

/** @type {(table: HTMLElement) => Room} */
export function measureRoom({ clientWidth: width, clientHeight: height }) {
  const [tray, strip, map] = ["tray", "strip", "stock-map"].map((id) => byId(id));
  const isBeside = matchMedia("(orientation: landscape)").matches;
  const below = strip.offsetHeight + map.offsetHeight + (isBeside ? 0 : tray.offsetHeight);
  return {
    size: { width, height },
    whole: { width: width + (isBeside ? tray.offsetWidth : 0), height: height + below },
  };
}
