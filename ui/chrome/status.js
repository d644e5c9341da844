// Which game this is, its moves and its clock.

import { togglePause } from "../actions.js";
import { byId, fill, h, setAttribute, setText } from "../dom.js";
import { onReply, view } from "../session.js";
import * as text from "../text/index.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { openPanel } from "./panel.js";

const gameName = h("span", { class: "game-long" });
const shortName = h("span", { class: "game-short" });
const dealKind = h("span", { class: "deal-kind" });
const dealNumber = h("span", { "data-stat": "deal" });
const moves = h("dd", { "data-stat": "moves" });
const time = h("dd", { "data-stat": "time" });
const timeLabel = h("dt");
const clock = h("div", { class: "counter is-clock" }, timeLabel, time);
const pause = iconButton("pause", text.bar.pause, togglePause, { "data-action": "pause" });

let ticker = 0;

export function startStatus() {
  const game = h(
    "button",
    {
      class: "game-button",
      title: text.bar.changeGame,
      "aria-haspopup": "dialog",
      onclick: () => openPanel("games"),
    },
    h("span", { class: "game-name" }, gameName, shortName, icon("down")),
    h("span", { class: "game-deal" }, dealKind, " ", dealNumber),
  );
  fill(
    byId("status"),
    h("h1", { class: "unseen" }, text.bar.title),
    game,
    h("dl", {}, h("div", { class: "counter" }, h("dt", {}, text.bar.moves), moves), clock),
    pause,
  );
  onReply(() => {
    setText(gameName, text.games[view.deal.game]);
    setText(shortName, text.shortGames[view.deal.game]);
    setText(dealKind, text.bar.dealKind(view.deal));
    setText(dealNumber, String(view.deal.number));
    setText(moves, String(view.moves));
    drawPause();
    clock.hidden = view.settings.hideClock;
    tick(performance.now() - view.elapsedMs);
  });
}

function drawPause() {
  const isPaused = view.clock === "paused";
  const label = isPaused ? text.bar.resume : text.bar.pause;
  pause.disabled = view.clock === "idle";
  setText(timeLabel, isPaused ? text.bar.paused : text.bar.time);
  setAttribute(pause, "title", text.bar.withKeys(label, "P"));
  if (pause.getAttribute("aria-label") === label) return;
  fill(pause, icon(isPaused ? "play" : "pause")).setAttribute("aria-label", label);
}

/**
 * Wakes once a second, as the figure changes, and only while it can be seen to run.
 * @param {number} zero When the clock would have read nothing.
 */
function tick(zero) {
  clearTimeout(ticker);
  const isRunning = view.clock === "running";
  const elapsed = isRunning ? performance.now() - zero : view.elapsedMs;
  setText(time, text.duration(elapsed));
  if (!isRunning || view.settings.hideClock) return;
  ticker = window.setTimeout(() => tick(zero), 1005 - (elapsed % 1000));
}
