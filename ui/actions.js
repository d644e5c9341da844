// What the buttons and their shortcuts do.

import { whileBusy } from "./busy.js";
import { announce } from "./chrome/announcer.js";
import { notify } from "./chrome/notices.js";
import { showPage } from "./chrome/panel.js";
import { host, inTurn, run, send, view } from "./session.js";
import { preview } from "./table/index.js";
import { draw as drawFromStock } from "./table/hand.js";
import { point } from "./table/marks.js";
import * as text from "./text/index.js";

/** @import { Game, Settings } from "./engine" */

export const undo = () => run({ command: "undo" });
export const redo = () => run({ command: "redo" });
export const finish = () => run({ command: "finish" });
export const restart = () => run({ command: "restart" });
export const draw = () => inTurn(drawFromStock);

/** @param {Partial<Settings>} changes */
export const changeSettings = (changes) => run({ command: "change_settings", changes });

/**
 * Keeps its turn while a graded deal is picked, so that later input meets the new cards.
 * @param {Game} [game]
 */
export const newGame = (game) =>
  inTurn(async () => {
    if (!game && (await returnFromDaily())) return;
    const { answer } = await send({ command: "new_deal", game });
    const finding = answer?.kind === "job" && (await host.think(answer.job));
    if (finding) await send({ command: "conclude", finding });
  });

/** From a daily deal, a new game would give up the one that is waiting off the table. */
async function returnFromDaily() {
  const { game, day } = view.deal;
  if (!day) return false;
  const { answer } = await send({ command: "overview", today: day });
  const games = answer?.kind === "overview" ? answer.games : [];
  if (!games.some((other) => other.game === game && other.regular)) return false;
  await send({ command: "open", game });
  notify(text.notices.leftDaily);
  return true;
}

export async function takeBack() {
  await run({ command: "take_back" });
  notify(text.notices.takenBack);
}

export const hint = () =>
  inTurn(async () => {
    const { answer } = await send({ command: "hint" });
    preview(null);
    if (answer?.kind === "hint") {
      point(answer.pointer);
      announce(text.table.hint(answer.pointer));
    } else if (answer?.kind === "stuck") {
      await showPage(import("./panels/stuck.js").then(({ page }) => page(answer.otherMoves)));
    }
  });

export const togglePause = () =>
  inTurn(async () => {
    await send({ command: view.clock === "running" ? "pause" : "resume" });
    announce(text.notices.clock[view.clock]);
  });

export const toggleMute = () =>
  inTurn(async () => {
    await send({ command: "change_settings", changes: { muted: !view.settings.muted } });
    notify(view.settings.muted ? text.notices.soundOff : text.notices.soundOn);
  });

export const toggleCoach = () =>
  whileBusy(import("./coach/index.js").then((coach) => coach.toggle()));
