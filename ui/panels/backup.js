// Export and import, through the platform's own file dialogs.

import { button, mainButton } from "../chrome/controls.js";
import { notify } from "../chrome/notices.js";
import { openPanel, showPage } from "../chrome/panel.js";
import { today } from "../day.js";
import { h } from "../dom.js";
import { host, run, view } from "../session.js";
import * as text from "../text/index.js";
import { backup as words } from "../text/panels.js";
import { leaving, section } from "./parts.js";

/** @import { BackupSummary } from "../engine" */

export const backupSection = () =>
  section(
    words.title,
    h("p", { class: "small" }, words.about),
    h(
      "div",
      { class: "buttons" },
      button(words.export, exportBackup, { "data-do": "export" }),
      button(words.import, chooseBackup, { "data-do": "import" }),
    ),
    view.canTakeBackImport &&
      button(words.takeBack, leaving(takeBack), { "data-do": "take-back-import" }),
  );

async function exportBackup() {
  if (await host.exportBackup(words.fileName(today()))) notify(words.exported);
}

async function chooseBackup() {
  const answer = (await host.chooseBackup())?.answer;
  if (answer?.kind !== "backup") return;
  const body = [
    h("p", {}, words.replaces),
    comparison(answer.current, answer.incoming),
    h(
      "div",
      { class: "buttons" },
      button(words.cancel, () => openPanel("settings", "menu")),
      mainButton(words.confirm, leaving(importBackup), { "data-do": "confirm" }),
    ),
  ];
  await showPage({ title: words.question, width: "narrow", body });
}

/**
 * @param {BackupSummary} current
 * @param {BackupSummary} incoming
 */
function comparison(current, incoming) {
  const names = /** @type {(keyof BackupSummary)[]} */ (Object.keys(words.rows));
  const heads = [words.what, words.current, words.incoming];
  const rows = names.map((name) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, words.rows[name]),
      ...[current, incoming].map((summary) => h("td", {}, text.number(summary[name]))),
    ),
  );
  const head = h("tr", {}, ...heads.map((title) => h("th", { scope: "col" }, title)));
  return h("table", { class: "comparison" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

async function importBackup() {
  await run({ command: "import" });
  notify(words.imported, {
    offer: { label: text.notices.takeBack, act: takeBack, name: "take-back" },
  });
}

async function takeBack() {
  await run({ command: "take_back_import" });
  notify(words.takenBack);
}
