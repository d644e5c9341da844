// The browser as the ui's host. The build puts this file in place of the ui's own host.js.

/** @import { Host } from "./host/contract" */
/** @import { Database } from "./page/database.js" */
/** @import { Fetched } from "./page/records.js" */

import init, { Engine, checkSize, version } from "./engine/baize_web.js";
import { compile } from "./page/compile.js";
import { WHOLE, createDatabase } from "./page/database.js";
import { chooseFile, readText, saveFile } from "./page/files.js";
import { whenTableIsDrawn } from "./page/first-table.js";
import { createHistory } from "./page/history.js";
import { hasLink, takeLink } from "./page/link.js";
import { keepForOffline, launchNewVersion } from "./page/offline.js";
import { localRecords } from "./page/records.js";
import { watchRisk } from "./page/risk.js";
import { createSaver } from "./page/saver.js";
import { rememberTheme } from "./page/theme.js";
import { createThinker } from "./page/thinker.js";
import { shareSheet } from "./host/share-sheet.js";

const NEED_NO_HISTORY = ["view", "pause"];

/** @returns {Promise<Host>} */
export async function connect() {
  const database = createDatabase();
  // A link may name a game that was played long ago.
  const reading = database.read(hasLink() ? WHOLE : null);
  const [records] = await Promise.all([reading, startEngine(), launchNewVersion()]);
  const engine = await openEngine(database, records);

  /** @type {(() => void)[]} */
  const listeners = [];
  // Later, so that a reply on its way reaches the ui first.
  const tellOfChange = () => listeners.forEach((listener) => setTimeout(listener));
  const firstTable = whenTableIsDrawn();
  const history = createHistory(engine, database, firstTable, tellOfChange);
  const saver = createSaver(engine, database, history.isRead, tellOfChange);
  const thinker = createThinker(firstTable);
  firstTable.then(keepForOffline);

  /** @type {Promise<void> | null} Once a request has waited, all do, and so keep their order. */
  let turn = null;

  /** @returns {Promise<void>} */
  function suspend() {
    // A move that is waiting would start the clock again.
    if (!engine.hasHistory()) turn?.then(suspend);
    engine.suspend();
    return saver.saveAtOnce();
  }
  // Safari can leave a page without first calling it hidden.
  addEventListener("pagehide", suspend);

  return {
    version: version(),
    platform: `web, ${navigator.userAgent}`,
    isBrowser: true,

    async run(request) {
      if (!engine.hasHistory() && !NEED_NO_HISTORY.includes(request.command)) turn = history.read();
      if (turn) await turn;
      const reply = cross(() => engine.run(JSON.stringify(request)));
      saver.saveSoon();
      return reply;
    },

    think: thinker.think,
    stopThinking: thinker.stop,

    async exportBackup(fileName) {
      await history.read();
      const text = call(() => engine.exportBackup());
      return saveFile(fileName, text);
    },

    async chooseBackup() {
      const file = await chooseFile();
      if (!file) return null;
      cross(() => checkSize(file.size));
      const text = await readText(file).catch(refuseUnreadable);
      await history.read();
      return cross(() => engine.checkBackup(text));
    },

    onChange: (listener) => void listeners.push(listener),
    // A browser's Back leaves the page, as it does everywhere else.
    onBack() {},

    suspend,

    toggleFullScreen() {
      if (document.fullscreenElement) document.exitFullscreen();
      // An iPhone has no full screen for pages, and a frame may be denied it.
      else document.documentElement.requestFullscreen?.().catch(() => {});
    },

    showCloth(colour) {
      document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
      rememberTheme();
    },

    webApp: location.href,
    risk: watchRisk(records?.texts.size === 0),
    share: shareSheet(),
    buzz: null,
    speak: null,
  };
}

/**
 * @param {Database} database
 * @param {Fetched | null} records
 * @returns {Promise<Engine>}
 */
async function openEngine(database, records, link = takeLink()) {
  const engine = new Engine(localRecords, records, link);
  if (!records?.lacked) return engine;
  engine.free();
  return openEngine(database, await database.read(records.lacked), link);
}

async function startEngine() {
  await init({ module_or_path: await compile("engine/baize_web_bg.wasm") });
}

/**
 * Calls the engine, which throws a `Failure` as JSON.
 * @param {() => string} engineCall
 */
function call(engineCall) {
  try {
    return engineCall();
  } catch (thrown) {
    throw typeof thrown === "string" ? JSON.parse(thrown) : thrown;
  }
}

/** @param {() => string} engineCall One that returns JSON. */
const cross = (engineCall) => JSON.parse(call(engineCall));

/**
 * @param {Error} error
 * @returns {never}
 */
function refuseUnreadable({ message }) {
  throw { kind: "file", problem: { cause: "unreadable", detail: message }, message };
}
