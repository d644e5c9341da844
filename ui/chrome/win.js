// The win panel. It is not modal, so the celebration and the toolbar go on around it.

import { newGame, restart } from "../actions.js";
import { consult, whenFree } from "../coach/search.js";
import { byId, h, setText } from "../dom.js";
import { host, onReply, run, view } from "../session.js";
import { landed } from "../table/index.js";
import { focusTable } from "../table/keyboard.js";
import * as text from "../text/index.js";
import { copy } from "./clipboard.js";
import { button, iconButton, mainButton } from "./controls.js";
import { isPanelOpen } from "./panel.js";

/** @import { Win } from "../engine" */

/** @type {HTMLElement | null} */
let panel = null;

export function startWinPanel() {
  onReply(({ events }, before) => {
    if (view.position === before?.position) return;
    const hadFocus = panel?.contains(document.activeElement);
    panel?.remove();
    panel = view.win && winPanel(view.win);
    if (!panel) return hadFocus && focusTable();
    byId("table").before(panel);
    if (events.some((event) => "cause" in event && event.cause === "finish")) unveil(panel);
    const isFresh = events.some(({ kind }) => kind === "won");
    if (isFresh && !isPanelOpen()) panel.focus({ preventScroll: true });
  });
}

/**
 * Lies under the cards while Finish plays, so that the cascade is seen whole and uncovers it.
 * @param {HTMLElement} shown
 */
async function unveil(shown) {
  shown.classList.add("is-unveiled", "is-under");
  await landed();
  shown.classList.remove("is-under");
}

/**
 * @param {"time" | "moves"} name
 * @param {number} value
 * @param {number | null} best
 * @param {(value: number) => string} format
 */
function figure(name, value, best, format) {
  const note = view.win?.records[name]
    ? h("dd", { class: "win-record", "data-record": name }, text.win.record)
    : best !== null && h("dd", { class: "win-best" }, text.win.best(format(best)));
  const shown = h("dd", { class: "win-value" }, format(value));
  return h("div", {}, h("dt", {}, text.bar[name]), shown, note);
}

/** A daily deal is a detour from the game that waits off the table. */
function onwards() {
  const { game, day } = view.deal;
  if (!day) return mainButton(text.bar.newInFull, newGame);
  return mainButton(text.notices.backToGame, () => run({ command: "open", game }));
}

/** @param {Win} win */
function winPanel({ bestTimeMs, fewestMoves }) {
  const comparison = h("span", {}, text.win.comparing);
  compare(comparison);
  const result = [text.win.summary(view), host.linkTo(view.deal)].filter(Boolean).join(" ");
  return h(
    "section",
    { class: "win", "data-result": "won", "aria-labelledby": "win-title", tabindex: -1 },
    h("h2", { id: "win-title" }, text.win.title),
    h("p", { class: "win-deal" }, `${text.games[view.deal.game]} · ${text.dealName(view.deal)}`),
    h(
      "dl",
      {},
      !view.settings.hideClock && figure("time", view.elapsedMs, bestTimeMs, text.duration),
      figure("moves", view.moves, fewestMoves, text.number),
    ),
    h("p", { class: "win-note" }, comparison, view.coached && ` ${text.win.coached}`),
    h(
      "div",
      { class: "buttons" },
      onwards(),
      button(text.win.playAgain, restart),
      iconButton("copy", text.win.copy, () => copy(result), { "data-do": "copy-result" }),
    ),
  );
}

/**
 * Waits for the last card to land, so that the search costs the cascade no frames.
 * @param {HTMLElement} line
 */
async function compare(line) {
  await landed();
  // A question from the player cuts this one short, so it is put again.
  while (await whenFree().then(() => line.isConnected)) {
    const says = await consult("compare", 1);
    if (says?.kind === "compared") return setText(line, text.win.compared(view.moves, says.moves));
    if (says) return setText(line, text.win.notCompared);
  }
}
