// The space beside the table where the coach speaks. The table makes room, so no card is covered.

import { byId, fill } from "../dom.js";
import { focusTable } from "../table/keyboard.js";

const tray = byId("tray");
/** @type {(() => void) | null} */
let onClose = null;

export const isTrayOpen = () => onClose !== null;

/**
 * @param {Node[]} content
 * @param {() => void} whenClosed
 */
export function openTray(content, whenClosed) {
  onClose = whenClosed;
  fill(tray, ...content).hidden = false;
  byId("coach-button").setAttribute("aria-expanded", "true");
}

/** Returns whether it was open. */
export function closeTray() {
  if (!onClose) return false;
  const hadFocus = tray.contains(document.activeElement);
  onClose();
  onClose = null;
  fill(tray).hidden = true;
  byId("coach-button").setAttribute("aria-expanded", "false");
  if (hadFocus) focusTable();
  return true;
}
