// Turns the settings into the attributes that the stylesheets answer to.

import { backSvg } from "../art/index.js";
import { setAttribute } from "./dom.js";

/** @import { Settings, Theme } from "../generated/engine" */
/** @import { Change, State } from "./state.js" */

const PREFERS_STILL = "(prefers-reduced-motion: reduce)";
const PREFERS_DARK = "(prefers-color-scheme: dark)";
/** The one light table, and the dark one that stands in for it. */
const [LIGHT, DARK] = /** @type {const} */ (["linen", "baize"]);

/** @param {Theme} theme */
export const backImage = (theme) =>
  `url("data:image/svg+xml,${encodeURIComponent(backSvg(theme))}")`;

/**
 * @param {State} state
 * @param {Change} change
 */
export function drawAppearance(state, { before }) {
  drawSwitches(state);
  if (!before || String(lookOf(before.settings)) !== String(lookOf(state.view.settings)))
    drawTheme(state);
}

/** @param {State} state */
export function followSystem(state) {
  matchMedia(PREFERS_STILL).addEventListener("change", () => drawSwitches(state));
  matchMedia(PREFERS_DARK).addEventListener("change", () => drawTheme(state));
}

/**
 * @param {Settings} settings
 * @returns {[table: Theme, back: Theme]}
 */
export function lookOf({ theme, followSystem, cardBack }) {
  const dark = theme === LIGHT ? DARK : theme;
  const table = !followSystem ? theme : matchMedia(PREFERS_DARK).matches ? dark : LIGHT;
  return [table, cardBack ?? table];
}

/** @param {State} state */
function drawSwitches({ view, preview }) {
  const root = document.documentElement;
  const { fourColour, colourAid, leftHanded, reduceMotion } = view.settings;
  setAttribute(root, "data-four-colour", fourColour);
  setAttribute(root, "data-colour-aid", colourAid);
  setAttribute(root, "data-left-handed", leftHanded);
  setAttribute(root, "data-speed", view.settings.speed);
  setAttribute(root, "data-preview", preview !== null);
  setAttribute(root, "data-still", reduceMotion || matchMedia(PREFERS_STILL).matches);
}

/** @param {State} state */
function drawTheme({ host, view }) {
  const [root, [table, back]] = [document.documentElement, lookOf(view.settings)];
  root.dataset.theme = table;
  root.style.setProperty("--card-back", backImage(back));
  const style = getComputedStyle(root);
  host.showCloth(style.getPropertyValue("--cloth").trim(), style.colorScheme === "light");
}
