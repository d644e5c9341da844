// A few words on how Agnes differs, at a player's first game of it.

import { changeSettings } from "../core/actions.js";
import { openPanel } from "../panels/dialog.js";
import { t } from "../text/index.js";
import { notify, withdraw } from "./notify.js";

/** @import { Change, State } from "../core/state.js" */

/** By then a player has either read the introduction or does not want to. */
const PATIENCE_MOVES = 3;
/** A shorter window has no room for the welcome as well, so the introduction follows it. */
const ROOM_FOR_BOTH_PX = 700;

/**
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountAgnesIntroduction(state) {
  /** @type {number | null} The count of moves when it came. */
  let shownAt = null;
  const onDismiss = () => changeSettings(state, { agnesIntroduced: true });

  return ({ hasMoved, hasNewWords }) => {
    const { deal, settings, moves, win } = state.view;
    const waits = document.getElementById("welcome") && innerHeight < ROOM_FOR_BOTH_PX;
    if (deal.game !== "agnes-bernauer" || settings.agnesIntroduced || waits || win) {
      shownAt = null;
      withdraw("agnes");
    } else if (shownAt === null || hasNewWords) {
      shownAt = moves;
      const offer = { label: t("notice-agnes.offer"), act: () => openPanel(state, "help") };
      notify(t("notice-agnes"), { topic: "agnes", stays: true, offer, onDismiss });
    } else if (hasMoved && moves >= shownAt + PATIENCE_MOVES) {
      onDismiss();
    }
  };
}
