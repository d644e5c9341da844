// Stands in for release 1.0, which saves format 1 in localStorage.

import { readFileSync } from "node:fs";

import { GAMES } from "./engine.js";

const BACKUP = readFileSync(new URL("../data/desktop-backup.json", import.meta.url), "utf8");
const RECENT_GAMES = 200;

const noStatistics = () => ({
  ...{ won: 0, lost: 0, streak: 0, bestStreak: 0, winningTimeMs: 0 },
  ...{ bestTimeMs: null, fewestMoves: null, recent: [] },
});
const noGames = () => ({ regular: null, daily: null, daysWon: [], statistics: noStatistics() });

export class Release {
  settings = JSON.parse(BACKUP).settings;
  #games = Object.fromEntries(GAMES.map((game) => [game, noGames()]));
  #game;
  #hasWon = {};
  #clock = Date.now() - 3_600_000;
  #latest;

  constructor() {
    this.open("klondike-1", 4);
  }

  get #play() {
    return this.#games[this.#game].regular.play;
  }

  /** Gives up any game of that kind that is in progress. */
  open(game, number) {
    this.#game = game;
    if (this.#games[game].regular?.play.started && !this.#hasWon[game]) this.#end(false);
    const play = {
      deal: { game, number, day: null, level: null },
      ...{ moves: [], cursor: 0, moveCount: 0, elapsedMs: 0, heldBack: [] },
      ...{ started: false, coached: false, records: { moves: false, time: false } },
    };
    this.#games[game].regular = { play, replaced: null };
    this.#hasWon[game] = false;
    return this;
  }

  play(moves) {
    const count = this.#play.moves.push(...moves);
    const elapsedMs = 1000 * count;
    Object.assign(this.#play, { cursor: count, moveCount: count, elapsedMs, started: true });
    return this;
  }

  /** Plays a recorded win. */
  win({ game, number, moves }) {
    this.open(game, number).play(moves).#end(true);
    this.#hasWon[game] = true;
    return this;
  }

  #end(won) {
    const { deal, moveCount: moves, elapsedMs } = this.#play;
    const all = this.#games[this.#game].statistics;
    const result = { deal, won, moves, elapsedMs, coached: false, endedAt: (this.#clock += 1000) };
    all.recent = [result, ...all.recent].slice(0, RECENT_GAMES);
    all[won ? "won" : "lost"]++;
    all.streak = won ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    if (!won) return;
    all.winningTimeMs += elapsedMs;
    all.bestTimeMs = Math.min(all.bestTimeMs ?? Infinity, elapsedMs);
    all.fewestMoves = Math.min(all.fewestMoves ?? Infinity, moves);
  }

  reset(game) {
    this.#games[game].statistics = noStatistics();
    return this;
  }

  /** What localStorage holds after a save. */
  save() {
    const previous = this.#latest && { "baize.previous": this.#latest };
    const seat = { game: this.#game, daily: false };
    const parts = { settings: this.settings, seat, games: this.#games, beforeImport: null };
    this.#latest = JSON.stringify({ format: "baize", version: 1, ...parts });
    return { baize: this.#latest, ...previous };
  }

  /** Saves from a page of the app's origin. */
  saveIn(page) {
    return page.evaluate((items) => void Object.assign(localStorage, items), this.save());
  }
}
