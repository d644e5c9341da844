// The Help: a list of topics, and one page at a time.

import { emblemSvg } from "../art/index.js";
import { button } from "../controls/buttons.js";
import { fill, h, picture } from "../core/dom.js";
import { t } from "../text/index.js";
import { blockElement } from "./blocks.js";
import { TOPICS } from "./topics.js";

/** @import { Topic } from "./topics.js" */

const ORDER = /** @type {Topic[]} */ (Object.keys(TOPICS));

/** @param {Topic} id */
const titleOf = (id) => t(`topic-${id}`);

/** @param {string | undefined} version */
const nameplate = (version) =>
  h(
    "div",
    { class: "help-nameplate help-cloth" },
    picture("help-emblem", emblemSvg()),
    h("strong", {}, t("app-name")),
    version && t("help-version", { version }),
  );

/**
 * The whole Help, for the body of a scrolling dialog.
 * @param {object} options
 * @param {string} options.game whose rules to open on, when no topic is given
 * @param {string} [options.topic] a key of `TOPICS`
 * @param {string} [options.version] of the app
 * @param {() => unknown} options.copyReport
 * @returns {HTMLElement}
 */
export function helpContent({ game, topic, version, copyReport }) {
  const page = h("div", { class: "help-page" });
  const links = ORDER.map((id) => button(titleOf(id), () => turnTo(id), { class: "help-topic" }));
  // On a narrow screen the list folds away behind this button.
  const toggle = button(
    t("help-all-topics"),
    () => unfold(toggle.getAttribute("aria-expanded") !== "true"),
    { class: "help-toggle" },
  );
  const list = h("ul", {}, ...links.map((link) => h("li", {}, link)));
  const root = h(
    "div",
    { class: "help" },
    h("nav", { "aria-label": t("help-topics") }, toggle, list),
    page,
  );

  /** @param {boolean} open */
  function unfold(open) {
    toggle.setAttribute("aria-expanded", String(open));
  }

  /** @param {Topic} id */
  function show(id) {
    const position = ORDER.indexOf(id);
    const next = ORDER.at(position + 1);
    fill(
      page,
      h("h3", { tabindex: -1 }, titleOf(id)),
      id === "about" && nameplate(version),
      ...TOPICS[id]().map(blockElement),
      id === "about" && button(t("about-report"), copyReport, { "data-do": "bug-report" }),
      next &&
        button(t("help-next", { title: titleOf(next) }), () => turnTo(next), {
          class: "help-next",
        }),
    );
    links.forEach((link, i) =>
      link.setAttribute("aria-current", i === position ? "page" : "false"),
    );
    unfold(false);
  }

  /** @param {Topic} id */
  function turnTo(id) {
    show(id);
    // Focus follows, so that a screen reader starts on the new page.
    page.querySelector("h3")?.focus({ preventScroll: true });
    root.scrollIntoView({ block: "start" });
  }

  // The page of a game's rules is named by the start of the game's own id.
  show(ORDER.find((id) => id === topic) ?? ORDER.find((id) => game.startsWith(id)) ?? ORDER[0]);
  return root;
}
