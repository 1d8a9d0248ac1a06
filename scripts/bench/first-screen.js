// Milliseconds from opening dist/index.html to its first screen, with the CPU slowed four times:
// node scripts/bench/first-screen.js

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";

const RUNS = 9;

/** Runs in the page: logs the time just after the frame that first holds a screen. */
function logFirstScreen() {
  const look = () => {
    if (document.querySelector("#app main")) setTimeout(() => console.log(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
}

const browser = await chromium.launch(launchOptions);
const times = [];
for (let run = 0; run < RUNS; run++) {
  // Each page has a new profile, so no compiled code is cached.
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(logFirstScreen);
  // Asking the page instead would have it compile Playwright's own scripts while it is being timed.
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(pathToFileURL("dist/index.html").href)]);
  times.push(Math.round(Number(message.text())));
  await page.close();
}
await browser.close();
times.sort((a, b) => a - b);
console.log(JSON.stringify({ fastest: times[0], median: times[RUNS >> 1], slowest: times[RUNS - 1] }));
