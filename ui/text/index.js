// The page's words, from the catalogue in locales/. docs/internals/words.md says how to add one.

import { fetchWords, LANGUAGES } from "../generated/locales/index.js";
import { rankLanguages } from "./choose.js";
import { formatFor, number } from "./format.js";
import { Language } from "./language.js";

/** @import { Messages, Section } from "../generated/locales/messages" */

/** Where the player's choice is noted, so that a launch can fetch its words before the engine answers. */
const CHOICE_KEY = "baize.language";

const english = new Language("en");

/** Like `html[lang]`, the language belongs to the whole document. */
const speaking = {
  language: english,
  /** The last that was asked for, which may have failed to load. */
  wanted: "",
  /** @type {string | null} */
  chosen: null,
  sections: new Set(/** @type {Section[]} */ (["table"])),
};

/**
 * A message in the player's language. Call it when drawing, and never keep what it returns.
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages[Id]} values
 */
export const t = (id, ...values) => speaking.language.say(id, ...values);

/**
 * Whole sentences, one after another. Absent ones are skipped.
 * @param {...(string | false | null)} all
 */
export const sentences = (...all) =>
  all.reduce(
    (/** @type {string} */ first, second) =>
      first && second ? t("sentences", { first, second }) : first || second || "",
    "",
  );

const NAMED_KEYS = /** @type {const} */ ([
  "Ctrl",
  "Cmd",
  "Shift",
  "Enter",
  "Return",
  "Escape",
  "Space",
]);

/** @param {string} key Such as `Ctrl` or `Z`. */
export function keyName(key) {
  const named = NAMED_KEYS.find((name) => name === key);
  return named ? t(`key-${named}`) : key;
}

/**
 * @param {string} name
 * @param {string} chord Such as `Ctrl+Z`.
 */
export const withKeys = (name, chord) =>
  t("with-keys", { name, keys: chord.split("+").map(keyName).join("+") });

/**
 * Loads words that the table itself does not need.
 * @param {...Section} sections
 */
export async function loadWords(...sections) {
  for (const section of sections) speaking.sections.add(section);
  await Promise.all(sections.map((section) => load(speaking.language, section)));
}

/**
 * Speaks the chosen language, or else the first of the system's that Baize has. If that cannot be
 * loaded, a launch takes the next best and a running page goes on as it was. Returns whether the
 * language changed.
 * @param {string | null} chosen
 */
export async function useLanguage(chosen) {
  const ranked = rankLanguages([chosen ?? [], navigator.languages].flat(), Object.keys(LANGUAGES));
  if (chosen !== speaking.chosen) noteChoice(chosen);
  if (ranked[0] === speaking.wanted) return false;
  const isLaunch = !speaking.wanted;
  speaking.wanted = ranked[0];
  const before = speaking.language;
  const language = (await firstToLoad(isLaunch ? ranked : [ranked[0]])) ?? (await ready(before));
  speaking.language = language;
  document.documentElement.lang = language.tag;
  document.documentElement.dir = LANGUAGES[language.tag].dir;
  document.title = t("app-name");
  formatFor(language.tag);
  // The first table needs both, and they are slow to make: do it while the engine starts.
  language.plurals();
  number(0);
  return language !== before;
}

export function lastChosenLanguage() {
  try {
    return localStorage.getItem(CHOICE_KEY);
  } catch {
    return null;
  }
}

/** @param {string | null} chosen */
function noteChoice(chosen) {
  speaking.chosen = chosen;
  try {
    if (chosen) localStorage.setItem(CHOICE_KEY, chosen);
    else localStorage.removeItem(CHOICE_KEY);
  } catch {
    // The next launch fetches the system's language first.
  }
}

/** @param {string[]} tags */
async function firstToLoad(tags) {
  for (const tag of tags) {
    try {
      return await ready(tag === english.tag ? english : new Language(tag, english));
    } catch {
      // Offline, only some languages are stored.
    }
  }
  return null;
}

/** @param {Language} language */
async function ready(language) {
  // A set's iterator also visits what is asked for meanwhile.
  for (const section of speaking.sections) await load(language, section);
  return language;
}

/**
 * @param {Language} language
 * @param {Section} section
 */
async function load(language, section) {
  const [{ default: messages }] = await Promise.all([
    fetchWords(language.tag, section),
    LANGUAGES[language.tag].unfinished.includes(section) && load(english, section),
  ]);
  Object.assign(language.messages, messages);
}
