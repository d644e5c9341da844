// Runs the real app in its real window, on a desktop of its own. Build it first, with
// `cargo build --workspace`, or name another build in BAIZE_BINARY.
//
//   const newProfile = useDesktop();
//   test("a move", async (t) => {
//     const player = await newProfile(t).launch({ game: "klondike-1", deal: 1 });
//     await player.play("AS-f");
//   });

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";

import { Desktop } from "./desktop.js";
import { Profile } from "./profile.js";

export { until } from "../../web/until.js";

/** One desktop for a file of tests. A test fails if a page that it opened throws. */
export function useDesktop() {
  let desktop;
  before(async () => {
    desktop = await Desktop.start();
  });
  after(() => desktop?.stop());
  return (t, options) => {
    const profile = new Profile(desktop, options);
    t.after(async () => assert.deepEqual(await profile.stop(), []));
    return profile;
  };
}

/** The shortest recorded win of a game: `{ game, deal, moves }`. */
export function recordedWin(game) {
  const read = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
  const lines = (read("wins.jsonl") + read("more-wins.jsonl")).trim();
  const wins = lines.split("\n").map((line) => JSON.parse(line));
  const [{ number, moves }] = wins
    .filter((win) => win.game === game)
    .sort((a, b) => a.moves.length - b.moves.length);
  return { game, deal: number, moves };
}
