// Says that a game is over, and offers the ways on.

import { button, mainButton, REPEATS } from "../controls/buttons.js";
import { onwards, restart, review, undo } from "../core/actions.js";
import { whyDead } from "../text/coach.js";
import { sentences, t } from "../text/index.js";
import { scoreInWords } from "../text/score.js";
import { notify, withdraw } from "./notify.js";

/** @import { State } from "../core/state.js" */

/**
 * @param {State} state
 * @param {() => unknown} isWanted
 */
export function mount(state, isWanted) {
  const onDismiss = () => (state.tellsOfDeadGame = false);
  let told = "";
  return () => {
    const { table, score } = state.view;
    const words = isWanted() ? sentences(whyDead(table), score && scoreInWords(score)) : "";
    if (words === told) return;
    told = words;
    if (!words) return withdraw("dead");
    const next = onwards(state);
    const choices = [
      button(t("action-undo"), () => undo(state), { "data-do": "undo", ...REPEATS }),
      button(t("action-restart"), () => restart(state)),
      button(t("action-review"), () => review(state), { "data-do": "review" }),
      mainButton(next.label, next.act),
    ];
    notify(words, { topic: "dead", stays: true, title: t("dead-title"), choices, onDismiss });
  };
}
