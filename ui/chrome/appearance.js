// Turns the settings into the attributes that the stylesheets answer to.

import { backSvg } from "../art/index.js";
import { setAttribute } from "../dom.js";
import { host, onReply, view } from "../session.js";

const root = document.documentElement;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} theme */
export const backImage = (theme) =>
  `url("data:image/svg+xml,${encodeURIComponent(backSvg(theme))}")`;

export function startAppearance() {
  prefersStill.addEventListener("change", applySwitches);
  onReply((_, before) => {
    applySwitches();
    if (view.settings.theme !== before?.settings.theme) applyTheme();
  });
}

function applySwitches() {
  const { fourColour, colourAid, leftHanded, reduceMotion } = view.settings;
  setAttribute(root, "data-four-colour", fourColour);
  setAttribute(root, "data-colour-aid", colourAid);
  setAttribute(root, "data-left-handed", leftHanded);
  setAttribute(root, "data-still", reduceMotion || prefersStill.matches);
}

function applyTheme() {
  root.dataset.theme = view.settings.theme;
  root.style.setProperty("--card-back", backImage(view.settings.theme));
  const style = getComputedStyle(root);
  host.showCloth(style.getPropertyValue("--cloth").trim(), style.colorScheme === "light");
}
