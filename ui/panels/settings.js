// Settings: the common ones first, and the rest a page down.

import { icon } from "../controls/icons.js";
import { changeSettings } from "../core/actions.js";
import { backImage, lookOf } from "../core/appearance.js";
import { h } from "../core/dom.js";
import { LANGUAGES } from "../generated/locales/index.js";
import { notify } from "../notices/notify.js";
import { t } from "../text/index.js";
import { backupSection } from "./backup.js";
import { openPanel } from "./dialog.js";
import { caption, miniature, radios, row, section } from "./pieces.js";

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/state.js" */
/** @import { Speed, Theme } from "../generated/engine" */
/** @import { Messages } from "../generated/locales/messages" */
/** @import { Panel } from "./dialog.js" */

/**
 * @template [Id=keyof Messages]
 * @typedef {Id extends `switch-${infer Name}.note` ? Name : never} Switch
 */

/** In place of a language or a card back: none is chosen. */
const AUTOMATIC = "auto";

/** @satisfies {Record<string, (state: State) => Child[]>} */
const PAGES = {
  language: (state) => [languages(state)],
  cards: (state) => [backs(state), switches(state, "followSystem", "fourColour", "colourAid")],
  hands: (state) => [switches(state, "leftHanded", "stockLow", "selectThenPlace", "hideClock")],
  motion: (state) => [
    speeds(state),
    switches(state, "reduceMotion", state.host.buzz && "noHaptics"),
  ],
  indicator: (state) => [switches(state, "liveChance", "liveCoach")],
};

const ICONS = /** @type {const} */ ([
  ["language", "globe"],
  ["cards", "cards"],
  ["hands", "sliders"],
  ["motion", "play"],
  ["indicator", "coach"],
]);

/** @type {Panel} */
export const panel = async (state, choices) => {
  const [page] = ICONS.find(([name]) => name === choices.page) ?? [];
  if (page) return { title: t(`settings-${page}`), body: PAGES[page](state) };
  const doors = ICONS.map(([page, picture]) => {
    const open = () => openPanel(state, "settings", { back: "settings", choices: { page } });
    const lines = [t(`settings-${page}`), t(`settings-${page}.note`)];
    const door = row(icon(picture), lines, open, { "data-page": page });
    door.append(icon("right"));
    return door;
  });
  return {
    title: t("menu-settings"),
    body: [
      themes(state),
      section(
        t("settings-play"),
        switches(state, "expertHints", "earlyFinish", "autoPlay", "stockMap"),
      ),
      section(t("settings-comfort"), switches(state, "largePrint", "muted")),
      section(t("settings-more"), h("div", { class: "rows" }, ...doors)),
      await backupSection(state),
    ],
  };
};

/** @param {State} state */
function themes(state) {
  /** @param {Theme} theme If following the system would hide it, that is switched off. */
  function choose(theme) {
    const { settings } = state.view;
    const followSystem = settings.followSystem && lookOf({ ...settings, theme })[0] === theme;
    return changeSettings(state, { theme, followSystem });
  }
  const choice = radios({
    name: "theme",
    label: t("settings-theme"),
    look: "themes",
    options: state.view.themes.map((id) => [id, swatch(id), t(`theme-${id}`)]),
    chosen: state.view.settings.theme,
    choose,
  });
  return section(t("settings-theme"), choice);
}

/** @param {Theme} theme */
function back(theme) {
  const element = h("span", { class: "miniature is-back" });
  element.style.backgroundImage = backImage(theme);
  return element;
}

/** @param {Theme} theme */
const swatch = (theme) =>
  h("span", { class: "swatch", "data-theme": theme }, back(theme), miniature("AD"));

/** @param {State} state */
function backs(state) {
  const { themes, settings } = state.view;
  /** @type {[Theme | "auto", ...Child[]][]} */
  const others = themes.map((id) => [id, back(id), t(`theme-${id}`)]);
  const choice = radios({
    name: "cardBack",
    label: t("settings-back"),
    look: "themes backs",
    options: [[AUTOMATIC, swatch(settings.theme), t("settings-back.automatic")], ...others],
    chosen: settings.cardBack ?? AUTOMATIC,
    choose: (id) => changeSettings(state, { cardBack: id === AUTOMATIC ? null : id }),
  });
  return section(t("settings-back"), choice);
}

/** @param {State} state */
function speeds(state) {
  const choice = radios({
    name: "speed",
    label: t("settings-speed"),
    options: /** @type {Speed[]} */ (["relaxed", "normal", "quick"]).map((speed) => [
      speed,
      t(`speed-${speed}`),
    ]),
    chosen: state.view.settings.speed,
    choose: (/** @type {Speed} */ speed) => changeSettings(state, { speed }),
  });
  return section(t("settings-speed"), choice);
}

/**
 * Each is named in itself, so that a player can find theirs from any other.
 * @param {State} state
 */
function languages(state) {
  const { language } = state.view.settings;
  /** @type {[string, Child][]} */
  const options = Object.entries(LANGUAGES)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, "en"))
    .map(([tag, { name }]) => [tag, h("bdi", { lang: tag }, name)]);
  return radios({
    name: "language",
    label: t("settings-language"),
    look: "segments languages",
    options: [[AUTOMATIC, t("settings-language.automatic")], ...options],
    chosen: language && language in LANGUAGES ? language : AUTOMATIC,
    async choose(tag) {
      await changeSettings(state, { language: tag === AUTOMATIC ? null : tag });
      const isSpoken = tag === AUTOMATIC || tag === document.documentElement.lang;
      if (!isSpoken) notify(t("settings-language.missing"), { topic: "failure", stays: true });
    },
  });
}

/**
 * @param {State} state
 * @param {...(Switch | null)} names
 */
const switches = (state, ...names) =>
  h("div", { class: "rows" }, ...names.map((name) => name && switchRow(state, name)));

/**
 * @param {State} state
 * @param {Switch} name
 */
function switchRow(state, name) {
  // Everything stored is off by default, but a switch for haptics should read as on.
  const isReversed = name === "noHaptics";
  const checked = state.view.settings[name] !== isReversed;
  const input = h("input", { type: "checkbox", role: "switch", name, checked });
  input.addEventListener("change", () =>
    changeSettings(state, { [name]: input.checked !== isReversed }),
  );
  const words = caption([t(`switch-${name}`), t(`switch-${name}.note`)]);
  return h("label", { class: "row" }, words, input);
}
