// Milliseconds from a tap to the next paint, autosave included, over one whole six-player game with
// the CPU slowed four times: node scripts/bench/taps.js

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { Game } from "../../pkg/kamionem.js";
import { launchOptions } from "../lib/chromium.js";
import { LONG_NAMES, openSave, position } from "../lib/positions.js";
import { percentile } from "../lib/statistics.js";

/**
 * Runs in the page: times each click up to just after the frame that shows the last change it caused.
 * Yew may spread its work over several tasks, so the first frame would flatter it.
 */
function timeTaps() {
  const afterNextFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
  let painted = afterNextFrame();
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (painted = afterNextFrame())).observe(document.body, everything);
  /** @param {Event} event */
  async function time({ timeStamp: start }) {
    painted = afterNextFrame();
    for (let awaited; awaited !== painted; ) {
      await (awaited = painted);
      await afterNextFrame();
      await afterNextFrame();
    }
    performance.measure("tap", { start, end: await painted });
  }
  addEventListener("click", time, { capture: true });
}

const setup = { players: LONG_NAMES.map((name) => ({ name })) };
const record = JSON.parse(position(setup, (view) => view.phase === "over"));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, reducedMotion: "reduce" });
await page.goto(pathToFileURL("dist/index.html").href);
await openSave(page, JSON.stringify({ ...record, log: [] }));
await page.locator("[data-next]").waitFor();
await page.evaluate(timeTaps);
const session = await page.context().newCDPSession(page);
await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

let taps = 0;
/** @param {string} selector */
async function tap(selector) {
  await page.waitForFunction((selector) => document.querySelector(selector), selector);
  const point = await page.evaluate((selector) => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return element?.getBoundingClientRect().toJSON();
  }, selector);
  await page.mouse.click(point.x + point.width / 2, point.y + point.height / 2);
  await page.waitForFunction((count) => performance.getEntriesByName("tap").length >= count, ++taps);
}

/** @param {string} selector */
const shows = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);

// The page plays forced actions itself, so those of the record that have no button are done already.
const game = Game.load(JSON.stringify({ ...record, log: [] }));
for (const { seat, action } of record.log) {
  const isForced = game.legalActions(seat).length === 1 && ["move", "pass", "end_turn"].includes(action.type);
  game.apply(seat, action);
  if (isForced) continue;
  while (await shows("[data-next]")) await tap("[data-next]");
  const plays = `[data-action='${JSON.stringify(action)}']`;
  if (action.type === "open") await tap(`.market [data-contract='${action.contract}']`);
  if (action.type === "buy_trailer") await tap(".toolbar button:has([href='#icon-trailer'])");
  const button = `${action.type === "pass" ? ".bidders " : ""}button[data-seat='${seat}']${plays}`;
  if (!(await shows(button))) await tap(".dock-buttons > :last-child");
  await tap(button);
  if (await shows("dialog:not(.chance-card) [data-next]")) await tap("[data-next]");
}
game.free();

const times = await page.evaluate(() => performance.getEntriesByName("tap").map(({ duration }) => duration));
await browser.close();
const third = Math.floor(times.length / 3);
const parts = { whole: times, early: times.slice(0, third), late: times.slice(-third) };
for (const [part, sample] of Object.entries(parts)) {
  console.log(JSON.stringify({ part, taps: sample.length, median: percentile(sample, 50), p95: percentile(sample, 95) }));
}
