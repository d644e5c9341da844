// One language's messages, and the little that their compiled form needs at run time.

import { dateOf } from "../core/day.js";
import { numberOf } from "../core/deal-number.js";
import { number, shortDate } from "./format.js";

/** @import { Card, Deal, Game, Part, PileView, Rank } from "../generated/engine" */

/** @typedef {Record<string, any>} Values */
/** @typedef {Record<string, string | ((values: Values, language: Language) => string)>} Compiled */

const RANKS = "A23456789TJQK";
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** @param {Rank} rank */
const rankNumber = (rank) => RANKS.indexOf(rank) + 1;

/** @param {Deal} deal */
export const dealKind = (deal) =>
  deal.day ? "daily" : "deck" in deal ? "deck" : (deal.level ?? "random");

/**
 * The functions that name a thing inside a sentence. Each gives the message that holds the name,
 * and the values that it may use.
 * @satisfies {Record<string, (thing: any) => [id: string, values?: Values]>}
 */
export const NAMES = {
  CARD: (/** @type {Card} */ card) => ["card", { rank: rankNumber(card[0]), suit: SUITS[card[1]] }],
  RANK: (/** @type {Rank} */ rank) => ["rank", { rank: rankNumber(rank) }],
  PILE: (/** @type {PileView} */ { role, number, suit }) => [
    "pile",
    { role, number, suit: suit && SUITS[suit] },
  ],
  GAME: (/** @type {Game} */ game) => [`game-${game}`],
  DEAL: (/** @type {Deal} */ deal) => [
    "deal",
    {
      kind: dealKind(deal),
      number: numberOf(deal),
      date: deal.day && shortDate(dateOf(deal.day)),
    },
  ],
  PART: (/** @type {Part} */ part) => [`part-${part.kind}`, part],
};

/** @type {Record<string, Intl.ListFormatOptions>} */
export const LISTS = {
  and: { type: "conjunction" },
  or: { type: "disjunction" },
  plain: { type: "conjunction", style: "narrow" },
};

export class Language {
  /** @type {Compiled} */
  messages = {};
  /** @type {Record<string, Intl.ListFormat>} */
  lists = {};
  /** @type {Intl.PluralRules | undefined} */
  #plurals;

  /**
   * @param {string} tag
   * @param {Language} [fallback] Says whatever this one cannot.
   */
  constructor(tag, fallback) {
    this.tag = tag;
    this.fallback = fallback;
  }

  /** They are slow to make, so they wait until they are first used. */
  plurals() {
    return (this.#plurals ??= new Intl.PluralRules(this.tag));
  }

  /**
   * @param {string} id
   * @param {Values} [values]
   * @returns {string}
   */
  say(id, values = {}) {
    const message = this.messages[id];
    if (message !== undefined) return typeof message === "string" ? message : message(values, this);
    if (this.fallback) return this.fallback.say(id, values);
    throw new Error(`the message ${id} is not loaded`);
  }

  /** @param {string | number} value */
  show(value) {
    return typeof value === "number" ? number(value) : value;
  }

  /**
   * Whether a value selects the variant with this key.
   * @param {unknown} value
   * @param {string | number} key
   */
  is(value, key) {
    if (typeof value !== "number" || typeof key === "number") {
      return (typeof value === "boolean" ? String(value) : value) === key;
    }
    return PLURAL_FORMS.includes(key) && this.plurals().select(value) === key;
  }

  /**
   * Names a thing, or lists several.
   * @param {keyof typeof NAMES} kind
   * @param {any} things
   * @param {Values} [options] `list` is a key of `LISTS`. The rest are the translator's own.
   */
  name(kind, things, options = {}) {
    const names = [things].flat().map((thing) => {
      const [id, values] = NAMES[kind](thing);
      return this.say(id, { ...options, ...values });
    });
    if (names.length === 1) return names[0];
    const { list = "and" } = options;
    return (this.lists[list] ??= new Intl.ListFormat(this.tag, LISTS[list])).format(names);
  }

  /** @param {string} words */
  capital(words) {
    // A name may start with a mark that isolates its direction.
    return words.replace(/[^\u2068]/u, (first) => first.toLocaleUpperCase(this.tag));
  }
}
