// Milliseconds from a tap to the paint of its result, autosave included, early and late in a six-player
// game. The CPU is slowed four times unless told otherwise: node scripts/bench/taps.js [slowdown]

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { Game } from "../../pkg/kamionem.js";
import { launchOptions } from "../lib/chromium.js";
import { LONG_NAMES, openSave, position } from "../lib/positions.js";
import { percentile } from "../lib/statistics.js";
import { timedTaps } from "../lib/taps.js";

const SLOWDOWN = Number(process.argv[2] ?? 4);
const ENTRIES = 120;
const CONTROL_TAPS = 60;

const setup = { players: LONG_NAMES.map((name) => ({ name })) };
const record = JSON.parse(position(setup, (view) => view.phase === "over"));
// The first round is nearly all auctions.
const secondRound = JSON.parse(position(setup, (view) => view.round === 2)).log.length;

const browser = await chromium.launch(launchOptions);
report("control", await timeControl());
report("early", await timeGame(secondRound));
report("late", await timeGame(record.log.length - ENTRIES));
await browser.close();

/** Without animation a tap's whole result is due at once, the forced actions after it included. */
function newTablet() {
  return browser.newPage({ viewport: { width: 1180, height: 820 }, hasTouch: true, reducedMotion: "reduce" });
}

/** What the machine and the browser take by themselves: a page of one button, which counts its taps. */
async function timeControl() {
  const page = await newTablet();
  await page.setContent(`<button onclick="this.textContent++">0</button>`);
  const tap = await timedTaps(page, SLOWDOWN);
  const all = [];
  while (all.length < CONTROL_TAPS) all.push(await tap("button"));
  await page.close();
  return { all };
}

/**
 * Plays some of the record by taps. Their mix changes over a game, so the rolls are also given alone.
 * @param {number} first
 */
async function timeGame(first) {
  const save = JSON.stringify({ ...record, log: record.log.slice(0, first) });
  const page = await newTablet();
  /** @param {string} selector */
  const shows = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  await page.goto(pathToFileURL("dist/index.html").href);
  await openSave(page, save);
  // This sheds what the locators have left in the page.
  await page.reload();
  while (!(await shows(".map-name"))) await page.waitForTimeout(100);

  /** @type {{ all: number[], rolls: number[] }} */
  const times = { all: [], rolls: [] };
  const timedTap = await timedTaps(page, SLOWDOWN);
  /** @param {string} selector */
  const tap = async (selector) => times.all.push(await timedTap(selector));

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
    await tap(button);
    if (action.type === "roll") times.rolls.push(...times.all.slice(-1));
    if (await shows("dialog:not(.chance-card) [data-next]")) await tap("[data-next]");
  }
  game.free();
  await page.close();
  return times;
}

/**
 * @param {string} part
 * @param {Record<string, number[]>} samples by the kind of tap
 */
function report(part, samples) {
  for (const [kind, times] of Object.entries(samples)) {
    console.log(JSON.stringify({ part, kind, taps: times.length, median: percentile(times, 50), p95: percentile(times, 95) }));
  }
}
