import { copy } from "../controls/clipboard.js";
import { loadStyles } from "../core/load.js";
import { query } from "../core/requests.js";
import { helpContent } from "../help/index.js";
import { t } from "../text/index.js";
import { dealCode } from "../text/links.js";

/** @import { State } from "../core/state.js" */
/** @import { Panel } from "./dialog.js" */

/**
 * With no topic chosen, it opens on the rules of the game on the table.
 * @type {Panel}
 */
export const panel = async (state, { topic }) => {
  // Fetched now, since a browser lets a page copy only at the moment of a press.
  const [report] = await Promise.all([bugReport(state), loadStyles(state, "help")]);
  const [{ game }, { version }] = [state.view.deal, state.host];
  const content = helpContent({ game, topic, version, copyReport: () => copy(report) });
  return { title: t("menu-help"), width: "wide", body: [content], isFixed: true };
};

/**
 * For whoever mends the fault, so it is in the notation and in no language.
 * @param {State} state
 */
async function bugReport(state) {
  const { moves } = await query(state, { command: "played_moves" }, "moves");
  const { host, view } = state;
  return [
    `Baize ${host.version}`,
    host.platform,
    `${document.documentElement.lang} ${innerWidth}x${innerHeight}`,
    dealCode({ ...view.deal, day: null }),
    view.deal.day,
    moves.join(" "),
  ]
    .filter(Boolean)
    .join("\n");
}
