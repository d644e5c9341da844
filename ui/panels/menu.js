import { icon } from "../controls/icons.js";
import { nextPuzzle, takeBack } from "../core/actions.js";
import { h } from "../core/dom.js";
import { t } from "../text/index.js";
import { openPanel } from "./dialog.js";
import { leaving, row } from "./pieces.js";

/** @import { Panel } from "./dialog.js" */

const ENTRIES = /** @type {const} */ ([
  ["games", "cards"],
  ["daily", "calendar"],
  ["statistics", "chart"],
  ["settings", "sliders"],
  ["help", "question"],
]);

/** @type {Panel} */
export const panel = (state) => {
  const { view } = state;
  const entries = ENTRIES.map(([name, picture]) =>
    row(
      icon(picture),
      [t(`menu-${name}`), t(`menu-${name}.note`)],
      () => openPanel(state, name, { back: "menu" }),
      {
        "data-open": name,
      },
    ),
  );
  const puzzles = [t("menu-puzzles"), t("menu-puzzles.note")];
  entries.splice(
    2,
    0,
    row(icon("hint"), puzzles, leaving(state, nextPuzzle), { "data-do": "puzzles" }),
  );
  const replaced = view.takeBack && t("menu-return-to", { deal: view.takeBack });
  const back = replaced && row(icon("undo"), [t("take-back"), replaced], leaving(state, takeBack));
  return {
    title: t("menu-title"),
    width: "narrow",
    body: [h("div", { class: "rows" }, back, ...entries)],
  };
};
