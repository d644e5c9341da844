// What Hint asks when it has nothing to show. It says that the game is over only if that is proved.

import { button, mainButton } from "../controls/buttons.js";
import { askCoach, onwards, restart, review, undo } from "../core/actions.js";
import { h } from "../core/dom.js";
import { whyDead } from "../text/coach.js";
import { t } from "../text/index.js";
import { leaving } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { Sheet } from "./dialog.js" */

/**
 * @param {State} state
 * @param {boolean} otherMoves
 * @returns {Sheet}
 */
export function stuckQuestion(state, otherMoves) {
  const { view } = state;
  const { isDead } = view;
  const mayPeek = !isDead && !view.table.hidesNothing;
  const showWay = leaving(state, () => askCoach(state, "advice"));
  const peek = leaving(state, () => askCoach(state, "canWin"));
  const next = onwards(state);
  const body = [
    h(
      "p",
      {},
      isDead ? whyDead(view.table) : t(otherMoves ? "stuck-other-moves" : "stuck-no-moves"),
    ),
    !isDead && mainButton(t("stuck-show-way"), showWay, { "data-do": "show-way" }),
    h(
      "div",
      { class: "buttons" },
      (isDead ? mainButton : button)(next.label, leaving(state, next.act)),
      button(t("action-restart"), leaving(state, restart)),
      button(t("action-undo"), leaving(state, undo), { disabled: !view.canUndo }),
    ),
    view.canUndo &&
      !view.practice &&
      button(t("action-review.full"), leaving(state, review), { "data-do": "review" }),
    mayPeek && button(t("stuck-ask"), peek, { "data-do": "ask-coach" }),
    mayPeek && h("p", { class: "small" }, t(view.peeked ? "peek-is-marked" : "peek-will-mark")),
  ];
  return { title: t(isDead ? "dead-title" : "stuck-title"), width: "narrow", body };
}
