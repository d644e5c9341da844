// Storage as the engine sees it: texts under keys, at once. A call that is refused throws.

/** @import { Records } from "./storage" */

/** @param {unknown} text */
const bytesOf = (text) =>
  text === undefined || text === null ? undefined : new TextEncoder().encode(String(text));

/** @type {Records} Where storage is blocked, merely naming `localStorage` throws. */
export const localRecords = {
  read: (key) => bytesOf(localStorage.getItem(key)),
  write: (key, text) =>
    text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text),
  list: () => Object.keys(localStorage).join("\n"),
};

/** Records fetched from the database beforehand, and what the engine would write back. */
export class Fetched {
  /** @type {string | null} A key that the engine wanted and lacked, so its work is to be done again. */
  lacked = null;
  /** @type {Map<string, string | undefined>} */
  written = new Map();

  /**
   * @param {Map<string, unknown>} texts
   * @param {boolean} isAll Whether the database has no other key.
   */
  constructor(texts, isAll) {
    this.texts = texts;
    this.isAll = isAll;
  }

  /** @param {string} key */
  read(key) {
    if (this.isAll || this.texts.has(key)) return bytesOf(this.texts.get(key));
    this.lacked ??= key;
    throw new Error(`${key} was not fetched`);
  }

  /** @type {Records["write"]} */
  write(key, text) {
    this.texts.set(key, text);
    this.written.set(key, text);
  }

  list() {
    return [...this.texts.keys()].join("\n");
  }
}
