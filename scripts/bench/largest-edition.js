// Milliseconds from an input to the next paint, on Europe and on an edition at the limits of size.
// `cpu` counts only the time that the page's main thread ran, so a busy machine changes it little:
// node scripts/bench/largest-edition.js

import { chromium } from "@playwright/test";

import { europe, largest, pick, unfold } from "../../tests/browser/support/editions.js";
import { FILE_URL } from "../lib/built.js";
import { launchOptions } from "../lib/chromium.js";

const TAPS = 100;
const MAP = ".map-name";
const CHOICES = ["[data-next]", ".map [data-action]", "[data-action]"];

/**
 * Runs in the page. Times the next `change` event or, given `selectors`, a click on the first that
 * matches, up to the end of the first frame that holds `awaited`.
 * @param {{ selectors?: string[], awaited: string }} what
 */
async function timeToPaint({ selectors, awaited }) {
  const frame = () => new Promise(requestAnimationFrame);
  const find = () => selectors?.map((selector) => (document.querySelector("dialog[open]") ?? document).querySelector(selector)).find(Boolean);
  document.body.dataset.listening = "yes";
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
  await page.goto(`${FILE_URL}#/new`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuTime = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const measure = async (/** @type {Parameters<typeof timeToPaint>[0]} */ what) => {
    const before = await cpuTime();
    const wall = await page.evaluate(timeToPaint, what);
    return { wall, cpu: Math.round((await cpuTime()) - before) };
  };

  await unfold(page);
  const previewing = measure({ awaited: MAP });
  await page.waitForFunction(() => document.body.dataset.listening);
  await pick(page, edition);
  const preview = await previewing;
  const zoom = await measure({ selectors: [".map-controls button"], awaited: MAP });
  await page.locator("dialog .button.primary").click();
  const start = await measure({ selectors: CHOICES, awaited: MAP });
  const taps = [];
  while (taps.length < TAPS && (await page.locator("[data-result]").count()) === 0) {
    taps.push(await measure({ selectors: CHOICES, awaited: "main" }));
  }
  const sorted = (/** @type {number[]} */ times) => times.sort((a, b) => a - b);
  const [walls, cpus] = [sorted(taps.map(({ wall }) => wall)), sorted(taps.map(({ cpu }) => cpu))];
  const tap = (/** @type {number} */ rank) => ({ wall: walls[rank], cpu: cpus[rank] });
  const [medianTap, slowestTap] = [tap(taps.length >> 1), tap(taps.length - 1)];
  console.log(JSON.stringify({ edition: edition.id, preview, zoom, start, taps: taps.length, medianTap, slowestTap }));
  await page.close();
}
await browser.close();
