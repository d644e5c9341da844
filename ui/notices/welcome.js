// The welcome: one choice, over a table that can be played at once.

import { button, withNote } from "../controls/buttons.js";
import { changeSettings } from "../core/actions.js";
import { byId, h } from "../core/dom.js";
import { inTurn } from "../core/queue.js";
import { send } from "../core/requests.js";
import { announce } from "../screen-reader/announcer.js";
import { focusTable } from "../table/cursor.js";
import { t } from "../text/index.js";
import { notify } from "./notify.js";

/** @import { Change, State } from "../core/state.js" */

/** A player who has made this many moves has chosen to get on with it. */
const PATIENCE_MOVES = 5;

/**
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountWelcome(state) {
  /** @type {HTMLElement | null} */
  let shown = null;
  let moves = 0;

  function remove() {
    if (shown?.contains(document.activeElement)) focusTable(state.board);
    shown?.remove();
    shown = null;
  }

  /** @param {boolean} helpful */
  const choose = (helpful) =>
    inTurn(state, async () => {
      remove();
      await send(state, { command: "choose_style", helpful });
      if (helpful) notify(t("welcome-helpful.chosen"));
    });

  return ({ before, hasNewWords, isFromOutside, events }) => {
    const { welcomed } = state.view.settings;
    if (before ? shown && hasNewWords : !welcomed) {
      remove();
      byId("voice").append((shown = welcome(choose)));
      announce(t("welcome-question"));
    }
    if (!shown) return;
    if (events.some((event) => "cause" in event) && moves++ === 0) {
      // It has been seen, whatever happens next.
      changeSettings(state, { welcomed: true });
    }
    const isAnswered = isFromOutside && welcomed && moves === 0;
    if (isAnswered || moves >= PATIENCE_MOVES || events.some(({ kind }) => kind === "won"))
      remove();
  };
}

/** @param {(helpful: boolean) => unknown} choose */
function welcome(choose) {
  const choices = /** @type {const} */ (["classic", "helpful"]).map((style) => {
    const element = button(t(`welcome-${style}`), () => choose(style === "helpful"), {
      "data-style": style,
    });
    return withNote(element, t(`welcome-${style}.note`));
  });
  return h(
    "section",
    { id: "welcome", "aria-labelledby": "welcome-question" },
    h("p", { id: "welcome-question" }, t("welcome-question")),
    h("div", { class: "buttons" }, ...choices),
  );
}
