// What Hint asks when it has nothing to show. It never says that the game is lost.

import { newGame, restart, undo } from "../actions.js";
import { button, mainButton } from "../chrome/controls.js";
import { h } from "../dom.js";
import { view } from "../session.js";
import { coach } from "../text/coach.js";
import * as text from "../text/index.js";
import { stuck as words } from "../text/panels.js";
import { leaving } from "./parts.js";

/** @import { Page } from "../chrome/panel.js" */

const askCoach = async () => (await import("../coach/index.js")).open("canWin");

/**
 * @param {boolean} otherMoves
 * @returns {Page}
 */
export function page(otherMoves) {
  const body = [
    h("p", {}, otherMoves ? words.otherMoves : words.noMoves),
    h(
      "div",
      { class: "buttons" },
      mainButton(text.bar.newInFull, leaving(newGame)),
      button(text.bar.restart, leaving(restart)),
      button(text.bar.undo, leaving(undo), { disabled: !view.canUndo }),
    ),
    button(words.ask, leaving(askCoach), { "data-do": "ask-coach" }),
    h("p", { class: "small" }, `${coach.peeks} ${view.coached ? coach.isMarked : coach.willMark}`),
  ];
  return { title: words.title, width: "narrow", body };
}
