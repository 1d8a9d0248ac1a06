// Waiting for the page to catch up with a press.

import { settle } from "./accessibility.js";
import { play } from "./play.js";

/** Waits until the page has handled all that is queued: a timer that comes back on time has found it idle. */
export function caughtUp(page) {
  return page.evaluate(async () => {
    for (let waited = Infinity; waited >= 15; ) {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 5));
      waited = performance.now() - start;
    }
  });
}

/** Waits until the map, which measures itself first, has drawn its targets too. */
export async function drawn(page) {
  await caughtUp(page);
  await settle(page);
  await caughtUp(page);
}

/** Presses on until `count` actions have been played. */
export async function act(page, count = 1) {
  const until = async (pressed) => {
    await drawn(page);
    return pressed.filter((what) => what !== "next").length >= count;
  };
  await play(page, { until });
}
