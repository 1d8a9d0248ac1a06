// Milliseconds from a tap to the paint of its result, autosave included, in three parts of a standard game
// for six, and the same for dragging a city of the largest edition in the editor.
// The CPU is slowed four times unless told otherwise: node scripts/bench/taps.js [slowdown]

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { Game, presets } from "../../pkg/kamionem.js";
import { largest } from "../../tests/browser/support/editions.js";
import { launchOptions } from "../lib/chromium.js";
import { LONG_NAMES, openSave, position } from "../lib/positions.js";
import { percentile } from "../lib/statistics.js";
import { timedDrags, timedTaps } from "../lib/taps.js";

const SLOWDOWN = Number(process.argv[2] ?? 4);
const ENTRIES = 120;
const TAPS = 100;

const setup = { players: LONG_NAMES.map((name) => ({ name })), rules: presets(6)[0].rules };
const record = JSON.parse(position(setup, (view) => view.phase === "over"));
/** @param {number} round */
const entriesBefore = (round) => JSON.parse(position(setup, (view) => view.round === round && view.phase !== "place")).log.length;

const browser = await chromium.launch(launchOptions);
report("control", await timeControl());
report("start", await timeRecord(entriesBefore(1)));
report("driving on", await timeDrivingOn(entriesBefore(10)));
report("end", await timeRecord(record.log.length - ENTRIES));
await timeDragging();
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
  const times = [];
  while (times.length < TAPS) times.push(await tap("button"));
  await page.close();
  return times;
}

/**
 * Opens the record after so many entries.
 * @param {number} entries
 */
async function openAt(entries) {
  const save = JSON.stringify({ ...record, log: record.log.slice(0, entries) });
  const page = await newTablet();
  /** @param {string} selector */
  const shows = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  await page.goto(pathToFileURL("dist/index.html").href);
  await openSave(page, save);
  // This sheds what the locators have left in the page.
  await page.reload();
  while (!(await shows(".map-name"))) await page.waitForTimeout(100);

  /** @type {number[]} */
  const times = [];
  const timedTap = await timedTaps(page, SLOWDOWN);
  /** @param {string} selector */
  const tap = async (selector) => times.push(await timedTap(selector));
  return { page, save, shows, tap, times };
}

/**
 * Plays some of the record, one action a tap.
 * @param {number} first
 */
async function timeRecord(first) {
  const { page, save, shows, tap, times } = await openAt(first);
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
    if (await shows("dialog:not(.chance-card) [data-next]")) await tap("[data-next]");
  }
  game.free();
  await page.close();
  return times;
}

/**
 * Plays whole turns with Drive on, and takes the page's lead wherever that halts.
 * @param {number} first
 */
async function timeDrivingOn(first) {
  const { page, shows, tap, times } = await openAt(first);
  while (times.length < TAPS) {
    if (await shows("[data-next]")) await tap("[data-next]");
    else await tap((await shows(".drive-on")) ? ".drive-on" : ".dock :is(.primary, [data-action])");
  }
  await page.close();
  return times;
}

/** Drags each of some cities to the middle of the square beside it, where there is no other. */
async function timeDragging() {
  const page = await newTablet();
  await page.goto(`${pathToFileURL("dist/index.html").href}#/editor`);
  const buffer = Buffer.from(JSON.stringify(largest()));
  await page.setInputFiles("input[type=file]:not([accept])", { name: "largest.json", mimeType: "application/json", buffer });
  await page.waitForSelector(".map-name");
  await page.reload();
  while (!(await page.evaluate(() => document.querySelector(".map-name") !== null))) await page.waitForTimeout(100);
  const drag = await timedDrags(page, SLOWDOWN);
  const way = [[30, 0], [45, -10], [60, 0], [40, 20], [22, 22]].map(([x, y]) => ({ x, y }));
  const drags = [];
  for (let city = 1; city <= 40; city++) drags.push(await drag(`.map-name:nth-of-type(${3 * city})`, way));
  report("a step of a drag", drags.flatMap(({ steps }) => steps));
  report("its drop", drags.map(({ drop }) => drop));
  await page.close();
}

/**
 * @param {string} part
 * @param {number[]} times
 */
function report(part, times) {
  console.log(JSON.stringify({ part, taps: times.length, median: percentile(times, 50), p95: percentile(times, 95) }));
}
