// Keys that work anywhere. The Help lists them.

import * as actions from "../actions.js";
import { host } from "../session.js";
import { playKey } from "../table/keyboard.js";
import { isPanelOpen, openPanel } from "./panel.js";
import { closeTray } from "./tray.js";

const openShortcuts = () => openPanel("shortcuts");

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = {
  "ctrl+z": actions.undo,
  "ctrl+y": actions.redo,
  "ctrl+shift+z": actions.redo,
  " ": actions.draw,
  d: actions.draw,
  h: actions.hint,
  n: actions.newGame,
  r: actions.restart,
  p: actions.togglePause,
  a: actions.finish,
  c: actions.toggleCoach,
  m: actions.toggleMute,
  "?": openShortcuts,
  f1: openShortcuts,
  escape: closeTray,
};

/** @type {(() => unknown)[]} */
const REPEATING = [actions.undo, actions.redo, actions.draw];

/**
 * On a keyboard with no Latin letters, a key goes by its position.
 * @param {KeyboardEvent} event
 */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const name = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
  const modifiers = ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "";
  return modifiers + name.toLowerCase();
}

/**
 * Whether the key already means something to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isForControl({ key, target }) {
  if (target instanceof Element && target.matches("input, .coach-words"))
    return key.startsWith("Arrow");
  return target instanceof HTMLButtonElement && (key === " " || key === "Enter");
}

/**
 * Returns whether it was taken.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
  if (event.key === "F11") {
    if (!event.repeat) host.toggleFullScreen();
    return true;
  }
  if (isPanelOpen() || event.altKey || isForControl(event)) return false;
  if (!event.ctrlKey && !event.metaKey && playKey(event)) return true;
  const action = SHORTCUTS[chordOf(event)];
  if (action && (!event.repeat || REPEATING.includes(action))) action();
  return action !== undefined;
}

export function listenToShortcuts() {
  document.addEventListener("keydown", (event) => {
    if (takeKey(event)) event.preventDefault();
  });
}
