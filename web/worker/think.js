// The worker that runs the coach's searches. See page/thinker.js.

import init, { think } from "../engine/baize_web_search.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, job: string }>} event */
onmessage = async ({ data: { module, job } }) => {
  try {
    await init({ module_or_path: module });
    postMessage({ finding: think(job) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
