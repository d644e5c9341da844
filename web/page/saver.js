// When the engine reads and writes storage. What it reads and writes is the engine's affair.

/** @import { Engine } from "../engine/baize_web.js" */
/** @import { Database } from "./database.js" */

/** Long enough for a move's first frame to be drawn, and well inside the 100 ms promised. */
const SAVE_DELAY_MS = 25;
const RETRY_DELAY_MS = 2000;

/** In localStorage: the notes of pages that are closing. */
const NOTE = "baize.note.";

/**
 * @param {Engine} engine
 * @param {Database} database
 * @param {Promise<void>} history Settles once the history is read. A transaction would read it early.
 * @param {() => void} onViewChanged
 */
export function createSaver(engine, database, history, onViewChanged) {
  let saveTimer = 0;
  let retryTimer = 0;
  let last = history;
  let isQueued = false;

  async function transact() {
    isQueued = false;
    const isCommitted = await database.update((records) => {
      clearTimeout(saveTimer);
      saveTimer = 0;
      if (engine.exchange(records)) onViewChanged();
    });
    if (engine.settle(isCommitted)) onViewChanged();
    clearTimeout(retryTimer);
    if (engine.hasUnsaved()) retryTimer = setTimeout(exchange, RETRY_DELAY_MS);
  }

  /** Takes on what others have stored, and stores any changes. One transaction runs at a time. */
  function exchange() {
    if (!isQueued) last = last.then(transact);
    isQueued = true;
    return last;
  }

  /** For a page that may be gone before a transaction ends. */
  async function saveAtOnce() {
    if (!engine.hasUnsaved()) return;
    engine.leaveNote();
    await exchange();
  }

  function saveSoon() {
    // A hidden tab's timers are slowed, and it may be discarded without warning.
    if (document.hidden) return void saveAtOnce();
    if (!engine.hasUnsaved()) return;
    saveTimer ||= setTimeout(() => {
      saveTimer = 0;
      exchange();
    }, SAVE_DELAY_MS);
  }

  database.onChange(exchange);
  addEventListener(
    "storage",
    ({ key, newValue }) => newValue && key?.startsWith(NOTE) && exchange(),
  );
  // A frozen page, or one in the back-forward cache, hears nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && exchange());
  document.addEventListener("visibilitychange", () => document.hidden || exchange());
  // The launch may have taken something in.
  if (engine.hasUnsaved()) exchange();

  return { saveSoon, saveAtOnce };
}
