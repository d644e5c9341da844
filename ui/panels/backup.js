// Export and import, through the platform's own file dialogs.

import { button } from "../controls/buttons.js";
import { today } from "../core/day.js";
import { h } from "../core/dom.js";
import { inTurn } from "../core/queue.js";
import { query, send } from "../core/requests.js";
import { notify } from "../notices/notify.js";
import { number } from "../text/format.js";
import { t } from "../text/index.js";
import { openPanel } from "./dialog.js";
import { askFirst, figureTable, leaving, section } from "./pieces.js";

/** @import { State } from "../core/state.js" */
/** @import { BackupSummary, Request } from "../generated/engine" */

/** @typedef {typeof TAKE_BACK | typeof REDO} WayBack */

const TAKE_BACK = /** @type {const} */ ({
  name: "take-back",
  command: "take_back_import",
  to: "beforeImport",
});
const REDO = /** @type {const} */ ({ name: "redo", command: "redo_import", to: "takenBack" });

/** @param {State} state */
export async function backupSection(state) {
  const imports = await query(state, { command: "imports" }, "imports");
  return section(
    t("backup-title"),
    h("p", { class: "small" }, t("backup-about")),
    h(
      "div",
      { class: "buttons" },
      button(t("backup-export"), () => exportBackup(state), { "data-do": "export" }),
      button(t("backup-import"), () => chooseBackup(state), { "data-do": "import" }),
    ),
    ...[TAKE_BACK, REDO].map((way) => {
      const ask = () => askToSwap(state, way);
      return (
        imports[way.to] && button(t(`backup-${way.name}`), ask, { "data-do": `${way.name}-import` })
      );
    }),
  );
}

/** @param {State} state */
async function exportBackup({ host }) {
  if (await host.exportBackup(`baize-backup-${today()}.json`)) notify(t("backup-exported"));
}

/** @param {State} state */
async function chooseBackup(state) {
  const response = await state.host.chooseBackup();
  const answer = response?.answer;
  if (answer?.kind !== "backup") return;
  await askFirst(state, {
    title: t("backup-question"),
    body: [
      h("p", {}, t("backup-replaces")),
      comparison(answer.current, answer.incoming, t("backup-incoming")),
    ],
    label: t("backup-confirm"),
    act: leaving(state, importBackup),
    cancel: () => backToSettings(state),
  });
}

/** @param {State} state */
const backToSettings = (state) => openPanel(state, "settings", { back: "menu" });

/**
 * @param {BackupSummary} current
 * @param {BackupSummary} other
 * @param {string} title Of the other.
 */
function comparison(current, other, title) {
  const names = /** @type {const} */ (["gamesInProgress", "finished", "won", "dailyWins"]);
  const rows = names.map((name) => [
    t(`summary-${name}`),
    number(current[name]),
    number(other[name]),
  ]);
  return figureTable([t("backup-what"), t("backup-current"), title], rows);
}

/**
 * @param {State} state
 * @param {Request} request
 */
const replaceData = (state, request) =>
  inTurn(state, async () => {
    await send(state, request);
    // The data may have no game on the table, and then a deal of its level has to be found.
    await send(state, { command: "view" });
  });

/** @param {State} state */
async function importBackup(state) {
  await replaceData(state, { command: "import" });
  offerWayBack(state, t("backup-imported"), TAKE_BACK);
}

/**
 * A notice goes with the first move, so taking its offer leaves no play behind and needs no question.
 * @param {State} state
 * @param {string} words
 * @param {WayBack} way
 */
function offerWayBack(state, words, way) {
  notify(words, {
    offer: { label: t("take-back"), act: () => swap(state, way), name: "take-back" },
  });
}

/**
 * @param {State} state
 * @param {WayBack} way
 */
async function askToSwap(state, way) {
  const { current, [way.to]: other } = await query(state, { command: "imports" }, "imports");
  if (!other) return backToSettings(state);
  return askFirst(state, {
    title: t(`backup-${way.name}.question`),
    body: [
      h("p", {}, t(`backup-${way.name}.warning`)),
      comparison(current, other, t("backup-afterwards")),
    ],
    label: t("backup-confirm"),
    act: leaving(state, () => swap(state, way)),
    cancel: () => backToSettings(state),
  });
}

/**
 * @param {State} state
 * @param {WayBack} way
 */
async function swap(state, way) {
  await replaceData(state, { command: way.command });
  offerWayBack(state, t(`backup-${way.name}.done`), way === TAKE_BACK ? REDO : TAKE_BACK);
}
