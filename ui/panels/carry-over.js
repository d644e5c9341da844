// Continue on another device: the game in progress, as a link or a code.

import { button, mainButton } from "../controls/buttons.js";
import { copy, share } from "../controls/clipboard.js";
import { h } from "../core/dom.js";
import { query } from "../core/requests.js";
import { t } from "../text/index.js";
import { linkOrCode } from "../text/links.js";

/** @import { Panel } from "./dialog.js" */

/** @type {Panel} */
export async function carryOver(state) {
  const { host } = state;
  const link = linkOrCode(host, (await query(state, { command: "continue_link" }, "link")).query);
  const label = t(host.webApp ? "games-copy-link" : "carry-copy-code");
  const field = h("input", {
    type: "text",
    dir: "ltr",
    readonly: true,
    value: link,
    "aria-label": t("carry-title"),
  });
  field.addEventListener("focus", () => field.select());
  return {
    title: t("carry-title"),
    width: "narrow",
    body: [
      h("p", {}, t(host.webApp ? "carry-link" : "carry-code")),
      h("div", { class: "buttons" }, field),
      h("p", { class: "small" }, t("carry-stays")),
      h(
        "div",
        { class: "buttons" },
        host.share && button(t("carry-share"), () => share(host, link), { "data-do": "share" }),
        mainButton(label, () => copy(link), { "data-do": "copy-game" }),
      ),
    ],
  };
}
