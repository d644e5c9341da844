// Keeps the state's view, and the page that is drawn from it, up to date.

import { useLanguage } from "../text/index.js";
import { stopSearch } from "./search.js";

/** @import { Request } from "../generated/engine" */
/** @import { State } from "./state.js" */

/**
 * One round trip to the engine, with what comes back drawn. Most callers want `send`.
 * @param {State} state
 * @param {Request} request
 */
export async function exchange(state, request, { isFromOutside = false } = {}) {
  const response = await state.host.run(request);
  const { view, events } = response;
  const hasNewWords = await useLanguage(view.settings.language);
  const before = state.view;
  const hasMoved = view.position !== before?.position;
  state.view = view;
  if (hasMoved) {
    // Both were about the cards as they lay.
    state.preview = null;
    stopSearch(state);
  }
  state.draw({ before, hasMoved, hasNewWords, isFromOutside, events });
  return response;
}

/**
 * Draws the page after a change to the state that the engine had no part in.
 * @param {State} state
 */
export const redraw = (state) =>
  state.draw({
    before: state.view,
    hasMoved: false,
    hasNewWords: false,
    isFromOutside: false,
    events: [],
  });
