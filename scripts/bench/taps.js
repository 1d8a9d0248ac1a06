// Milliseconds from a tap to the paint of its result, autosave included, in three parts of a standard game
// for six, and the same for dragging a city of the largest edition in the editor.
// The CPU is slowed four times unless told otherwise: node scripts/bench/taps.js [slowdown]

import { chromium } from "@playwright/test";

import { presets } from "../../pkg/kamionem.js";
import { largest } from "../../tests/browser/support/editions.js";
import { unpack } from "../../web/rescue/stored.js";
import { FILE_URL } from "../lib/built.js";
import { launchOptions } from "../lib/chromium.js";
import { LONG_NAMES, openSave, position } from "../lib/positions.js";
import { percentile } from "../lib/statistics.js";
import { timedDrags, timedTaps } from "../lib/taps.js";

const SLOWDOWN = Number(process.argv[2] ?? 4);
const ENTRIES = 120;
const TAPS = 100;
const OTHER_PRICES = "button:has([href='#icon-more'])";
const CITIES = ["madrid", "minsk", "oslo", "sofia", "london"];

const setup = { players: LONG_NAMES.map((name) => ({ name })), rules: presets(6)[0].rules, hands: /** @type {const} */ ("open") };
const record = JSON.parse(position(setup, (view) => view.phase === "over"));
/** @param {number} round */
const entriesBefore = (round) => JSON.parse(position(setup, (view) => view.round === round && view.phase !== "place")).log.length;

const browser = await chromium.launch(launchOptions);
report("control", await timeControl());
report("start", await timeRecord(entriesBefore(1)));
report("rolling", await timeRolling(entriesBefore(10)));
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
  await page.goto(FILE_URL);
  await openSave(page, save);
  // This sheds what the locators have left in the page.
  await page.reload();
  while (!(await shows(".map-name"))) await page.waitForTimeout(100);

  /** @type {number[]} */
  const times = [];
  const timedTap = await timedTaps(page, SLOWDOWN);
  /** @param {string} selector */
  const tap = async (selector) => times.push(await timedTap(selector));
  /** Resolves to the number of entries that the page has stored. */
  const played = async () => {
    const stored = await page.evaluate(() => localStorage.getItem(`kamionem.game.${location.hash.split("/").at(-1)}`));
    const [head, packed] = (stored ?? "").split("\n");
    return JSON.parse((await unpack(packed, JSON.parse(head).format)).replace("\0", "null")).log.length;
  };
  return { page, shows, tap, times, played };
}

/**
 * Plays some of the record, each action by the button that names it.
 * @param {number} first
 */
async function timeRecord(first) {
  const { page, shows, tap, times, played } = await openAt(first);
  // The page plays forced actions itself, so it says where in the record it is.
  for (let next = first; next < first + ENTRIES; next = await played()) {
    const { seat, action } = record.log[next];
    const plays = `[data-action='${JSON.stringify(action)}']`;
    const [button, target] = [`button[data-seat='${seat}']${plays}:not([inert])`, `.map ${plays}`];
    const card = `.market [data-contract='${action.contract}'][aria-pressed=false]`;
    // A price must stand for a moment before it can be answered.
    while ((await shows(".bidders")) && !(await shows(".nobody-bids[data-action]"))) await page.waitForTimeout(100);
    const ways = {
      open: [card, `.dock ${OTHER_PRICES}`],
      bid: [`.bidder:nth-child(${seat + 1}) ${OTHER_PRICES}`],
      buy_trailer: [".toolbar button:has([href='#icon-trailer'])"],
    }[/** @type {string} */ (action.type)];
    let tapped;
    for (const selector of ["[data-next]", button, target, ...(ways ?? [])]) tapped ??= (await shows(selector)) ? selector : undefined;
    if (!tapped) throw new Error(`no button leads to ${JSON.stringify(action)}`);
    await tap(tapped);
  }
  await page.close();
  return times;
}

/**
 * Plays whole turns: a city whenever the die has none, the die, and the page's lead wherever it halts.
 * @param {number} first
 */
async function timeRolling(first) {
  const { page, shows, tap, times } = await openAt(first);
  for (let legs = 0; times.length < TAPS; ) {
    if (await shows("[data-next]")) await tap("[data-next]");
    else if (await shows(".roll:not([data-action])")) await tap(`[data-city=${CITIES[legs++ % CITIES.length]}]`);
    else await tap((await shows(".dock-main > [data-action]")) ? ".dock-main > [data-action]" : ".dock [data-action]");
  }
  await page.close();
  return times;
}

/** Drags each of some cities to the middle of the square beside it, where there is no other. */
async function timeDragging() {
  const page = await newTablet();
  await page.goto(`${FILE_URL}#/editor`);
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
