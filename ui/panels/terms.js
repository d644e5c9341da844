// The one place that chooses the score and the passes.

import { changeSettings } from "../core/actions.js";
import { h } from "../core/dom.js";
import { number } from "../text/format.js";
import { t } from "../text/index.js";
import { rebuildPanel } from "./dialog.js";
import { radios, section } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { Settings } from "../generated/engine" */
/** @import { Panel } from "./dialog.js" */

const SCORINGS = /** @type {const} */ (["none", "standard", "timed", "vegas"]);

/** @type {(state: State, changes: Partial<Settings>) => Promise<unknown>} */
const choose = (state, changes) => changeSettings(state, changes).then(() => rebuildPanel(state));

/** @type {Panel} */
export const termsPanel = (state) => ({
  title: t("terms-title"),
  width: "narrow",
  body: [scoring(state), passes(state)],
});

/** @param {State} state */
function scoring(state) {
  const [label, chosen] = [t("bar-score"), state.view.settings.scoring ?? "none"];
  /** @type {[(typeof SCORINGS)[number], string][]} */
  const options = SCORINGS.map((name) => [name, t(`scoring-${name}`)]);
  const choice = radios({
    name: "scoring",
    label,
    options,
    chosen: /** @type {(typeof SCORINGS)[number]} */ (chosen),
    choose: (name) => choose(state, { scoring: name === "none" ? null : name }),
  });
  const note = t(`scoring-${state.view.settings.scoring ?? "none"}.note`);
  return section(label, choice, h("p", { class: "small" }, note));
}

/** @param {State} state */
function passes(state) {
  const [label, { settings }] = [t("terms-passes"), state.view];
  if (settings.scoring === "vegas") {
    return section(label, h("p", { class: "small" }, t("terms-passes.vegas")));
  }
  /** @type {[string, string][]} */
  const options = [0, 1, 2, 3].map((n) => [String(n), n ? number(n) : t("terms-unlimited")]);
  const choice = radios({
    name: "passes",
    label,
    options,
    chosen: String(settings.passes ?? 0),
    choose: (count) => choose(state, { passes: Number(count) || null }),
  });
  return section(label, choice, h("p", { class: "small" }, t("terms-passes.note")));
}
