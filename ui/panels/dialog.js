// The one modal dialog. Each panel's module loads when it is first opened, and fills it.

import { iconButton } from "../controls/buttons.js";
import { whileBusy } from "../core/busy.js";
import { byId, fill, h } from "../core/dom.js";
import { loadPart, loadStyles } from "../core/load.js";
import { backToGame } from "../core/preview.js";
import { redraw } from "../core/view.js";
import { t } from "../text/index.js";
import { keepingPlace } from "./keep-place.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Change, State } from "../core/state.js" */
/** @import { Game } from "../generated/engine" */

/** @typedef {"menu" | "games" | "daily" | "statistics" | "settings" | "help"} PanelName */
/**
 * What the player has chosen within a panel. The panel writes it, and finds it again when rebuilt.
 * @typedef {object} Choices
 * @property {Game} [game]
 * @property {number} [group] Which of the game's groups of figures, from 0.
 * @property {number} [monthsAgo]
 * @property {string} [topic]
 * @property {string} [page]
 * @property {"won" | "lost" | "unfinished"} [only] Which of the recent games are listed.
 * @property {number} [rows] How many of them.
 */
/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Child[]} body
 * @property {"narrow" | "wide"} [width]
 * @property {boolean} [isFixed] Nothing in it comes from the view, so it is never rebuilt.
 */
/** @typedef {(state: State, choices: Choices) => Sheet | Promise<Sheet>} Panel */
/** @typedef {{ back?: PanelName, choices?: Choices }} PanelOptions `back`: where Back leads. */
/** @typedef {{ build: Panel, choices: Choices, isFixed?: boolean }} OpenPanel */

const TAB_STOPS =
  "button:enabled, summary, textarea, input:not([type=radio]), input:checked, [tabindex='0']";

const theDialog = () => /** @type {HTMLDialogElement} */ (byId("panel"));

/** True to the instant, whereas `state.panel` learns of an Escape a frame late. */
export const isPanelOpen = () => theDialog().open;

/**
 * @param {State} state
 * @param {PanelName} name
 * @param {PanelOptions} [options]
 */
export function openPanel(state, name, options) {
  /** @type {Panel} */
  const build = async (state, choices) => (await loadPart(state, name)).panel(state, choices);
  return showPanel(state, build, options);
}

/**
 * Shows a panel that has no name, such as a question.
 * @param {State} state
 * @param {Panel} build
 * @param {PanelOptions} [options]
 */
export function showPanel(state, build, { back, choices = {} } = {}) {
  const ready = Promise.all([build(state, choices), loadStyles(state, "panels")]);
  const shown = ready.then(([sheet]) => {
    // A panel is about the game itself, and may act on it.
    if (state.preview) backToGame(state);
    state.panel = { build, choices, isFixed: sheet.isFixed };
    present(state, sheet, back && (() => goBack(state, back, choices)));
    redraw(state);
  });
  return whileBusy(state, shown);
}

/**
 * Every panel that Back leads to is the menu, or is opened from it.
 * @type {(state: State, name: PanelName, choices: Choices) => Promise<void>}
 */
const goBack = (state, name, { game }) =>
  openPanel(state, name, { back: name === "menu" ? undefined : "menu", choices: { game } });

/**
 * Builds the open panel afresh, leaving the player where they were in it.
 * @param {State} state
 * @param {boolean} [hasNewWords]
 */
export async function rebuildPanel(state, hasNewWords) {
  const { panel } = state;
  if (!panel || (panel.isFixed && !hasNewWords)) return;
  const { title, body } = await whileBusy(
    state,
    Promise.resolve(panel.build(state, panel.choices)),
  );
  if (state.panel !== panel) return;
  const element = byId("panel-body");
  byId("panel-title").textContent = title;
  for (const control of theDialog().querySelectorAll(".panel-head button")) {
    const label = t(control.nextSibling ? "back" : "close");
    for (const name of ["aria-label", "title"]) control.setAttribute(name, label);
  }
  keepingPlace(element, () => fill(element, ...body));
}

/**
 * A panel keeps up with its own controls. Other changes rebuild it.
 * @param {State} state
 * @param {Change} change
 */
export function drawPanel(state, { isFromOutside, hasNewWords, events }) {
  const hasNewGames = events.some(({ kind }) => kind === "imported" || kind === "importReversed");
  if (isFromOutside || hasNewWords || hasNewGames) rebuildPanel(state, hasNewWords);
}

/**
 * Returns whether one was open.
 * @param {State} state
 */
export function closePanel(state) {
  if (!state.panel) return false;
  state.panel = null;
  theDialog().close();
  byId("stage").append(byId("voice"));
  fill(theDialog());
  redraw(state);
  return true;
}

/** @param {State} state */
export function listenToPanel(state) {
  const dialog = theDialog();
  // Escape closes it natively. By the time the event comes, another panel may be open.
  dialog.addEventListener("close", () => dialog.open || closePanel(state));
  dialog.addEventListener("keydown", trapTab);
  // Only the backdrop belongs to the dialog itself. A drag that merely ends there closes nothing.
  let isPressOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (isPressOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => {
    if (isPressOutside && target === dialog) closePanel(state);
  });
}

/**
 * @param {State} state
 * @param {Sheet} sheet
 * @param {() => unknown} [back]
 */
function present(state, { title, body, width }, back) {
  const dialog = theDialog();
  const heading = h("h2", { id: "panel-title", tabindex: -1 }, title);
  dialog.dataset.width = width ?? "usual";
  fill(
    dialog,
    h(
      "div",
      { class: "panel-head" },
      back && iconButton("left", t("back"), back),
      heading,
      iconButton("close", t("close"), () => closePanel(state)),
    ),
    h("div", { id: "panel-body", class: "panel-body" }, ...body),
    // All outside a modal dialog is inert, so the notices and the announcer move into it.
    byId("voice"),
  );
  if (!dialog.open) dialog.showModal();
  heading.focus({ preventScroll: true });
}

/**
 * A native dialog lets Tab out to the browser's own controls.
 * @param {KeyboardEvent} event
 */
function trapTab(event) {
  if (event.key !== "Tab") return;
  const stops = /** @type {HTMLElement[]} */ ([...theDialog().querySelectorAll(TAB_STOPS)]);
  const shown = stops.filter((stop) => stop.getClientRects().length > 0);
  const side = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const from = /** @type {Node} */ (event.target);
  if (shown.some((stop) => from.compareDocumentPosition(stop) & side)) return;
  event.preventDefault();
  shown.at(event.shiftKey ? -1 : 0)?.focus();
}
