// Taps a page with a finger, and times each tap up to the paint of its result.

import { setTimeout as sleep } from "node:timers/promises";

/** How long the finger rests on the glass, and then how long it stays away: long enough to be no double tap. */
const [TOUCH_MS, PAUSE_MS] = [70, 400];

/**
 * Runs in the page: logs the milliseconds from each click's input to just after the frame that shows
 * the last change it caused. Timing the first frame would flatter a page that answers in several.
 */
function logTaps() {
  const QUIET_MS = 100;
  const { port1, port2 } = new MessageChannel();
  /** @type {number | undefined} */
  let start;
  let quiet = 0;
  const awaitPaint = () => {
    clearTimeout(quiet);
    requestAnimationFrame(() => port2.postMessage(null));
  };
  port1.onmessage = () => {
    const end = performance.now();
    clearTimeout(quiet);
    quiet = window.setTimeout(() => {
      if (start !== undefined) console.log(end - start);
      start = undefined;
    }, QUIET_MS);
  };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(awaitPaint).observe(document.body, everything);
  /** @param {Event} event */
  const begin = (event) => {
    start = event.timeStamp;
    awaitPaint();
  };
  addEventListener("click", begin, { capture: true });
}

/**
 * Slows a page down, and resolves to a function that taps an element of it and resolves to the time.
 * Use no locators on that page: they leave listeners in it, which every tap would pay for.
 *
 * @param {import("@playwright/test").Page} page with `hasTouch`
 * @param {number} slowdown of the CPU
 */
export async function timedTaps(page, slowdown) {
  await page.evaluate(logTaps);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  return async (/** @type {string} */ selector) => {
    const box = await page.evaluate((selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
      return element?.getBoundingClientRect().toJSON();
    }, selector);
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await sleep(PAUSE_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle] });
    await sleep(TOUCH_MS);
    // Asking the page for the time would keep it busy while it is being timed.
    const [message] = await Promise.all([
      page.waitForEvent("console", (message) => message.type() === "log"),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    return Number(message.text());
  };
}
