// Tells the player what happened that the table does not show.

import { changeSettings, takeBack } from "../actions.js";
import { byId, setText } from "../dom.js";
import { isFailure, onReply, view } from "../session.js";
import { layout, onDraw } from "../table/board.js";
import * as text from "../text/index.js";
import { notify, withdraw } from "./notices.js";
import { openPanel } from "./panel.js";

/** @import { Event, View } from "../engine" */

/** By then a player has either read the introduction or does not want to. */
const INTRODUCTION_MOVES = 3;

export function startMessages() {
  onReply(({ events }, before) => {
    if (view.position !== before?.position) ["news", "replaced"].forEach(withdraw);
    events.forEach(report);
    setText(byId("saving"), view.saving === "working" ? "" : text.saving[view.saving]);
    byId("saving").hidden = view.saving === "working";
    introduceAgnes(before);
  });
  onDraw(keepOffPiles);
}

/** Notices keep to the foot of the columns, which is empty for most of a game. */
function keepOffPiles() {
  const [first, last, stock] = ["t1", "t7", "stock"].map((id) => layout.piles.get(id)?.slot);
  if (!first || !last || !stock) return;
  const isStockBelow = stock.y > first.y && stock.x >= first.x && stock.x <= last.x;
  const [right, bottom] = [last.x + last.width, isStockBelow ? stock.y : layout.size.height];
  const margins = [0, layout.size.width - right, layout.size.height - bottom, first.x];
  byId("notices").style.setProperty("--clear", margins.map((px) => `${px}px`).join(" "));
}

/** Shows whatever no one else has caught. */
export function reportFailures() {
  window.addEventListener("unhandledrejection", (event) => {
    const { reason } = event;
    if (!isFailure(reason)) return notify(text.trouble.unexpected(String(reason)), { stays: true });
    event.preventDefault();
    // A key for a button that is greyed out needs no comment.
    if (reason.kind !== "unavailable") notify(text.trouble.failure(reason), { stays: true });
  });
}

/** @param {Event} event */
function report(event) {
  if (event.kind === "replaced") {
    const isRestart = view.takeBack?.number === view.deal.number;
    const offer = { label: text.notices.takeBack, act: takeBack, name: "take-back" };
    notify(isRestart ? text.notices.restarted : text.notices.replaced, {
      topic: "replaced",
      offer,
    });
  } else if (event.kind === "recovered") {
    notify(text.trouble.recovered(event.damage), { topic: "damage", stays: true });
  } else if (event.kind === "badLink") {
    notify(text.trouble.badLink(event.failure), { stays: true });
  }
}

/** @param {View | undefined} shown */
const isFirstAgnes = (shown) =>
  shown?.deal.game === "agnes-bernauer" && !shown.settings.agnesIntroduced;

/** @param {View | undefined} before */
function introduceAgnes(before) {
  if (!isFirstAgnes(view)) return withdraw("agnes");
  const onDismiss = () => changeSettings({ agnesIntroduced: true });
  if (!isFirstAgnes(before)) {
    const offer = { label: text.notices.rules, act: () => openPanel("help") };
    notify(text.notices.agnes, { topic: "agnes", stays: true, offer, onDismiss });
  } else if (view.moves >= INTRODUCTION_MOVES && view.moves !== before?.moves) {
    onDismiss();
  }
}
