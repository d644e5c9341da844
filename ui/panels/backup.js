// Export and import, through the platform's own file dialogs.

import { button } from "../controls/buttons.js";
import { today } from "../core/day.js";
import { h } from "../core/dom.js";
import { inTurn } from "../core/queue.js";
import { query, send } from "../core/requests.js";
import { notify, withdraw } from "../notices/notify.js";
import { number } from "../text/format.js";
import { sentences, t } from "../text/index.js";
import { openPanel } from "./dialog.js";
import { askFirst, caption, figureTable, leaving, section } from "./pieces.js";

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
export async function exportBackup({ host }) {
  if (await host.exportBackup(`baize-backup-${today()}.json`)) notify(t("backup-exported"));
}

/** @param {State} state */
export async function chooseBackup(state) {
  const answer = (await state.host.chooseBackup())?.answer;
  if (answer?.kind !== "backup") return;
  const { current, afterwards, newGames, changedGames, bringsSettings } = answer;
  const settings = h("input", { type: "checkbox", role: "switch", name: "settings" });
  const offer = caption([t("backup-settings"), t("backup-settings.note")]);
  const news = sentences(
    newGames > 0 && t("backup-adds", { games: newGames }),
    changedGames > 0 && t("backup-carries-on", { games: changedGames }),
  );
  await askFirst(state, {
    title: t("backup-question"),
    body: [
      h("p", {}, sentences(news || t("backup-no-news"), t("backup-keeps"))),
      comparison(current, afterwards),
      bringsSettings
        ? h("p", { class: "small" }, t("backup-brings-settings"))
        : h("div", { class: "rows" }, h("label", { class: "row" }, offer, settings)),
    ],
    label: t("backup-import"),
    act: leaving(state, () => importBackup(state, settings.checked)),
    cancel: () => backToSettings(state),
  });
}

/** @param {State} state */
const backToSettings = (state) => openPanel(state, "settings", { back: "menu" });

/**
 * @param {BackupSummary} current
 * @param {BackupSummary} other
 */
function comparison(current, other) {
  const names = /** @type {const} */ (["played", "won", "unfinished", "dailyWins"]);
  const rows = names.map((name) => [
    t(`summary-${name}`),
    number(current[name]),
    number(other[name]),
  ]);
  return figureTable([t("backup-what"), t("backup-current"), t("backup-afterwards")], rows);
}

/**
 * @param {State} state
 * @param {Request} request
 */
const changeGames = (state, request) =>
  inTurn(state, async () => {
    const { events } = await send(state, request);
    // That may leave no game on the table, and then a deal of the chosen level has to be found.
    await send(state, { command: "view" });
    return events;
  });

/** @type {(state: State, settings: boolean) => Promise<void>} */
async function importBackup(state, settings) {
  const events = await changeGames(state, { command: "import", settings });
  if (events.some(({ kind }) => kind === "imported")) {
    offerWayBack(state, t("backup-imported"), TAKE_BACK);
  } else notify(t("backup-unchanged"));
}

/**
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
  // It would offer the same, with no question.
  withdraw("news");
  return askFirst(state, {
    title: t(`backup-${way.name}.question`),
    body: [h("p", {}, t(`backup-${way.name}.warning`)), comparison(current, other)],
    label: t("recent-confirm"),
    act: leaving(state, () => swap(state, way)),
    cancel: () => backToSettings(state),
  });
}

/**
 * @param {State} state
 * @param {WayBack} way
 */
async function swap(state, way) {
  await changeGames(state, { command: way.command });
  offerWayBack(state, t(`backup-${way.name}.done`), way === TAKE_BACK ? REDO : TAKE_BACK);
}
