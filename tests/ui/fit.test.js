// Every screen: in every language on the narrowest phone, and in a few on a desktop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../ui/generated/locales/index.js";
import { useBaize } from "../web/harness.js";
import { misfitWords } from "./misfits.js";
import { walkScreens } from "./screens.js";

const baize = useBaize();
const SIZES = [
  { width: 320, height: 568 },
  { width: 1280, height: 800 },
];
/** English, the longest words, and right to left. */
const ALSO_ON_A_DESKTOP = ["en", "de", "ar"];

for (const locale of Object.keys(LANGUAGES)) {
  test(`in ${locale}, no word is cut, overlapped or under 12 px`, async (t) => {
    const player = await baize.open(t, { locale, viewport: SIZES[0] });
    const { page } = player;
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
    const [found, sizes] = [[], SIZES.slice(0, ALSO_ON_A_DESKTOP.includes(locale) ? 2 : 1)];
    await walkScreens(player, async (screen) => {
      for (const size of sizes) {
        if (size.width !== page.viewportSize().width) {
          await page.setViewportSize(size);
          await page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
          );
        }
        const misfits = await page.evaluate(misfitWords);
        found.push(...misfits.map((misfit) => `${screen}, ${size.width}: ${misfit}`));
      }
      // The next screen starts at the size that this one ended on.
      sizes.reverse();
    });
    assert.deepEqual(found, []);
  });
}

test("a label that is too long for its place is found", async (t) => {
  const { page } = await baize.open(t, { viewport: SIZES[0] });
  await page.$eval(
    '[data-action="undo"] .tool-label',
    (label) => (label.textContent = "Rückgängig machen"),
  );
  assert.notDeepEqual(await page.evaluate(misfitWords), []);
});
