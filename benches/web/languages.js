// What a language costs a launch: node benches/web/languages.js, after scripts/build-web.
// The players take turns, so that all meet the same load.

import { startBaize } from "../../tests/web/harness.js";
import { noteFirstTable } from "../../tests/web/page.js";
import { spread } from "./figures.js";

const LAUNCHES = Number(process.argv[2] ?? 40);
const LOCALES = ["en-US", "de-DE", "ru-RU", "ar-EG", "ja-JP"];

const baize = await startBaize();
const players = [];
for (const locale of LOCALES) {
  const options = { locale, init: noteFirstTable, serviceWorkers: "allow" };
  const player = await baize.open({ ...options, game: "klondike-1", deal: 1 });
  await player.page.locator('[data-style="classic"]').click();
  await player.keptOffline();
  await player.page.goto("about:blank");
  players.push({ locale, player, times: [] });
}

for (let round = 0; round < LAUNCHES; round++) {
  // Always in one order: a player who went twice running would meet a warmer browser.
  for (const { player, times } of players) {
    await player.page.goto(player.url, { waitUntil: "commit" });
    times.push(await player.page.evaluate(() => window.firstTable));
    await player.page.goto("about:blank");
  }
}
await baize.stop();

const english = spread(players[0].times).median;
for (const { locale, times } of players) {
  const { median } = spread(times);
  console.log(`${locale}: ${median} ms, ${(median / english).toFixed(3)} of English`);
}
