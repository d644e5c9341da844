// When the engine reads and writes storage. What it reads and writes is the engine's affair.

/** @import { Engine } from "../engine/baize_web.js" */

/** Long enough for a move's first frame to be drawn, and well inside the 100 ms promised. */
const SAVE_DELAY_MS = 25;
const RETRY_DELAY_MS = 2000;

/**
 * @param {Engine} engine
 * @param {() => void} onViewChanged
 */
export function createSaver(engine, onViewChanged) {
  let saveTimer = 0;
  let retryTimer = 0;

  function saveNow() {
    clearTimeout(saveTimer);
    clearTimeout(retryTimer);
    saveTimer = 0;
    if (engine.save()) onViewChanged();
    if (engine.hasUnsaved()) retryTimer = setTimeout(saveNow, RETRY_DELAY_MS);
  }

  function saveSoon() {
    if (!engine.hasUnsaved()) return;
    // A hidden tab's timers are slowed, and it may be discarded without warning.
    if (document.hidden) saveNow();
    else saveTimer ||= setTimeout(saveNow, SAVE_DELAY_MS);
  }

  function catchUp() {
    if (!engine.catchUp()) return;
    onViewChanged();
    saveSoon();
  }

  addEventListener("storage", catchUp);
  // A frozen page, or one in the back-forward cache, gets no storage events.
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);

  return { catchUp, saveSoon, saveNow };
}
