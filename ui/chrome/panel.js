// The one modal dialog. Each panel's module loads when it is first opened, and fills it.

import { whileBusy } from "../busy.js";
import { byId, fill, h, loadStyles } from "../dom.js";
import * as text from "../text/index.js";
import { iconButton } from "./controls.js";

/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {Child[]} body
 * @property {"narrow" | "wide"} [width]
 * @property {PanelName} [back] Where the Back button leads.
 */
/** @typedef {keyof typeof PANELS} PanelName */

const PANELS = {
  menu: () => import("../panels/menu.js"),
  games: () => import("../panels/games.js"),
  daily: () => import("../panels/daily.js"),
  statistics: () => import("../panels/statistics.js"),
  settings: () => import("../panels/settings.js"),
  help: () => import("../panels/help.js"),
  shortcuts: () =>
    import("../panels/help.js").then(({ page }) => ({ page: () => page("controls") })),
};

const TAB_STOPS = "button:enabled, input:not([type=radio]), input:checked, [tabindex='0']";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));
/** All outside a modal dialog is inert, so the notices and the announcer move into it. */
const voice = byId("voice");

export const isPanelOpen = () => dialog.open;

/**
 * @param {PanelName} name
 * @param {PanelName} [back]
 */
export function openPanel(name, back) {
  return showPage(PANELS[name]().then(async ({ page }) => ({ ...(await page()), back })));
}

/** @param {Page | Promise<Page>} page */
export function showPage(page) {
  return whileBusy(Promise.all([page, loadStyles("panels")]).then(([ready]) => draw(ready)));
}

/** Returns whether one was open. */
export function closePanel() {
  if (!dialog.open) return false;
  dialog.close();
  tidy();
  return true;
}

export function listenToPanel() {
  dialog.addEventListener("close", tidy);
  dialog.addEventListener("keydown", trapTab);
  // Only the backdrop belongs to the dialog itself. A drag that merely ends there closes nothing.
  let isPressOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (isPressOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => {
    if (isPressOutside && target === dialog) closePanel();
  });
}

/** @param {Page} page */
function draw({ title, body, width, back }) {
  const heading = h("h2", { id: "panel-title", tabindex: -1 }, title);
  dialog.dataset.width = width ?? "usual";
  fill(
    dialog,
    h(
      "div",
      { class: "panel-head" },
      back && iconButton("left", text.notices.back, () => openPanel(back)),
      heading,
      iconButton("close", text.notices.close, closePanel),
    ),
    h("div", { class: "panel-body" }, ...body),
    voice,
  );
  if (!dialog.open) dialog.showModal();
  heading.focus({ preventScroll: true });
}

function tidy() {
  if (dialog.open || !dialog.contains(voice)) return;
  byId("stage").append(voice);
  fill(dialog);
}

/**
 * A native dialog lets Tab out to the browser's own controls.
 * @param {KeyboardEvent} event
 */
function trapTab(event) {
  if (event.key !== "Tab") return;
  const stops = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(TAB_STOPS)]);
  const shown = stops.filter((stop) => stop.getClientRects().length > 0);
  const side = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const from = /** @type {Node} */ (event.target);
  if (shown.some((stop) => from.compareDocumentPosition(stop) & side)) return;
  event.preventDefault();
  shown.at(event.shiftKey ? -1 : 0)?.focus();
}
