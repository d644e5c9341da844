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
  const { leftHanded, reduceMotion } = view.settings;
  setAttribute(root, "data-left-handed", leftHanded);
  setAttribute(root, "data-speed", view.settings.speed);
  setAttribute(root, "data-preview", preview !== null);
  setAttribute(root, "data-still", reduceMotion || matchMedia(PREFERS_STILL).matches);
  drawInks(view.settings);
}

/** @param {Settings} settings */
function drawInks({ fourColour, colourAid }) {
  setAttribute(document.documentElement, "data-four-colour", fourColour);
  setAttribute(document.documentElement, "data-colour-aid", colourAid);
}

/**
 * All that the cloth and the cards need.
 * @param {Settings} settings
 */
export function drawLook(settings) {
  const [root, [table, back]] = [document.documentElement, lookOf(settings)];
  root.dataset.theme = table;
  root.style.setProperty("--card-back", backImage(back));
  drawInks(settings);
}

/** @param {State} state */
function drawTheme({ host, view }) {
  drawLook(view.settings);
  const style = getComputedStyle(document.documentElement);
  host.showCloth(style.getPropertyValue("--cloth").trim(), style.colorScheme === "light");
}
