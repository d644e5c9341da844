// The browser as the ui's host. The build puts this file in place of the ui's own host.js.

/** @import { Host } from "./host/contract" */
/** @import { Database } from "./page/database.js" */
/** @import { Fetched } from "./page/records.js" */

import init, { Engine, checkSize, version } from "./engine/baize_web.js";
import { compile } from "./page/compile.js";
import { createDatabase } from "./page/database.js";
import { chooseFile, readText, saveFile } from "./page/files.js";
import { whenTableIsDrawn } from "./page/first-table.js";
import { takeLink } from "./page/link.js";
import { keepForOffline, launchNewVersion } from "./page/offline.js";
import { localRecords } from "./page/records.js";
import { createSaver } from "./page/saver.js";
import { rememberTheme } from "./page/theme.js";
import { createThinker } from "./page/thinker.js";
import { shareSheet } from "./host/share-sheet.js";

/** @returns {Promise<Host>} */
export async function connect() {
  const database = createDatabase();
  const [records] = await Promise.all([database.read(), startEngine(), launchNewVersion()]);
  const engine = await openEngine(database, records);

  /** @type {(() => void)[]} */
  const listeners = [];
  // Later, so that a reply on its way reaches the ui first.
  const tellOfChange = () => listeners.forEach((listener) => setTimeout(listener));
  const saver = createSaver(engine, database, tellOfChange);
  const firstTable = whenTableIsDrawn();
  const thinker = createThinker(firstTable);
  firstTable.then(keepForOffline);

  function suspend() {
    engine.suspend();
    return saver.saveAtOnce();
  }
  // Safari can leave a page without first calling it hidden.
  addEventListener("pagehide", suspend);

  return {
    version: version(),
    platform: `web, ${navigator.userAgent}`,
    isBrowser: true,

    async run(command) {
      const reply = cross(() => engine.run(JSON.stringify(command)));
      saver.saveSoon();
      return reply;
    },

    think: thinker.think,
    stopThinking: thinker.stop,

    exportBackup(fileName) {
      return saveFile(fileName, engine.exportBackup());
    },

    async chooseBackup() {
      const file = await chooseFile();
      if (!file) return null;
      cross(() => checkSize(file.size));
      const text = await readText(file).catch(refuseUnreadable);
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
    risk: null,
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
  if (!records?.fellShort) return engine;
  engine.free();
  return openEngine(database, await database.read({ isWhole: true }), link);
}

async function startEngine() {
  await init({ module_or_path: await compile("engine/baize_web_bg.wasm") });
}

/**
 * Calls the engine, which returns JSON or throws a `Failure` as JSON.
 * @param {() => string} call
 */
function cross(call) {
  try {
    return JSON.parse(call());
  } catch (thrown) {
    throw typeof thrown === "string" ? JSON.parse(thrown) : thrown;
  }
}

/**
 * @param {Error} error
 * @returns {never}
 */
function refuseUnreadable({ message }) {
  throw { kind: "file", problem: { cause: "unreadable", detail: message }, message };
}
