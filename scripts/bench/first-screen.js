// Milliseconds from opening dist/index.html to its first screen, with the CPU slowed four times:
// node scripts/bench/first-screen.js

import { chromium } from "@playwright/test";

import { FILE_URL } from "../lib/built.js";
import { launchOptions } from "../lib/chromium.js";
import { timeFirstScreen } from "../lib/first-screen.js";

const RUNS = 9;

const browser = await chromium.launch(launchOptions);
const times = [];
for (let run = 0; run < RUNS; run++) {
  // Each page has a new profile, so no compiled code is cached.
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 } });
  times.push(await timeFirstScreen(page, FILE_URL));
}
await browser.close();
times.sort((a, b) => a - b);
console.log(JSON.stringify({ fastest: times[0], median: times[RUNS >> 1], slowest: times[RUNS - 1] }));
