// Keeps the table in step with the game, or with a position that the coach is showing.

import { announce } from "../chrome/announcer.js";
import { notify, withdraw } from "../chrome/notices.js";
import { onReply, view } from "../session.js";
import { sound } from "../sound.js";
import * as text from "../text/index.js";
import { elementAt, findCard, isStill, refit, show, tableElement } from "./board.js";
import { celebrate, stopCelebrating } from "./celebration.js";
import { departures } from "./choreography.js";
import { barPlay, letGo } from "./hand.js";
import { listenToFocus } from "./keyboard.js";
import { point, wear } from "./marks.js";
import { abandonDrag, cancelPress, listenToPointers } from "./pointer.js";
import { sprites } from "./sprite.js";

/** @import { Event, Settings, TableView } from "../engine" */

let isPreviewing = false;
/** @type {(() => void)[]} */
const returnListeners = [];

/** @param {() => void} listener Called when the player turns from the coach back to the game. */
export function onReturn(listener) {
  returnListeners.push(listener);
}

/** Settles when no card is gliding. */
export const landed = () => Promise.allSettled(sprites.map(({ flight }) => flight?.landed));

export function startTable() {
  tableElement.setAttribute("aria-label", text.table.label);
  listenToPointers();
  listenToFocus();
  new ResizeObserver(() => {
    if (!refit()) return;
    cancelPress();
    stopCelebrating();
  }).observe(tableElement);

  onReply(({ events }, before) => {
    const hasMoved = view.position !== before?.position;
    if (!hasMoved && (isPreviewing || !isRearranged(before.settings))) return;
    isPreviewing = false;
    showTable(view.table, events);
    if (before) perform(events);
  });
}

/**
 * Shows another position in place of the game; with `null`, the game again.
 * @param {TableView | null} table
 */
export function preview(table) {
  const hasChanged = table !== null || isPreviewing;
  isPreviewing = table !== null;
  if (hasChanged) showTable(table ?? view.table, []);
  if (!table) returnListeners.forEach((listener) => listener());
}

function explainPreview() {
  const offer = { label: text.notices.backToGame, act: () => preview(null) };
  notify(text.notices.onlyLooking, { topic: "preview", offer });
}

/** @param {Settings} before */
const isRearranged = (before) =>
  /** @type {const} */ (["largePrint", "leftHanded", "stockLow"]).some(
    (name) => before[name] !== view.settings[name],
  );

/**
 * @param {TableView} table
 * @param {Event[]} events
 */
function showTable(table, events) {
  abandonDrag();
  letGo();
  point(null);
  stopCelebrating();
  barPlay(isPreviewing ? explainPreview : null);
  if (!isPreviewing) withdraw("preview");
  tableElement.classList.toggle("is-preview", isPreviewing);
  show(table, view.settings, events);
}

/**
 * The sound, the words and the flourishes that go with what happened.
 * @param {Event[]} events
 */
function perform(events) {
  announce(text.table.narrate(events, view));
  const [first] = events;
  if (first?.kind === "moved") {
    const spot = findCard(({ face }) => face === first.card);
    wear("has-landed", spot && !view.win ? [elementAt(spot)] : []);
  }
  const times = departures(events);
  for (const event of events) {
    if (event.kind === "dealt") sound("deal");
    if (event.kind === "drew") sound(event.draw === "turned" ? "flip" : "riffle");
    if (event.kind !== "moved") continue;
    const isHome = event.to[0] === "f" && event.cause !== "undo";
    const delay = times.get(event.card) ?? 0;
    if (delay === 0 || !isStill()) sound(isHome ? "home" : "place", delay + 90);
  }
  if (events.some((event) => event.kind === "won")) celebrateOnLanding();
}

async function celebrateOnLanding() {
  const { position } = view;
  await landed();
  if (view.position !== position || isPreviewing) return;
  sound("win");
  celebrate();
}
