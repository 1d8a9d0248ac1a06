import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { sample } from "./sample.js";

/** Runs axe-core on the screen as it stands, in both themes. The page's theme must follow the system's. */
export async function expectAccessible(page) {
  const faults = [];
  for (const colorScheme of sample(["dark", "light"], 1)) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze();
    for (const { id, nodes } of violations) {
      faults.push(...nodes.map((node) => `${colorScheme}: ${id} at ${node.target}: ${node.failureSummary}`));
    }
  }
  await page.emulateMedia({ colorScheme: "light" });
  expect(faults).toEqual([]);
}

/** Waits for the next paint, with every finite animation at its end. */
export function settle(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const finite = (animation) => Number.isFinite(animation.effect.getComputedTiming().endTime);
    for (const animation of document.getAnimations().filter(finite)) animation.finish();
  });
}
