// All that the page remembers. It is made once, in main.js, and passed to whatever needs it.

import { createBoard } from "../table/board.js";
import { whileBusy } from "./busy.js";

/** @import { Glance } from "../coach/indicator.js" */
/** @import { Tray } from "../coach/tray.js" */
/** @import { Deal, Event, TableView, View } from "../generated/engine" */
/** @import { Host } from "../host/contract" */
/** @import { Gesture } from "../input/double-tap.js" */
/** @import { OpenPanel } from "../panels/dialog.js" */
/** @import { Parts } from "../parts.js" */
/** @import { Board } from "../table/board.js" */
/** @import { Held } from "../table/moves.js" */
/** @import { Press, Tap } from "../table/pointer.js" */
/** @import { Searches } from "./search.js" */
/** @import { Speaker } from "./sound.js" */

/**
 * Why the page is being drawn.
 * @typedef {object} Change
 * @property {View | undefined} before The view last drawn, if there was one.
 * @property {boolean} hasMoved The game's cards lie otherwise than they did.
 * @property {boolean} hasNewWords The language has changed.
 * @property {boolean} isFromOutside This page did not ask for it: another tab moved, say.
 * @property {Event[]} events
 */

/**
 * @typedef {object} State
 * @property {Host} host
 * @property {View} view The engine's latest. Nothing is drawn or heard before the first.
 * @property {TableView | null} preview A position that is shown in place of the game.
 * @property {(change: Change) => void} draw See ../draw.js.
 * @property {Parts} parts See ../parts.js.
 * @property {Map<string, Promise<unknown>>} styles The stylesheets that came after launch.
 * @property {Promise<unknown>} queue Settles when all input so far is done.
 * @property {number} busy How much is in flight.
 * @property {Searches} searches
 * @property {Board} board
 * @property {Held | null} held
 * @property {Gesture | null} gesture
 * @property {Press | null} press The pointer that is down on the table.
 * @property {Tap | null} lastTap
 * @property {OpenPanel | null} panel
 * @property {Tray | null} tray
 * @property {Deal | null} reviewed The deal of the open review.
 * @property {symbol | null} showing Names the latest showing of a puzzle's answer.
 * @property {Glance | null} glance What the live indicator shows.
 * @property {boolean} tellsOfDeadGame The game is dead, and the player has not dismissed that.
 * @property {string} deckDraft What has been entered of the player's own deck.
 * @property {Speaker} speaker
 */

/**
 * @param {Host} host
 * @param {Parts} parts
 * @param {(state: State) => State["draw"]} mount
 */
export function createState(host, parts, mount) {
  /** @type {State} */
  const state = {
    host,
    view: /** @type {never} */ (undefined),
    preview: null,
    draw() {},
    parts,
    styles: new Map(),
    queue: Promise.resolve(),
    busy: 0,
    searches: { running: null, awaited: Promise.resolve(), reviewing: null },
    board: createBoard((flight) => whileBusy(state, flight)),
    held: null,
    gesture: null,
    press: null,
    lastTap: null,
    panel: null,
    tray: null,
    reviewed: null,
    showing: null,
    glance: null,
    tellsOfDeadGame: false,
    deckDraft: "",
    speaker: { device: null, wasTried: false, restTimer: 0 },
  };
  state.draw = mount(state);
  return state;
}
