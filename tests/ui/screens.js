// A walk through every screen, for tests and for pictures.

import { recordedWin } from "../web/harness.js";
import { chooseBackup, command, fixture, hintedMoves, jump, set, skip } from "./support.js";

/** Calls `look(name)` at each. The player starts with no data. */
export async function walkScreens(player, look) {
  const { page } = player;
  async function press(...selectors) {
    for (const selector of selectors) {
      await page.locator(selector).first().dispatchEvent("click");
      await player.settled();
    }
  }
  const close = () =>
    player.inPage(async ({ state }) => {
      const { closePanel, closeTray } = await import("./main.js");
      closePanel(state);
      closeTray(state);
    });
  async function visit(name, ...selectors) {
    await press(...selectors);
    await look(name);
  }
  async function hear(name, ...selectors) {
    await press(...selectors);
    await page.locator(`[data-says="${name}"]`).waitFor();
    await look(name);
  }

  await command(player, { command: "open", game: "klondike-3", deal: "4294967295" });
  await look("welcome");
  await press('[data-style="classic"]');
  await command(player, { command: "open", deal: "13" });
  await jump(player, hintedMoves("klondike-3", 13));
  await visit("stuck", '[data-action="hint"]');
  await close();
  await command(player, { command: "open", deal: "56" });
  await skip(player, ["AD-f", "AH-f", ...Array(7).fill("draw"), "KH-t1", "draw"]);
  await look("dead");

  await command(player, { command: "open", game: "agnes-bernauer", deal: "240" });
  await look("agnes");
  await hear("way", '[data-open="coach"]');
  await hear("whyNot", '[data-ask="whyNot"]');
  await skip(player, ["draw", "draw", "draw"]);
  await hear("ready", '[data-ask="peek"]');
  await hear("mistake", '[data-ask="mistake"]');
  await hear("timeline", '[data-ask="timeline"]');
  await close();
  await set(player, { liveCoach: true });
  await page.locator("[data-verdict]").waitFor();
  await visit("paused", '[data-open="menu"]', ".panel-head button");
  await set(player, { liveCoach: false });

  const { number, moves } = recordedWin("agnes-bernauer");
  await command(player, { command: "open", text: `#${number} beat=1000,0` });
  await look("given up");
  await jump(player, moves);
  await look("win");

  await visit("menu", '[data-open="menu"]');
  for (const name of ["games", "daily", "statistics"]) {
    await visit(name, '[data-open="menu"]', `dialog [data-open="${name}"]`);
  }
  await visit("reset", '[data-do="reset"]');
  await press('[data-open="menu"]', 'dialog [data-open="statistics"]');
  await press('.outcome:not(:has([data-won])) [data-do="review"]');
  await page.locator('.review-story:not([data-kind="working"])').waitFor();
  await look("review");
  await visit("practice", '[data-do="practise"]');
  await visit("puzzle", '[data-open="menu"]', '[data-do="puzzles"]');
  await visit("answer", '[data-do="show-answer"]');

  await command(player, { command: "open", game: "agnes-bernauer", deal: "7" });
  await skip(player, ["draw"]);
  await command(player, { command: "restart" });
  await skip(player, ["draw"]);
  await press('[data-open="menu"]', 'dialog [data-open="games"]');
  await visit("continue elsewhere", '[data-do="continue-elsewhere"]');
  await press('[data-open="menu"]', 'dialog [data-open="statistics"]');
  await visit("earlier tries", ".tries > summary");
  await visit("give up", '[data-do="replay"]');
  await press('[data-open="menu"]', 'dialog [data-open="settings"]');
  await chooseBackup(player, fixture("device-desk.json"));
  await page.locator('[data-do="confirm"]').waitFor();
  await look("import");
  await visit("imported", '[data-do="confirm"]');
  await press('[data-open="menu"]', 'dialog [data-open="settings"]');
  await visit("take back import", '[data-do="take-back-import"]');
  await press('[data-do="confirm"]');

  await command(player, { command: "open", game: "freecell", deal: "1" });
  await hear("ready", '[data-open="coach"]', '[data-ask="peek"]');
  await close();
  await set(player, { scoring: "vegas" });
  await command(player, { command: "open", game: "spider-4", deal: "1" });
  await look("spider");
  await command(player, { command: "open", text: "klondike-3 #2000000000 passes=3 scoring=vegas" });
  await skip(player, ["draw"]);
  await look("vegas");
  for (const name of ["terms", "own-deck"]) {
    await visit(name, '[data-open="menu"]', 'dialog [data-open="games"]', `[data-do="${name}"]`);
  }
  await visit("wrong deck", '[data-do="play-deck"]');
  await visit("groups", '[data-open="menu"]', 'dialog [data-open="statistics"]');

  await visit("settings", '[data-open="menu"]', 'dialog [data-open="settings"]');
  for (const name of ["language", "cards", "hands", "motion", "indicator"]) {
    await visit(`settings, ${name}`, `[data-page="${name}"]`);
    await press(".panel-head button");
  }
  await press('[data-open="menu"]', 'dialog [data-open="help"]');
  for (const [i, topic] of (await page.locator(".help-topic").all()).entries()) {
    await topic.dispatchEvent("click");
    await look(`help ${i}`);
  }
}
