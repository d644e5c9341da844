// What Hint asks when it has nothing to show. It never says that the game is lost.

import { button, mainButton } from "../controls/buttons.js";
import { askCoach, newGame, restart, review, undo } from "../core/actions.js";
import { h } from "../core/dom.js";
import { t } from "../text/index.js";
import { leaving } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { Sheet } from "./dialog.js" */

/**
 * @param {State} state
 * @param {{ otherMoves: boolean, isDead: boolean }} standing
 * @returns {Sheet}
 */
export function stuckQuestion(state, { otherMoves, isDead }) {
  const { view } = state;
  const showWay = leaving(state, () => askCoach(state, "advice"));
  const body = [
    h("p", {}, otherMoves ? t("stuck-other-moves") : t("stuck-no-moves")),
    !isDead && mainButton(t("stuck-show-way"), showWay, { "data-do": "show-way" }),
    h(
      "div",
      { class: "buttons" },
      (isDead ? mainButton : button)(t("action-new.full"), leaving(state, newGame)),
      button(t("action-restart"), leaving(state, restart)),
      button(t("action-undo"), leaving(state, undo), { disabled: !view.canUndo }),
    ),
    view.canUndo &&
      !view.practice &&
      button(t("action-review.full"), leaving(state, review), { "data-do": "review" }),
    button(
      t("stuck-ask"),
      leaving(state, () => askCoach(state, "canWin")),
      { "data-do": "ask-coach" },
    ),
    h("p", { class: "small" }, t(view.coached ? "coach-is-marked" : "coach-will-mark")),
  ];
  return { title: t("stuck-title"), width: "narrow", body };
}
