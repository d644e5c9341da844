// When a celebration begins and ends. Meanwhile the page is marked, so that nothing covers it.

import { setAttribute } from "../core/dom.js";
import { loadPart } from "../core/load.js";
import { buzz, sound } from "../core/sound.js";
import { showMostUseful } from "../notices/notify.js";
import { isStill } from "../table/sprite.js";

/** @import { State } from "../core/state.js" */

/** @param {boolean} isOn */
function markPage(isOn) {
  setAttribute(document.body, "data-celebrating", isOn);
  showMostUseful();
}

/**
 * The flying cards may hide a button, so the press that ends them does nothing else.
 * @param {State} state
 */
function skip({ board, gesture }) {
  if (gesture && document.querySelector("[data-celebrating] #celebration")) gesture.half = "stray";
  board.celebration?.abort();
}

/**
 * From the winning move until it is over, a press skips it, or the table is drawn afresh.
 * @param {State} state
 */
export async function celebrateOnLanding(state) {
  const { board, view } = state;
  const celebration = (board.celebration = new AbortController());
  const { signal } = celebration;
  markPage(!isStill());
  signal.addEventListener("abort", () => markPage(false));
  const early = { capture: true, signal };
  window.addEventListener("keydown", () => celebration.abort(), early);
  window.addEventListener("pointerdown", () => skip(state), early);
  const [part] = await Promise.all([
    // A win is no less a win without it.
    loadPart(state, "celebration").catch(() => null),
    board.deck.landed(),
  ]);
  if (state.view.position !== view.position || state.preview) return;
  sound(state, "win");
  buzz(state, "win");
  try {
    await part?.celebrate(board, signal);
  } finally {
    celebration.abort();
  }
}
