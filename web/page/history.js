// The first table is drawn from the recent part alone. This reads the rest, behind it.

/** @import { Engine } from "../engine/baize_web.js" */
/** @import { Database } from "./database.js" */

import { WHOLE } from "./database.js";
import { isTableLaid } from "./first-table.js";

/**
 * @param {Engine} engine
 * @param {Database} database
 * @param {Promise<void>} firstTable
 * @param {() => void} onViewChanged
 */
export function createHistory(engine, database, firstTable, onViewChanged) {
  let hurry = () => {};
  /** @type {Promise<void>} */
  const isWanted = new Promise((resolve) => (hurry = resolve));

  /** @param {string} wanted */
  async function readFrom(wanted) {
    const records = await database.read(wanted);
    engine.readHistory(records);
    if (records?.lacked) await readFrom(records.lacked);
    else onViewChanged();
  }

  const isRead = engine.hasHistory()
    ? Promise.resolve()
    : Promise.race([firstTable, isWanted]).then(() => readFrom(WHOLE));

  return {
    isRead,
    /** For whatever cannot do without it. A table that only waits for its frame still goes first. */
    read() {
      if (!isTableLaid()) hurry();
      return isRead;
    },
  };
}
