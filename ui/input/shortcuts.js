// Keys that work anywhere. The Help lists them.

import { closeTray } from "../coach/tray.js";
import * as actions from "../core/actions.js";
import { stopSearch } from "../core/search.js";
import { forgetFailure } from "../notices/failures.js";
import { isPanelOpen, openPanel } from "../panels/dialog.js";
import { playKey } from "../table/keyboard.js";
import { latinKey } from "./latin-key.js";

/** @import { Action } from "../core/actions.js" */
/** @import { State } from "../core/state.js" */

/** @type {Action} */
const openShortcuts = (state) => openPanel(state, "help", { choices: { topic: "controls" } });

/** @type {Record<string, Action>} */
const SHORTCUTS = {
  "ctrl+z": actions.undo,
  "ctrl+y": actions.redo,
  "ctrl+shift+z": actions.redo,
  " ": actions.drawCard,
  d: actions.drawCard,
  s: actions.sendAllHome,
  h: actions.hint,
  n: actions.newGame,
  r: actions.restart,
  p: actions.togglePause,
  a: actions.finish,
  c: actions.toggleCoach,
  v: actions.sayScore,
  m: actions.toggleMute,
  "?": openShortcuts,
  f1: openShortcuts,
  escape: (state) => closeTray(state) || stopSearch(state),
};

const REPEATING = [actions.undo, actions.redo, actions.drawCard];

/** @param {KeyboardEvent} event */
function chordOf(event) {
  const { ctrlKey, metaKey, shiftKey } = event;
  const modifiers = ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "";
  return modifiers + latinKey(event);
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
 * @param {State} state
 * @param {KeyboardEvent} event
 */
function takeKey(state, event) {
  if (event.key === "F11") {
    if (!event.repeat) state.host.toggleFullScreen();
    return true;
  }
  if (isPanelOpen() || event.altKey || isForControl(event)) return false;
  if (!event.ctrlKey && !event.metaKey && playKey(state, event)) return true;
  const action = SHORTCUTS[chordOf(event)];
  if (action && (!event.repeat || REPEATING.includes(action))) {
    forgetFailure();
    action(state);
  }
  return action !== undefined;
}

/** @param {State} state */
export function listenToShortcuts(state) {
  document.addEventListener("keydown", (event) => {
    if (takeKey(state, event)) event.preventDefault();
  });
}
