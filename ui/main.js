// Starts the page: connects to the host, draws the game that was last on the table, and listens.

import { closeTray } from "./coach/tray.js";
import { followSystem } from "./core/appearance.js";
import { catchUp, run } from "./core/requests.js";
import { createState } from "./core/state.js";
import { mountPage } from "./draw.js";
import { connect } from "./host.js";
import { preventBrowserDefaults } from "./input/browser-defaults.js";
import { listenToGestures } from "./input/double-tap.js";
import { listenToShortcuts } from "./input/shortcuts.js";
import { reportFailures } from "./notices/failures.js";
import { closePanel, listenToPanel } from "./panels/dialog.js";
import { PARTS } from "./parts.js";
import { suitOrca } from "./screen-reader/orca.js";
import { listenToTable } from "./table/index.js";
import { lastChosenLanguage, useLanguage } from "./text/index.js";

/** @import { State } from "./core/state.js" */

/** @param {State} state */
async function drawFirstTable(state) {
  // A link's deal may take a search, and the game that it replaces should not flash by meanwhile.
  document.body.style.opacity = "0";
  try {
    // The clock may still be running if only the page was reloaded.
    await run(state, { command: "pause" });
  } catch (thrown) {
    if (!state.view) throw thrown;
    // Only that search failed. The player is told, and has a table to play on.
    void Promise.reject(thrown);
  } finally {
    document.body.style.opacity = "";
  }
}

async function start() {
  reportFailures();
  const [host] = await Promise.all([connect(), useLanguage(lastChosenLanguage())]);
  const state = createState(host, PARTS, mountPage);
  if (host.speak) suitOrca(host.speak);
  listenToGestures(state);
  listenToTable(state);

  await drawFirstTable(state);

  listenToPanel(state);
  listenToShortcuts(state);
  followSystem(state);
  preventBrowserDefaults(state);
  window.addEventListener("languagechange", () => catchUp(state));
  host.onChange(() => catchUp(state));
  host.onBack(() => closePanel(state) || closeTray(state));
  window.addEventListener("pagehide", () => host.suspend());
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) await host.suspend();
    await catchUp(state);
  });
  return state;
}

/** The running page's state and some of its workings, for tests and the console. */
export const started = document.documentElement.hasAttribute("data-too-old") ? null : start();
export { closePanel, closeTray, run };
export { preview } from "./core/preview.js";
export { consult } from "./core/questions.js";
export { whenFree } from "./core/search.js";
