// The live indicator: the Coach button wears the adviser's chance, or the verdict that peeks.

import { askAdviser, consult } from "../core/questions.js";
import { whenFree } from "../core/search.js";
import { isCovered } from "../core/stop-clock.js";
import { redraw } from "../core/view.js";
import { chance, shortChance } from "../text/chance.js";
import { chanceInWords } from "../text/coach.js";
import { t } from "../text/index.js";

/** @import { Look } from "../controls/tool-button.js" */
/** @import { Advice } from "../core/questions.js" */
/** @import { State } from "../core/state.js" */
/** @import { View } from "../generated/engine" */

/** @typedef {keyof typeof ICONS} Shown */
/** @typedef {{ verdict: string, look: () => Look }} Glance */

/** Most verdicts come sooner than this, so the last one stays up and the button does not flicker. */
const PATIENCE_MS = 400;
const ICONS = /** @type {const} */ ({ winnable: "tick", lost: "close", unknown: "question" });

/**
 * @param {Shown} verdict
 * @returns {Look}
 */
const lookOf = (verdict) => ({
  icon: ICONS[verdict],
  label: t(`glance-${verdict}`),
  inFull: t(`glance-${verdict}.spoken`),
});

/**
 * @param {Advice} advice
 * @param {View} view
 * @returns {Glance}
 */
function glanceAt({ ways, chance: share, isLost }, { isDead, table }) {
  if (ways.length === 0) return verdictGlance(isDead || isLost ? "lost" : "unknown");
  return {
    verdict: `chance ${shortChance(share, table)}`,
    look: () => ({
      icon: "coach",
      label: shortChance(share, table),
      inFull: table.forPoints
        ? chanceInWords(share, table)
        : t("glance-chance", { chance: chance(share, table) }),
    }),
  };
}

/** @type {(verdict: Shown) => Glance} */
const verdictGlance = (verdict) => ({ verdict, look: () => lookOf(verdict) });

/**
 * `null` if the search was cut short. A peeking verdict comes through the view.
 * @param {State} state
 * @returns {Promise<Glance | undefined | null>}
 */
async function glance(state) {
  if (state.view.settings.liveChance) {
    const advice = await askAdviser(state);
    return advice && glanceAt(advice, state.view);
  }
  const says = await consult(state, "glance");
  return says && (says.kind === "unknown" ? verdictGlance("unknown") : undefined);
}

/** @param {State} state */
export function mount(state) {
  /** The position that has been asked about, and whether for its chance. */
  let asked = "";
  let timer = 0;
  const question = () => `${state.view.position} ${state.view.settings.liveChance}`;
  const known = () => !state.view.settings.liveChance && state.view.verdict;

  /** @param {Glance | null} shown */
  function show(shown) {
    clearTimeout(timer);
    if (shown?.verdict === state.glance?.verdict) return;
    state.glance = shown;
    redraw(state);
  }

  return async () => {
    const { settings, win, practice } = state.view;
    if (!(settings.liveCoach || settings.liveChance) || win || state.preview || practice?.puzzle) {
      asked = "";
      return show(null);
    }
    const verdict = known();
    if (verdict) return show(verdictGlance(verdict));
    if (asked === question()) return;
    // A verdict marks the deal as peeked, so nothing is asked that could not be seen.
    if (isCovered(state)) return show(null);
    const own = (asked = question());
    clearTimeout(timer);
    timer = window.setTimeout(() => show(null), PATIENCE_MS);
    const isWanted = () => asked === own && question() === own && !known();
    // The player's own questions come first, and may cut a glance short.
    while (await whenFree(state).then(isWanted)) {
      if (isCovered(state)) return void (asked = "");
      const found = await glance(state);
      if (found && isWanted()) show(found);
      if (found !== null) return;
    }
  };
}
