// Numbers, times and dates, in the page's language and the player's own region.

import { localesOf, readAlike } from "./choose.js";

/** Like the language, it belongs to the whole document. */
const formatting = { locale: "en", made: new Map() };

/** @param {string} language */
export function formatFor(language) {
  const spoken = new Intl.Locale(language);
  const own = localesOf(navigator.languages).find((locale) => readAlike(locale, spoken));
  // Plain "en" is American, which puts the month first as few other places do.
  formatting.locale = own?.toString() ?? (language === "en" ? "en-001" : language);
  formatting.made.clear();
}

/**
 * Each is slow to make, so it waits until it is first used. Cards and deal numbers are in Latin
 * digits everywhere, so every other figure is too.
 * @template Formatter, Options
 * @param {new (locale: string, options: Options) => Formatter} Kind
 * @param {Options} options
 * @returns {Formatter}
 */
function formatter(Kind, options) {
  const { locale, made } = formatting;
  if (!made.has(options))
    made.set(options, new Kind(locale, { ...options, numberingSystem: "latn" }));
  return made.get(options);
}

/** @type {(options: Intl.NumberFormatOptions) => (value: number) => string} */
const numbers = (options) => (value) => formatter(Intl.NumberFormat, options).format(value);

/**
 * Gregorian in every locale, as the daily calendar's months are.
 * @param {Intl.DateTimeFormatOptions} fields
 */
function dates(fields) {
  // A formatter keeps the time zone that it was made in, so it is given the local day itself.
  const options = { calendar: "gregory", timeZone: "UTC", ...fields };
  return (/** @type {Date | number} */ moment) => {
    const date = new Date(moment);
    const local = date.getTime() - date.getTimezoneOffset() * 60_000;
    return formatter(Intl.DateTimeFormat, options).format(local);
  };
}

export const number = numbers({});

export const signed = numbers({ signDisplay: "exceptZero", maximumFractionDigits: 0 });

const wholePercent = numbers({ style: "percent" });

/**
 * Only all is 100%, and only none is 0%.
 * @param {number} share
 */
export const percent = (share) =>
  wholePercent(share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share);

export const megabytes = numbers({ style: "unit", unit: "megabyte", maximumFractionDigits: 0 });

export const longDate = dates({ dateStyle: "long" });
const dayAndMonth = dates({ day: "numeric", month: "short" });
const withYear = dates({ dateStyle: "medium" });

/** @param {Date | number} moment Its year is given unless it is this one. */
export const shortDate = (moment) =>
  (new Date(moment).getFullYear() === new Date().getFullYear() ? dayAndMonth : withYear)(moment);

export const monthAndYear = dates({ month: "long", year: "numeric" });
export const weekday = dates({ weekday: "narrow" });

/**
 * `4:07`, or `1:04:07`.
 * @param {number} ms
 */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
