// Tells the player what happened that the table does not show.

import { askCoach, changeSettings, goToToday, sendAllHome, takeBack } from "../core/actions.js";
import { byId, setText } from "../core/dom.js";
import { openPanel } from "../panels/dialog.js";
import { sentences, t } from "../text/index.js";
import { badLink, recovered } from "../text/trouble.js";
import { challenge } from "../text/win.js";
import { notify, withdraw } from "./notify.js";

/** @import { Action } from "../core/actions.js" */
/** @import { Change, State } from "../core/state.js" */
/** @import { Event, Tip } from "../generated/engine" */

/**
 * What each tip offers to do.
 * @type {Record<Tip, Action>}
 */
const TIPS = {
  sendHome: sendAllHome,
  coach: (state) => askCoach(state, "advice"),
  winnable: (state) => openPanel(state, "games"),
  daily: goToToday,
  earlyFinish: (state) => changeSettings(state, { earlyFinish: true }),
};

/**
 * @param {State} state
 * @param {Change} change
 */
export function tellEvents(state, { hasMoved, isFromOutside, events }) {
  const { saving } = state.view;
  if (hasMoved) /** @type {const} */ (["news", "replaced"]).forEach(withdraw);
  // A link's daily deal arrives after what is said of the link.
  const isLinksDeal = isFromOutside && state.view.deal.day && state.view.moves === 0;
  if (hasMoved && !isLinksDeal) withdraw("link");
  const isOtherDeal = events.some(({ kind }) => kind === "dealt" || kind === "opened");
  if (isOtherDeal) /** @type {const} */ (["tip", "challenge"]).forEach(withdraw);
  if (state.view.win) withdraw("challenge");
  for (const event of events) tell(state, event);
  setText(byId("saving"), saving === "working" ? "" : t(`saving-${saving}`));
  byId("saving").hidden = saving === "working";
}

/**
 * @param {State} state
 * @param {Event} event
 */
function tell(state, event) {
  switch (event.kind) {
    case "restarted":
      return offerTakeBack(state, t("notice-restarted"));
    case "gaveUp":
      return offerTakeBack(state, t("notice-gave-up", event));
    case "setAside":
      return offerTakeBack(state, t("notice-set-aside", event));
    case "resumed": {
      const deal = event.gaveUp;
      return notify(sentences(t("notice-taken-back"), deal && t("notice-gave-way", { deal })));
    }
    case "challenged":
      return notify(challenge(event.toBeat), { topic: "challenge" });
    case "ignoredKeys":
      return notify(t("notice-ignored-keys", { keys: event.keys.join(", ") }), {
        stays: true,
        topic: "link",
      });
    case "tip": {
      const { tip } = event;
      const offer = { label: t(`tip-${tip}.offer`), act: () => TIPS[tip](state), name: "try" };
      return notify(t(`tip-${tip}`), { topic: "tip", offer });
    }
    case "returnedFromDaily":
      return notify(t("notice-left-daily"));
    case "recovered":
      return notify(recovered(event.damage), { topic: "damage", stays: true });
    case "badLink":
      return notify(badLink(event.failure), { stays: true });
  }
}

/**
 * @param {State} state
 * @param {string} words
 */
function offerTakeBack(state, words) {
  const offer = { label: t("take-back"), act: () => takeBack(state), name: "take-back" };
  notify(words, { topic: "replaced", offer });
}
