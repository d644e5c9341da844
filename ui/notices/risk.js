// Offers a backup where the platform may erase the player's games, or has left them behind.

import { loadPart } from "../core/load.js";
import { t } from "../text/index.js";
import { notify } from "./notify.js";

/** @import { Change, State } from "../core/state.js" */

/**
 * @param {State} state
 * @param {Change} change
 */
export async function warnOfRisk(state, { before, events }) {
  const isWin = events.some(({ kind }) => kind === "won") && !state.view.practice;
  const risk = (isWin || !before) && (await state.host.risk?.(isWin ? "win" : "launch"));
  if (!risk) return;
  // Loaded first, since a browser opens a file dialog only at the moment of a press.
  const { chooseBackup, exportBackup } = await loadPart(state, "backup");
  const offer =
    risk === "leftBehind"
      ? { label: t("backup-import"), act: () => chooseBackup(state), name: "import" }
      : { label: t("backup-export"), act: () => exportBackup(state), name: "export" };
  const words = t(risk === "leftBehind" ? "backup-leftBehind" : "backup-mayBeErased");
  notify(words, { topic: "risk", stays: true, offer });
}
