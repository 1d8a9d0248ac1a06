// Milliseconds from an input to the next paint, on Europe and on an edition at the limits of size:
// node scripts/bench/largest-edition.js

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { europe, largest, pick } from "../../tests/browser/support/editions.js";
import { launchOptions } from "../lib/chromium.js";

const TAPS = 200;
const MAP = ".map-name";
const CHOICES = ["[data-next]", ".map [data-action]", "[data-action]"];

/**
 * Runs in the page. Times the next `change` event or, given `selectors`, a click on the first that
 * matches, up to the end of the first frame that holds `awaited`.
 * @param {{ selectors?: string[], awaited: string }} what
 */
async function timeToPaint({ selectors, awaited }) {
  const frame = () => new Promise(requestAnimationFrame);
  const find = () => selectors?.map((selector) => (document.querySelector(":modal") ?? document).querySelector(selector)).find(Boolean);
  if (!selectors) await new Promise((resolve) => addEventListener("change", resolve, { capture: true, once: true }));
  while (selectors && !find()) await frame();
  const start = performance.now();
  /** @type {HTMLElement | undefined} */ (find())?.click();
  do await frame();
  while (!document.querySelector(awaited));
  await new Promise((resolve) => setTimeout(resolve));
  return Math.round(performance.now() - start);
}

const browser = await chromium.launch(launchOptions);
for (const edition of [{ ...europe(), id: "europe_copy" }, largest()]) {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL("dist/index.html").href}#/new`);
  const [preview] = await Promise.all([page.evaluate(timeToPaint, { awaited: MAP }), pick(page, edition)]);
  const zoom = await page.evaluate(timeToPaint, { selectors: [".map-controls button"], awaited: MAP });
  await page.locator("dialog .button.primary").click();
  const start = await page.evaluate(timeToPaint, { selectors: CHOICES, awaited: MAP });
  const taps = [];
  while (taps.length < TAPS && (await page.locator("[data-result]").count()) === 0) {
    taps.push(await page.evaluate(timeToPaint, { selectors: CHOICES, awaited: "main" }));
  }
  taps.sort((a, b) => a - b);
  const [medianTap, slowestTap] = [taps[taps.length >> 1], taps.at(-1)];
  console.log(JSON.stringify({ edition: edition.id, preview, zoom, start, taps: taps.length, medianTap, slowestTap }));
  await page.close();
}
await browser.close();
