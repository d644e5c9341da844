// Runs the coach's searches in a worker, which exists only while it is wanted.

/** @import { Finding, Job } from "../generated/engine" */

import { compile } from "./compile.js";

/** A search's memory goes back only with its worker, but a run of questions should share one. */
const IDLE_MS = 10_000;

export function createThinker() {
  /** @type {Promise<WebAssembly.Module> | null} Compiled here, so that it outlives each worker. */
  let searches = null;
  /** @type {Worker | null} */
  let worker = null;
  /** @type {((nothing: null) => void) | null} Settles the search under way, if there is one. */
  let abandon = null;
  let idleTimer = 0;

  function load() {
    return (searches ??= compile("engine/baize_web_search_bg.wasm").catch((error) => {
      // The next search tries again.
      searches = null;
      throw error;
    }));
  }

  /** Fetches the searches before any is wanted. A failure is told only to one that is. */
  function prepare() {
    load().catch(() => {});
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
      const asked = (worker ??= new Worker("worker/think.js", {
        type: "module",
      }));
      abandon = resolve;

      /** @param {string} message */
      function fail(message) {
        reject({ kind: "searchFailed", message });
        stop();
      }

      asked.onmessage = ({ data }) => {
        if (asked !== worker) return;
        if ("error" in data) return fail(data.error);
        abandon = null;
        idleTimer = setTimeout(release, IDLE_MS);
        resolve(JSON.parse(data.finding));
      };
      const failToStart = () => asked === worker && fail("the search could not be started");
      asked.onerror = failToStart;
      load()
        .then(
          (module) => asked === worker && asked.postMessage({ module, job: JSON.stringify(job) }),
        )
        .catch(failToStart);
    });
  }

  return { prepare, think, stop };
}
