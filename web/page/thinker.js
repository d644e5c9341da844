// Runs the coach's searches in a worker, which exists only while it is wanted.

/** @import { Finding, Job } from "../generated/engine" */

import { compile } from "./compile.js";

/** A search's memory goes back only with its worker, but a run of questions should share one. */
const IDLE_MS = 10_000;

/** @param {Promise<void>} firstTable The searches are fetched after it, and any search waits. */
export function createThinker(firstTable) {
  /** @type {Promise<WebAssembly.Module> | null} Compiled here, so that it outlives each worker. */
  let searches = null;
  /** @type {Worker | null} */
  let worker = null;
  /** @type {((nothing: null) => void) | null} Settles the search under way, if there is one. */
  let abandon = null;
  let idleTimer = 0;

  function load() {
    return (searches ??= firstTable
      .then(() => compile("engine/baize_web_search_bg.wasm"))
      .catch((error) => {
        // The next search tries again.
        searches = null;
        throw error;
      }));
  }

  function release() {
    worker?.terminate();
    worker = null;
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  function stop() {
    if (!abandon) return;
    abandon(null);
    abandon = null;
    release();
  }

  /**
   * @param {Job} job
   * @returns {Promise<Finding | null>}
   */
  function think(job) {
    stop();
    clearTimeout(idleTimer);
    return new Promise((resolve, reject) => {
      abandon = resolve;
      const isWanted = () => abandon === resolve;

      /** @param {string} message */
      function fail(message) {
        if (!isWanted()) return;
        reject({ kind: "searchFailed", message });
        stop();
      }
      const failToStart = () => fail("the search could not be started");

      /** @param {WebAssembly.Module} module */
      function start(module) {
        if (!isWanted()) return;
        worker ??= new Worker("worker/think.js", { type: "module" });
        worker.onmessage = ({ data }) => {
          if (!isWanted()) return;
          if ("error" in data) return fail(data.error);
          abandon = null;
          idleTimer = setTimeout(release, IDLE_MS);
          resolve(JSON.parse(data.finding));
        };
        worker.onerror = failToStart;
        worker.postMessage({ module, job: JSON.stringify(job) });
      }

      load().then(start).catch(failToStart);
    });
  }

  // A failure is told only to a search that needs them.
  load().catch(() => {});

  return { think, stop };
}
