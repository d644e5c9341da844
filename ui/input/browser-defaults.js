// Turns off what a browser does by default and that has no place in a game.

import { latinKey } from "./latin-key.js";

/** @import { State } from "../core/state.js" */

/** Reload, print, find, save, view the source, and the like. */
const BROWSER_KEYS = /^(ctrl\+[rpfgsuj]|f3|f5|f7)$/;

/** @param {State} state */
export function preventBrowserDefaults({ host }) {
  document.addEventListener("contextmenu", (event) => {
    const isOnField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!isOnField) event.preventDefault();
  });
  document.addEventListener("dragstart", (event) => event.preventDefault());

  // A clicked button would keep the focus, and Space would press it again instead of drawing.
  document.addEventListener("mousedown", (event) => {
    const isOnBar = event.target instanceof Element && event.target.closest("#actions, #status");
    if (isOnBar) event.preventDefault();
  });

  if (host.isBrowser) return;
  document.addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, altKey } = event;
    // Ctrl+Cmd+F is a Mac's full screen, and Ctrl+Alt is AltGr, which types letters such as ś.
    if (ctrlKey && (metaKey || altKey)) return;
    const chord = (ctrlKey || metaKey ? "ctrl+" : "") + latinKey(event);
    if (BROWSER_KEYS.test(chord)) event.preventDefault();
  });
}
