// Starts the page: connects to the host, and draws the game that was last on the table.

import { startAppearance } from "./chrome/appearance.js";
import { breakBrowserHabits } from "./chrome/habits.js";
import { reportFailures, startMessages } from "./chrome/messages.js";
import { closePanel, listenToPanel } from "./chrome/panel.js";
import { listenToShortcuts } from "./chrome/shortcuts.js";
import { startStatus } from "./chrome/status.js";
import { startToolbar } from "./chrome/toolbar.js";
import { closeTray } from "./chrome/tray.js";
import { startWinPanel } from "./chrome/win.js";
import { startSearches } from "./coach/search.js";
import { connect } from "./host.js";
import { host, onReply, run, useHost, view } from "./session.js";
import { startTable } from "./table/index.js";

async function start() {
  useHost(await connect());
  // Each hears a reply in this order: the table is measured once all around it is in place.
  startAppearance();
  startStatus();
  startMessages();
  startTable();
  startToolbar();
  startSearches();
  startWinPanel();
  onReply(() => view.settings.liveCoach && import("./coach/indicator.js"));

  // The clock may still be running if only the page was reloaded.
  await run({ command: "pause" });

  listenToPanel();
  listenToShortcuts();
  breakBrowserHabits();
  host.onChange(refresh);
  host.onBack(() => closePanel() || closeTray());
  window.addEventListener("pagehide", () => host.suspend());
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) await host.suspend();
    await refresh();
  });
}

const refresh = () => run({ command: "view" });

reportFailures();
start();
