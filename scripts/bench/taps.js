// Milliseconds from a tap to the next paint, autosave included, early and late in a six-player game
// with the CPU slowed four times: node scripts/bench/taps.js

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

const ENTRIES = 120;
const setup = { players: LONG_NAMES.map((name) => ({ name })) };
const record = JSON.parse(position(setup, (view) => view.phase === "over"));
const browser = await chromium.launch(launchOptions);

/**
 * Plays some of the record by taps, and resolves to their times.
 * @param {number} first
 */
async function timeFrom(first) {
  const save = JSON.stringify({ ...record, log: record.log.slice(0, first) });
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, reducedMotion: "reduce" });
  await page.goto(pathToFileURL("dist/index.html").href);
  await openSave(page, save);
  await page.locator("[data-next]").waitFor();
  await page.evaluate(timeTaps);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  let taps = 0;
  /** Which taps were rolls. The mix of taps changes over a game, and these compare like with like. */
  const rolls = new Set();
  /** @param {string} selector */
  const shows = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  /** @param {string} selector */
  async function tap(selector) {
    const box = await page.evaluate((selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
      return element?.getBoundingClientRect().toJSON();
    }, selector);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForFunction((count) => performance.getEntriesByName("tap").length >= count, ++taps);
  }

  // The page plays forced actions itself, so those of the record are done already.
  const game = Game.load(save);
  for (const { seat, action } of record.log.slice(first, first + ENTRIES)) {
    const isForced = game.legalActions(seat).length === 1 && ["move", "pass", "end_turn"].includes(action.type);
    game.apply(seat, action);
    if (isForced) continue;
    while (await shows("[data-next]")) await tap("[data-next]");
    if (action.type === "open") await tap(`.market [data-contract='${action.contract}']`);
    if (action.type === "buy_trailer") await tap(".toolbar button:has([href='#icon-trailer'])");
    const panel = action.type === "pass" ? ".bidders " : "";
    const button = `${panel}button[data-seat='${seat}'][data-action='${JSON.stringify(action)}']`;
    if (!(await shows(button))) await tap(".dock-buttons > :last-child");
    if (action.type === "roll") rolls.add(taps);
    await tap(button);
    if (await shows("dialog:not(.chance-card) [data-next]")) await tap("[data-next]");
  }
  game.free();
  const times = await page.evaluate(() => performance.getEntriesByName("tap").map(({ duration }) => duration));
  await page.close();
  return { all: times, rolls: times.filter((_, index) => rolls.has(index)) };
}

// The first round is nearly all auctions.
const secondRound = JSON.parse(position(setup, (view) => view.round === 2)).log.length;
for (const [part, first] of Object.entries({ early: secondRound, late: record.log.length - ENTRIES })) {
  for (const [kind, times] of Object.entries(await timeFrom(first))) {
    console.log(JSON.stringify({ part, kind, taps: times.length, median: percentile(times, 50), p95: percentile(times, 95) }));
  }
}
await browser.close();
