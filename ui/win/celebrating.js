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
 * From the winning move until it is over, a press skips it, or the table is drawn afresh.
 * @param {State} state
 */
export async function celebrateOnLanding(state) {
  const { board, view } = state;
  const celebration = (board.celebration = new AbortController());
  const { signal } = celebration;
  markPage(!isStill());
  signal.addEventListener("abort", () => markPage(false));
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, () => celebration.abort(), { capture: true, signal });
  }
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
