// The row of actions.

import { REPEATS } from "../controls/buttons.js";
import { createTool } from "../controls/tool-button.js";
import * as actions from "../core/actions.js";
import { byId, fill, setAttribute } from "../core/dom.js";
import { openPanel } from "../panels/dialog.js";
import { t } from "../text/index.js";

/** @import { State } from "../core/state.js" */

/** @param {State} state */
export function mountToolbar(state) {
  const tools = {
    new: createTool(() => actions.newGame(state), { "data-action": "new" }),
    restart: createTool(() => actions.restart(state), { "data-action": "restart" }),
    undo: createTool(() => actions.undo(state), { "data-action": "undo", ...REPEATS }),
    redo: createTool(() => actions.redo(state), { "data-action": "redo", ...REPEATS }),
    hint: createTool(() => actions.hint(state), { "data-action": "hint" }),
    coach: createTool(() => actions.toggleCoach(state), {
      id: "coach-button",
      "data-open": "coach",
    }),
    menu: createTool(() => openPanel(state, "menu"), {
      "data-open": "menu",
      "aria-haspopup": "dialog",
    }),
  };
  const bar = fill(byId("actions"), ...Object.values(tools).map(({ element }) => element));

  return () => {
    const { view, glance } = state;
    setAttribute(bar, "aria-label", t("bar-label"));
    tools.new.wear({
      icon: "new",
      label: t("action-new"),
      inFull: t("action-new.full"),
      keys: "N",
    });
    tools.restart.wear({ icon: "restart", label: t("action-restart"), keys: "R" });
    tools.undo.wear({ icon: "undo", label: t("action-undo"), keys: "Ctrl+Z" });
    tools.redo.wear({ icon: "redo", label: t("action-redo"), keys: "Ctrl+Y" });
    tools.hint.wear({ icon: "hint", label: t("action-hint"), keys: "H" });
    tools.coach.wear({ icon: "coach", label: t("action-coach"), keys: "C", ...glance?.look() });
    tools.menu.wear({ icon: "menu", label: t("action-menu") });
    setAttribute(tools.coach.element, "data-verdict", glance?.verdict);
    setAttribute(tools.coach.element, "aria-expanded", String(state.tray !== null));

    const focused = document.activeElement;
    const isOffered = {
      new: true,
      restart: true,
      undo: view.canUndo,
      redo: view.canRedo,
      hint: !view.win && !view.practice?.puzzle,
    };
    tools.coach.element.disabled = Boolean(view.practice?.puzzle);
    for (const name of /** @type {(keyof typeof isOffered)[]} */ (Object.keys(isOffered))) {
      tools[name].element.disabled = !isOffered[name] || state.preview !== null;
    }
    if (focused?.matches(".tool:disabled")) state.board.element.focus({ preventScroll: true });
  };
}
