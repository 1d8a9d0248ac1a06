// The home screen on small devices, also with large text.

import { LONG_NAMES } from "../../scripts/lib/positions.js";
import { expect, goHome, importGame, layoutFaults, open, savedGame, test } from "./support/index.js";

const SMALL = [[667, 375], [568, 320], [844, 390], [320, 568], [375, 553], [390, 844]];

/** Whether a tap in the middle of the element reaches it, without scrolling. */
function isInReach(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

for (const locale of ["en-GB", "cs-CZ"]) {
  test.describe(() => {
    test.use({ locale });

    test(`its main button shows at once and nothing is cut off, in ${locale}`, async ({ page }) => {
      const faults = [];
      const audit = async (state) => {
        for (const [width, height] of SMALL) {
          for (const text of ["100%", "200%"]) {
            await page.setViewportSize({ width, height });
            await page.evaluate((text) => ((document.documentElement.style.fontSize = text), scrollTo(0, 0)), text);
            const isShown = await page.locator("[data-next]").evaluate(isInReach);
            const found = [...(await layoutFaults(page, { scrolls: true })), ...(isShown ? [] : ["the main button is out of sight"])];
            faults.push(...found.map((fault) => `${state}, ${width}×${height}, ${text}: ${fault}`));
          }
        }
      };
      await open(page);
      await audit("first visit");
      await importGame(page, await savedGame({ names: LONG_NAMES, actions: 3 }));
      await goHome(page);
      await audit("with a game");
      expect(faults).toEqual([]);
    });
  });
}
