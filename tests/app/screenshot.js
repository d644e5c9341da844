// Takes a screenshot of the real app.

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

import { Desktop } from "./harness/desktop.js";
import { Profile } from "./harness/profile.js";

const USAGE = `usage: node tests/app/screenshot.js FILE.png [--size 1100x800] [--game GAME] [--deal NUMBER]
         [--moves "draw AS-f"] [--settings '{"theme":"claret"}'] [--open PANEL] [--click SELECTOR]...`;

const text = (fallback) => ({ type: "string", default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: text("1100x800"),
    game: text("klondike-1"),
    deal: text("1"),
    moves: text(""),
    settings: text("{}"),
    open: text(""),
    click: { type: "string", multiple: true, default: [] },
  },
});
const [width, height] = values.size.split("x").map(Number);
if (positionals.length !== 1 || !(width >= 320 && height >= 320)) {
  console.error(USAGE);
  process.exit(2);
}

const desktop = await Desktop.start({ width: width + 400, height: height + 400 });
const profile = new Profile(desktop);
try {
  const player = await profile.launch({ game: values.game, deal: values.deal });
  await player.resize(width, height);
  const reply = await player.invoke("change_settings", { changes: JSON.parse(values.settings) });
  if (!reply.view) throw new Error(reply.message);
  await player.skipThrough(values.moves.match(/\S+/g) ?? []);
  if (values.open) await player.open(values.open);
  for (const selector of values.click) await player.click(selector);
  await player.settled();
  writeFileSync(positionals[0], await player.screenshot());
} finally {
  for (const error of await profile.stop()) console.error(`the page threw: ${error}`);
  await desktop.stop();
}
