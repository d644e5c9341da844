// The order in which the page is drawn. Every change comes through here, whatever its cause.

import { mountStatus } from "./bars/status.js";
import { mountToolbar } from "./bars/toolbar.js";
import { drawAppearance } from "./core/appearance.js";
import { whileBusy } from "./core/busy.js";
import { watchForDeadGame } from "./core/dead-game.js";
import { proveGivenUp, reviewUnasked } from "./core/chores.js";
import { loadPart } from "./core/load.js";
import { stopClockIfCovered } from "./core/stop-clock.js";
import { tellEvents } from "./notices/events.js";
import { forgetFailure } from "./notices/failures.js";
import { mountIntroduction } from "./notices/introduction.js";
import { mountPlacement } from "./notices/placement.js";
import { warnOfRisk } from "./notices/risk.js";
import { mountWelcome } from "./notices/welcome.js";
import { drawPanel } from "./panels/dialog.js";
import { mountFinish } from "./table/finish-button.js";
import { drawTable } from "./table/index.js";
import { mountWin } from "./win/index.js";

/** @import { Change, State } from "./core/state.js" */

/**
 * Builds the page's fixed elements, and returns what draws them.
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountPage(state) {
  const drawStatus = mountStatus(state);
  const drawToolbar = mountToolbar(state);
  const drawWelcome = mountWelcome(state);
  const drawIntroduction = mountIntroduction(state);
  const placeNotices = mountPlacement(state);
  const drawFinish = mountFinish(state);
  const drawWin = mountWin(state);
  const drawIndicator = mountWhenWanted(
    state,
    "indicator",
    () => state.view.settings.liveCoach || state.view.settings.liveChance,
  );
  const drawStrip = mountWhenWanted(state, "strip", () => state.view.practice);
  const drawDeadGame = mountWhenWanted(
    state,
    "deadGame",
    () => state.tellsOfDeadGame && !state.view.practice,
  );
  const drawStockMap = mountWhenWanted(
    state,
    "stockMap",
    () => state.view.settings.stockMap || state.tray || state.view.practice?.puzzle,
  );

  return (change) => {
    // What takes room comes first, since the table is measured to fill the rest.
    drawAppearance(state, change);
    drawStatus();
    drawToolbar();
    if (change.hasMoved) forgetFailure();
    tellEvents(state, change);
    drawWelcome(change);
    drawIntroduction(change);

    drawTable(state, change);

    // These lie on the table, or point at its cards.
    drawWin(change);
    placeNotices(change);
    drawFinish(change);
    state.tray?.draw(change);
    drawPanel(state, change);

    // These may put requests of their own, which wait for any that the others have put.
    stopClockIfCovered(state);
    watchForDeadGame(state, change);
    if (change.events.some(({ kind }) => kind === "gaveUp")) whileBusy(state, proveGivenUp(state));
    if (change.events.some(({ kind }) => kind === "gaveUp" || kind === "won")) reviewUnasked(state);
    warnOfRisk(state, change);
    drawStrip();
    drawDeadGame();
    drawStockMap();
    drawIndicator();
  };
}

/**
 * A part that loads when it is first wanted, and is drawn from then on.
 * @param {State} state
 * @param {"indicator" | "deadGame" | "strip" | "stockMap"} name
 * @param {() => unknown} isWanted
 */
function mountWhenWanted(state, name, isWanted) {
  /** @type {(() => unknown) | undefined} */
  let draw;
  /** If it fails to load, it is tried again at the next move. */
  let triedAt = -1;
  let isLoading = false;
  return async () => {
    if (!draw && !isLoading && isWanted() && triedAt !== state.view.position) {
      [triedAt, isLoading] = [state.view.position, true];
      const mounting = loadPart(state, name).then(({ mount }) => mount(state, isWanted));
      draw = await whileBusy(state, mounting).finally(() => (isLoading = false));
    }
    // Never inside the drawing that called it, since it may ask for another.
    await Promise.resolve().then(draw);
  };
}
