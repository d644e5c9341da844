// A few words on a dealt base and a stock that covers cells, at a player's first game with them.

import { changeSettings } from "../core/actions.js";
import { openPanel } from "../panels/dialog.js";
import { t } from "../text/index.js";
import { noticeOn, notify, withdraw } from "./notify.js";

/** @import { Change, State } from "../core/state.js" */

/** By then a player has either read the introduction or does not want to. */
const PATIENCE_MOVES = 3;

/**
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountIntroduction(state) {
  /** @type {number | null} The count of moves when it came. */
  let shownAt = null;
  const onDismiss = () => changeSettings(state, { agnesIntroduced: true });

  return ({ hasMoved, hasNewWords }) => {
    const { table, settings, moves, win } = state.view;
    const waits = noticeOn("welcome");
    const applies = table.rankOrder && table.piles.some(({ role }) => role === "cell");
    if (!applies || settings.agnesIntroduced || waits || win) {
      shownAt = null;
      withdraw("introduction");
    } else if (shownAt === null || hasNewWords) {
      shownAt = moves;
      const offer = { label: t("notice-agnes.offer"), act: () => openPanel(state, "help") };
      notify(t("notice-agnes"), { topic: "introduction", stays: true, offer, onDismiss });
    } else if (hasMoved && moves >= shownAt + PATIENCE_MOVES) {
      onDismiss();
    }
  };
}
