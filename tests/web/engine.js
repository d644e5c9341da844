// The built engine with no browser around it, to set up positions and to read stored data back.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { Fetched } from "../../web/page/records.js";
import { DIST } from "./harness.js";

async function load(name) {
  const loaded = await import(pathToFileURL(join(DIST, `engine/${name}.js`)));
  loaded.initSync({ module: readFileSync(join(DIST, `engine/${name}_bg.wasm`)) });
  return loaded;
}

export const bindings = await load("baize_web");
export const searches = await load("baize_web_search");

export const GAMES = ["klondike-1", "klondike-3", "agnes-bernauer"];

const recordsOf = (texts) => new Fetched(new Map(Object.entries(texts)), true);

export class Engine {
  #engine;

  /** Takes what the database and localStorage hold, by key. */
  constructor(storage = {}, local = {}) {
    this.storage = { ...storage };
    this.#engine = new bindings.Engine(recordsOf(local), recordsOf(storage));
    this.#engine.readHistory(recordsOf(storage));
  }

  run(command, fields) {
    return JSON.parse(this.#engine.run(JSON.stringify({ command, ...fields })));
  }

  get view() {
    return this.run("view").view;
  }

  open(game, deal) {
    this.answer("open", { game, deal: deal?.toString() });
    return this;
  }

  play(moves) {
    for (const move of moves) this.run("play", { move });
    return this;
  }

  legalMoves() {
    const { piles, draw } = this.view.table;
    const drops = piles.flatMap(({ cards }) => cards).flatMap(({ lift }) => lift?.drops ?? []);
    return [...new Set(drops.map(({ move }) => move)), ...(draw ? [draw] : [])];
  }

  /** The answer to a command, with any search that it needs run to its end. */
  answer(command, fields) {
    const { answer } = this.run(command, fields);
    if (answer?.kind !== "job") return answer;
    const finding = JSON.parse(searches.think(JSON.stringify(answer.job)));
    return this.run("conclude", { finding }).answer;
  }

  statistics(game) {
    const { games } = this.answer("overview", { today: "2027-01-01" });
    return games.find((overview) => overview.game === game).statistics;
  }

  /** Saves, and returns the storage to open a browser on. */
  save() {
    const records = recordsOf(this.storage);
    this.#engine.exchange(records);
    this.#engine.settle(true);
    for (const [key, text] of records.written) {
      if (text === undefined) delete this.storage[key];
      else this.storage[key] = text;
    }
    return { ...this.storage };
  }

  checkBackup(text) {
    return JSON.parse(this.#engine.checkBackup(text)).answer;
  }

  exportBackup() {
    return this.#engine.exportBackup();
  }
}

/** An engine opened on what a player's browser has stored by now. */
export async function storedBy(player) {
  return new Engine(await player.allStored());
}
