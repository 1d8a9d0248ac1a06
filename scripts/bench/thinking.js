// Milliseconds that the hard level takes over a whole turn in the page's Worker, and the longest
// task on the page's own thread meanwhile: node scripts/bench/thinking.js

import { chromium } from "@playwright/test";

import { FILE_URL } from "../lib/built.js";
import { launchOptions } from "../lib/chromium.js";
import { openSave, position } from "../lib/positions.js";
import { percentile } from "../lib/statistics.js";

/** @typedef {(job: { Advise: { seat: number, save: string } }, onReply: (reply: unknown) => void) => () => void} RunJob */

/** Runs in the page: measures every job from its sending to its reply, and every long task. */
function timeJobs() {
  const boot = /** @type {{ runJob: RunJob }} */ (Reflect.get(window, "kamionemBoot"));
  const { runJob } = boot;
  boot.runJob = (job, onReply) => {
    const start = performance.now();
    const { seat, save } = job.Advise;
    const turn = save.split("end_turn").length;
    return runJob(job, (reply) => {
      performance.measure("thought", { start, detail: `${turn} ${seat}` });
      onReply(reply);
    });
  };
  new PerformanceObserver((tasks) => {
    for (const { startTime: start, duration } of tasks.getEntries()) performance.measure("blocked", { start, duration });
  }).observe({ type: "longtask" });
}

const browser = await chromium.launch(launchOptions);
for (const [count, variant] of /** @type {const} */ ([[4, "anytime"], [6, "anytime"], [4, "arrival"]])) {
  /** @type {number[]} */
  const turns = [];
  /** @type {number[]} */
  const blocks = [];
  for (const seed of [1, 2]) {
    const players = Array.from({ length: count }, (_, seat) => ({ name: `Driver ${seat}`, computer: /** @type {const} */ ("hard") }));
    const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, reducedMotion: "reduce" });
    await page.goto(FILE_URL);
    await openSave(page, position({ players, seed, rules: { variant } }, () => true));
    await page.locator("[data-next]").waitFor();
    await page.evaluate(timeJobs);
    await page.locator("[data-next]").click();
    await page.waitForFunction(() => document.querySelector("[data-result]"), null, { timeout: 0, polling: 500 });
    const measures = await page.evaluate(() =>
      performance.getEntriesByType("measure").map((entry) => ({ name: entry.name, ms: entry.duration, turn: Reflect.get(entry, "detail") })),
    );
    /** All that one seat thought between two ends of a turn. @type {Map<string, number>} */
    const sums = new Map();
    for (const { name, ms, turn } of measures) {
      if (name === "thought") sums.set(turn, (sums.get(turn) ?? 0) + ms);
      if (name === "blocked") blocks.push(ms);
    }
    turns.push(...sums.values());
    await page.close();
  }
  const figures = { turns: turns.length, median: percentile(turns, 50), p95: percentile(turns, 95), slowest: percentile(turns, 100) };
  console.log(JSON.stringify({ players: count, variant, ...figures, tasksOver50ms: blocks.length }));
}
await browser.close();
