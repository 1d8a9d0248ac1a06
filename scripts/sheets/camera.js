// Follows a tour through the page, and photographs each of its scenes on a tablet and on a phone.

import { FILE_URL } from "../lib/built.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {"tablet" | "phone"} Device */
/** @typedef {(page: Page, shoot: (scene: string, devices?: Device[]) => Promise<void>) => Promise<void>} Tour Starts at home, with empty storage. */
/** @typedef {Record<string, Tour>} Tours */
/** @typedef {{ path: string, caption: string, width: number, height: number, order: number }} Shot */

export const DEVICES = { tablet: { width: 1180, height: 820 }, phone: { width: 390, height: 844 } };

/** Four of the eight combinations, in which any two settings meet. */
const THEMES = /** @type {const} */ ({
  cs: { tablet: "light", phone: "dark" },
  en: { tablet: "dark", phone: "light" },
});

export const LOCALES = /** @type {const} */ (["cs", "en"]);

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {typeof LOCALES[number]} locale
 * @param {Tour} tour
 * @param {string} prefix of the files' paths
 */
export async function photograph(browser, locale, tour, prefix) {
  const context = await browser.newContext({ locale, viewport: DEVICES.tablet, reducedMotion: "reduce" });
  const page = await context.newPage();
  /** @type {Shot[]} */
  const shots = [];
  let order = 0;

  /**
   * @param {string} scene
   * @param {Device[]} devices
   */
  async function shoot(scene, devices = ["tablet", "phone"]) {
    order++;
    await page.mouse.move(0, 0);
    for (const device of devices) {
      const colorScheme = THEMES[locale][device];
      await page.setViewportSize(DEVICES[device]);
      await page.emulateMedia({ colorScheme });
      for (let screenful = 0; await page.evaluate(turnTo, screenful); screenful++) {
        const caption = `${scene} ${locale} ${device} ${screenful + 1}`;
        const path = `${prefix}-${caption.replaceAll(" ", "-")}.png`;
        await page.screenshot({ path, animations: "disabled" });
        shots.push({ path, caption, ...DEVICES[device], order });
      }
    }
    await page.setViewportSize(DEVICES.tablet);
  }

  try {
    await page.goto(FILE_URL);
    await page.locator(".home").waitFor();
    await tour(page, shoot);
    return shots;
  } finally {
    await context.close();
  }
}

/**
 * Runs in the page. Scrolls the open dialog, or else the page, to a screenful. Past the last, it goes back and says no.
 * @param {number} screenful
 */
async function turnTo(screenful) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  await painted();
  const scroller = [...document.querySelectorAll("dialog[open] .dialog-body")].at(-1) ?? document.documentElement;
  const { scrollTop, clientHeight, scrollHeight } = scroller;
  // An end that only adds a margin is not worth a picture, and bars that stay put hide some of each screenful.
  const [MARGIN, OVERLAP] = [24, 0.15];
  // What is longer than this in a dialog is a log, and more of the same.
  const most = scroller === document.documentElement ? Infinity : 2;
  const exists = screenful === 0 || (screenful < most && scrollTop + clientHeight < scrollHeight - MARGIN);
  scroller.scrollTo({ top: exists ? screenful * clientHeight * (1 - OVERLAP) : 0, behavior: "instant" });
  if (exists && scroller.scrollTop !== scrollTop) await painted();
  return exists;
}
