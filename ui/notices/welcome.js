// The welcome: one choice, over a table that can be played at once.

import { button, withNote } from "../controls/buttons.js";
import { changeSettings } from "../core/actions.js";
import { inTurn } from "../core/queue.js";
import { send } from "../core/requests.js";
import { t } from "../text/index.js";
import { noticeOn, notify, withdraw } from "./notify.js";

/** @import { Change, State } from "../core/state.js" */

/** A player who has made this many moves has chosen to get on with it. */
const PATIENCE_MOVES = 5;

/**
 * @param {State} state
 * @returns {(change: Change) => void}
 */
export function mountWelcome(state) {
  let moves = 0;
  const markSeen = () => changeSettings(state, { welcomed: true });

  /** @param {boolean} helpful */
  const choose = (helpful) =>
    inTurn(state, async () => {
      withdraw("welcome");
      await send(state, { command: "choose_style", helpful });
      if (helpful) notify(t("welcome-helpful.chosen"));
    });

  function show() {
    const choices = /** @type {const} */ (["classic", "helpful"]).map((style) => {
      const element = button(t(`welcome-${style}`), () => choose(style === "helpful"), {
        "data-style": style,
      });
      return withNote(element, t(`welcome-${style}.note`));
    });
    notify(t("welcome-question"), { topic: "welcome", stays: true, choices, onDismiss: markSeen });
  }

  return ({ before, hasNewWords, isFromOutside, events }) => {
    const { welcomed } = state.view.settings;
    if (before ? noticeOn("welcome") && hasNewWords : !welcomed) show();
    if (!noticeOn("welcome")) return;
    // It has been seen, whatever happens next.
    if (events.some((event) => "cause" in event) && moves++ === 0) markSeen();
    const isAnswered = isFromOutside && welcomed && moves === 0;
    if (isAnswered || moves >= PATIENCE_MOVES || events.some(({ kind }) => kind === "won"))
      withdraw("welcome");
  };
}
