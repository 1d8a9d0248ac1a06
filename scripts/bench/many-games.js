// Milliseconds from opening dist/index.html to its first screen, with 5 finished games stored and with 500:
// node scripts/bench/many-games.js

import { chromium } from "@playwright/test";

import { FILE_URL } from "../lib/built.js";
import { launchOptions } from "../lib/chromium.js";
import { timeFirstScreen } from "../lib/first-screen.js";
import { openSave, position } from "../lib/positions.js";

const RUNS = 9;
const save = position({ players: ["Jana", "Petr", "Eva", "Ota"].map((name) => ({ name })) }, (_, game) => game.toAct().length === 0);

/**
 * Runs in the page: copies the one stored game and its scoresheet.
 * @param {number} games
 */
function multiply(games) {
  for (const [key, text] of Object.entries(localStorage)) {
    const prefix = key.match(/^kamionem\.(game|record)\./)?.[0];
    for (let copy = 1; prefix && copy < games; copy++) localStorage.setItem(prefix + String(copy).padStart(8, "0"), text);
  }
}

const browser = await chromium.launch(launchOptions);
const devices = [];
for (const games of [5, 500]) {
  const context = await browser.newContext({ viewport: { width: 1180, height: 820 } });
  const page = await context.newPage();
  await page.goto(FILE_URL);
  await openSave(page, save);
  await page.evaluate(multiply, games);
  await page.close();
  devices.push({ games, context, times: /** @type {number[]} */ ([]) });
}
// They take turns, so that whatever else the machine does slows both alike. The first start finds no index, and writes one.
for (let run = 0; run <= RUNS; run++) {
  for (const { context, times } of devices) times.push(await timeFirstScreen(await context.newPage(), FILE_URL));
}
await browser.close();
for (const { games, times: [first, ...times] } of devices) {
  times.sort((a, b) => a - b);
  console.log(JSON.stringify({ games, first, fastest: times[0], median: times[RUNS >> 1], slowest: times[RUNS - 1] }));
}
