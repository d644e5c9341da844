// The IndexedDB database that holds the saves. What is in them is the engine's affair.

import { Fetched } from "./records.js";

/** @typedef {ReturnType<typeof createDatabase>} Database */

const NAME = "baize";
const STORE = "saves";
const RECENT = "baize.recent";
/** The key of the whole history. Neither a launch nor a move waits for it. */
export const WHOLE = "baize";
const PREVIOUS = ["baize.previous", "baize.recent.previous"];
/** All that the engine reads for a launch or a move, unless something is damaged or carried over. */
const USUAL_KEYS = [RECENT, "baize.edition", "baize.carried"];

// Another tab may be stuck in a write, and Safari has been known never to answer.
/** The player is waiting for a read. The game goes on without it, and a save makes up for it. */
const READ_PATIENCE_MS = 4000;
/** For each step of a save, which is tried again. */
const SAVE_PATIENCE_MS = 15_000;

export function createDatabase() {
  /** @type {Promise<IDBDatabase> | null} */
  let connection = null;
  const otherTabs = new BroadcastChannel("baize saves");
  let hasMissedChange = false;
  otherTabs.onmessage = () => (hasMissedChange = true);

  /**
   * Gives a transaction to `use`, and ends it if that fails, so that none is left to run late.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {number} patienceMs For opening the database.
   * @param {(store: IDBObjectStore) => Promise<T>} use
   */
  async function inTransaction(mode, patienceMs, use) {
    let transaction;
    try {
      const database = await within(patienceMs, (connection ??= connect()));
      transaction = database.transaction(STORE, mode, { durability: "strict" });
      return await use(transaction.objectStore(STORE));
    } catch (refusal) {
      // Clearing the site's data closes it, for one. A transaction that has begun is not hurt.
      connection?.then((database) => database.close()).catch(() => {});
      connection = null;
      // If it is too late for that, this throws in place of the refusal.
      transaction?.abort();
      throw refusal;
    }
  }

  /**
   * @param {(records: Fetched) => void} change
   * @param {boolean} keepsPrevious
   * @returns {Promise<boolean>} Whether what was written was taken.
   */
  const transact = (change, keepsPrevious) =>
    inTransaction("readwrite", SAVE_PATIENCE_MS, async (store) => {
      const hasCommitted = new Promise((resolve) => {
        store.transaction.oncomplete = () => resolve(true);
        store.transaction.onabort = () => resolve(false);
      });
      /** @type {Fetched | undefined} */
      let records;
      do {
        records = await within(SAVE_PATIENCE_MS, fetchFor(store, records?.lacked));
        change(records);
      } while (records.lacked);
      const hasWritten = records.written.size > 0;
      if (hasWritten && !keepsPrevious) PREVIOUS.forEach((key) => records.write(key, undefined));
      putAll(store, records.written);
      hasCommitted.then((isSo) => isSo && hasWritten && otherTabs.postMessage("saved"));
      return within(SAVE_PATIENCE_MS, hasCommitted);
    });

  return {
    /**
     * @param {string | null} [wanted] A key besides the usual ones.
     * @returns {Promise<Fetched | null>} `null` if the database is refused or silent.
     */
    read: (wanted) =>
      inTransaction("readonly", READ_PATIENCE_MS, (store) =>
        within(READ_PATIENCE_MS, fetchFor(store, wanted)),
      ).catch(() => null),

    /**
     * Reads and writes in one step, which no other tab can come between, and waits for the disk.
     * @param {(records: Fetched) => void} change It may be called more than once.
     * @returns {Promise<boolean>} Whether it is known to be committed.
     */
    update: (change) =>
      transact(change, true)
        // Storage may be full, and the latest save has first call on the room.
        .then((isCommitted) => isCommitted || transact(change, false))
        .catch(() => false),

    /** @param {() => void} listener Hears of each write by another tab, since this was created. */
    onChange(listener) {
      otherTabs.onmessage = listener;
      if (hasMissedChange) listener();
    },
  };
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  // With no version named, a database that a later Baize has upgraded opens too.
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.addEventListener("success", () => {
    request.result.onversionchange = () => request.result.close();
  });
  return resultOf(request);
}

/**
 * Fetches the usual keys, and the whole if that is `wanted`. Any other wish means trouble, and
 * fetches all that there is.
 * @param {IDBObjectStore} store
 * @param {string | null} [wanted]
 */
async function fetchFor(store, wanted) {
  if (wanted && wanted !== WHOLE) return fetchAll(store);
  const keys = wanted ? [...USUAL_KEYS, wanted] : USUAL_KEYS;
  const texts = await Promise.all(keys.map((key) => resultOf(store.get(key))));
  const found = new Map(keys.map((key, place) => [key, texts[place]]));
  return found.get(RECENT) === undefined ? fetchAll(store) : new Fetched(found, false);
}

/** @param {IDBObjectStore} store */
async function fetchAll(store) {
  const [keys, texts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return new Fetched(new Map(keys.map((key, place) => [String(key), texts[place]])), true);
}

/**
 * @param {IDBObjectStore} store
 * @param {Fetched["written"]} written
 */
function putAll(store, written) {
  try {
    for (const [key, text] of written) {
      if (text === undefined) store.delete(key);
      else store.put(text, key);
    }
    // From here it needs nothing more of this page.
    store.transaction.commit();
  } catch {
    store.transaction.abort();
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {<T>(patienceMs: number, answer: Promise<T>) => Promise<T>} */
const within = (patienceMs, answer) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the database is silent")), patienceMs);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
