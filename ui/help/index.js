// The Help: a list of topics, and one page at a time.

import { emblemSvg } from "../art/index.js";
import { help } from "../text/help.js";
import { blockElement } from "./blocks.js";
import { artwork, element } from "./markup.js";

const TOPICS = Object.keys(help.topics);

/** @param {string | undefined} version */
const nameplate = (version) =>
  element(
    "div",
    { class: "help-nameplate help-cloth" },
    artwork("help-emblem", emblemSvg()),
    element("strong", {}, help.appName),
    version ? help.version(version) : "",
  );

/**
 * @param {string} label
 * @param {string} className
 * @param {() => void} onClick
 */
function button(label, className, onClick) {
  const node = element("button", { type: "button", class: className }, label);
  node.addEventListener("click", onClick);
  return node;
}

/**
 * The whole Help, for the body of a scrolling dialog.
 * @param {object} options
 * @param {string} options.game whose rules to open on, when no topic is given
 * @param {string} [options.topic] a key of `help.topics`
 * @param {string} [options.version] of the app
 * @returns {HTMLElement}
 */
export function helpContent({ game, topic, version }) {
  const page = element("div", { class: "help-page" });
  const links = TOPICS.map((id) => button(help.topics[id].title, "help-topic", () => turnTo(id)));
  // On a narrow screen the list folds away behind this button.
  const toggle = button(help.allTopics, "help-toggle", () =>
    unfold(toggle.getAttribute("aria-expanded") !== "true"),
  );
  const list = element("ul", {}, ...links.map((link) => element("li", {}, link)));
  const root = element(
    "div",
    { class: "help" },
    element("nav", { "aria-label": help.topicsLabel }, toggle, list),
    page,
  );

  /** @param {boolean} open */
  function unfold(open) {
    toggle.setAttribute("aria-expanded", String(open));
  }

  /** @param {string} id */
  function show(id) {
    const { title, blocks } = help.topics[id];
    const position = TOPICS.indexOf(id);
    const next = TOPICS[position + 1];
    page.replaceChildren(
      element("h3", { tabindex: "-1" }, title),
      ...(id === "about" ? [nameplate(version)] : []),
      ...blocks.map(blockElement),
      ...(next
        ? [button(help.next(help.topics[next].title), "help-next", () => turnTo(next))]
        : []),
    );
    links.forEach((link, i) =>
      link.setAttribute("aria-current", i === position ? "page" : "false"),
    );
    unfold(false);
  }

  /** @param {string} id */
  function turnTo(id) {
    show(id);
    // Focus follows, so that a screen reader starts on the new page.
    page.querySelector("h3")?.focus({ preventScroll: true });
    root.scrollIntoView({ block: "start" });
  }

  const rules = game === "agnes-bernauer" ? "agnes" : "klondike";
  show(topic && TOPICS.includes(topic) ? topic : rules);
  return root;
}
