// The row of actions, and Finish, which waits on the table in a place that has been played empty.

import * as actions from "../actions.js";
import { byId, fill, h } from "../dom.js";
import { onReply, view } from "../session.js";
import { layout, onDraw } from "../table/board.js";
import { focusTable } from "../table/keyboard.js";
import * as text from "../text/index.js";
import { announce } from "./announcer.js";
import { icon } from "./icons.js";
import { openPanel } from "./panel.js";

/** @import { Attributes } from "../dom.js" */

/**
 * @param {"new" | "restart" | "undo" | "redo" | "hint" | "finish" | "coach" | "menu"} name
 * @param {string} keys
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
function tool(name, keys, act, attributes = { "data-action": name }) {
  const inFull = name === "new" || name === "finish" ? text.bar[`${name}InFull`] : null;
  const title = keys && text.bar.withKeys(inFull ?? text.bar[name], keys);
  return h(
    "button",
    { class: "tool", title, "aria-label": inFull, onclick: () => act(), ...attributes },
    icon(name),
    h("span", { class: "tool-label" }, text.bar[name]),
  );
}

export function startToolbar() {
  const undo = tool("undo", "Ctrl+Z", actions.undo);
  const redo = tool("redo", "Ctrl+Y", actions.redo);
  const hint = tool("hint", "H", actions.hint);
  const finish = tool("finish", "A", actions.finish, { "data-action": "finish", hidden: true });
  const coach = { id: "coach-button", "data-open": "coach", "aria-expanded": "false" };
  const menu = { "data-open": "menu", "aria-haspopup": "dialog" };
  fill(
    byId("actions"),
    tool("new", "N", actions.newGame),
    tool("restart", "R", actions.restart),
    undo,
    redo,
    hint,
    tool("coach", "C", actions.toggleCoach, coach),
    tool("menu", "", () => openPanel("menu"), menu),
  ).setAttribute("aria-label", text.bar.label);
  byId("table").after(finish);

  onReply((_, before) => {
    const focused = document.activeElement;
    undo.disabled = !view.canUndo;
    redo.disabled = !view.canRedo;
    hint.disabled = view.win !== null;
    finish.hidden = !view.canFinish;
    if (view.canFinish && !before?.canFinish) announce(text.table.canFinish);
    if (focused?.matches(".tool:disabled, .tool[hidden]")) focusTable();
  });
  onDraw(() => {
    const slot = (layout.piles.get("waste") ?? layout.piles.get("stock"))?.slot;
    if (!slot || !view.canFinish) return;
    // It is never smaller than a finger, so on a tiny table it may be larger than its place.
    const centre = (/** @type {number} */ px) => `clamp(22px, ${px}px, 100% - 22px)`;
    finish.style.left = centre(slot.x + slot.width / 2);
    finish.style.top = centre(slot.y + slot.height / 2);
    finish.style.width = `${slot.width}px`;
    finish.style.height = `${slot.height}px`;
  });
}
