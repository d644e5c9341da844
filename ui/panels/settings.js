import { changeSettings } from "../actions.js";
import { THEMES } from "../art/index.js";
import { backImage } from "../chrome/appearance.js";
import { h } from "../dom.js";
import { view } from "../session.js";
import { menu, settings as words } from "../text/panels.js";
import { backupSection } from "./backup.js";
import { caption, choices, miniature, section } from "./parts.js";

/** @import { Page } from "../chrome/panel.js" */
/** @import { Theme } from "../engine" */

/** @typedef {keyof typeof words.switches} Switch */

/** @type {[string, Switch[]][]} */
const GROUPS = [
  [words.groups.cards, ["largePrint", "fourColour", "colourAid"]],
  [words.groups.hands, ["leftHanded", "stockLow", "selectThenPlace"]],
  [words.groups.play, ["autoPlay", "hideClock", "liveCoach"]],
  [words.groups.calm, ["muted", "reduceMotion"]],
];

/** @returns {Page} */
export function page() {
  const groups = GROUPS.map(([title, names]) =>
    section(title, h("div", { class: "rows" }, ...names.map(switchRow))),
  );
  return { title: menu.settings[0], body: [themes(), ...groups, backupSection()] };
}

function themes() {
  const radios = choices({
    name: "theme",
    label: words.theme,
    look: "themes",
    options: /** @type {Theme[]} */ (THEMES).map((id) => [id, swatch(id), words.themes[id]]),
    chosen: view.settings.theme,
    choose: (/** @type {Theme} */ theme) => changeSettings({ theme }),
  });
  return section(words.theme, radios);
}

/** @param {Theme} theme */
function swatch(theme) {
  const back = h("span", { class: "miniature is-back" });
  back.style.backgroundImage = backImage(theme);
  return h("span", { class: "swatch", "data-theme": theme }, back, miniature("AD"));
}

/** @param {Switch} name */
function switchRow(name) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked: view.settings[name],
  });
  input.addEventListener("change", () => changeSettings({ [name]: input.checked }));
  return h("label", { class: "row" }, caption(words.switches[name]), input);
}
