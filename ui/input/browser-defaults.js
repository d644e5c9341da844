// Turns off what a browser does by default and that has no place in a game.

/** @import { State } from "../core/state.js" */

/** Reload, print, find, save, view the source, and the like. */
const BROWSER_KEYS = /^(ctrl\+[rpfgsuj]|f3|f5|f7)$/i;

/** @param {State} state */
export function preventBrowserDefaults({ host }) {
  document.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
  document.addEventListener("dragstart", (event) => event.preventDefault());

  // A clicked button would keep the focus, and Space would press it again instead of drawing.
  document.addEventListener("mousedown", (event) => {
    const isOnBar = event.target instanceof Element && event.target.closest("#actions, #status");
    if (isOnBar) event.preventDefault();
  });

  if (host.isBrowser) return;
  document.addEventListener("keydown", (event) => {
    const chord = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key;
    if (BROWSER_KEYS.test(chord)) event.preventDefault();
  });
}
