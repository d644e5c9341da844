// The database of a player with a long history.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { Engine } from "../../tests/web/engine.js";
import { recordedWin } from "../../tests/web/harness.js";

/** @param {string} source A number of games to make up, or a saved file. */
export function longHistory(source) {
  if (!/^\d+$/.test(source)) return readFileSync(source, "utf8");
  const command = `run --quiet --package baize-engine --example large-history -- ${source}`;
  return execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: Infinity });
}

/** A game half played, after `wins` others. They fill the recent part, as play does. */
export function inMidGame(storage, wins) {
  const engine = new Engine(storage);
  const { game, number, moves } = recordedWin("klondike-1");
  for (let win = 0; win < wins; win++) {
    engine.open(game, number).play(moves).save();
    engine.run("restart");
  }
  engine.run("change_settings", { changes: { welcomed: true } });
  return engine.open(game, number).play(moves.slice(0, 40)).save();
}
