// Films an auction and a turn in the built page for the README: scripts/build && node scripts/film.js

import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { presets } from "../pkg/kamionem.js";
import { FILE_URL } from "./lib/built.js";
import { launchOptions } from "./lib/chromium.js";
import { record, toGif } from "./lib/gif.js";
import { openSave, position } from "./lib/positions.js";

/** @typedef {import("@playwright/test").Page} Page */

const FILM = "docs/images/film.gif";
const MOST_BYTES = 1_500_000;
const TABLET = { width: 1180, height: 820 };
const WIDTH = 885;
/** Milliseconds a frame. The film gets the smoothest of these that keeps it small enough. */
const TICKS = [140, 200, 300];
/** How long a viewer gets to see a choice before it is made. */
const LOOK_MS = 1100;
/** The buttons that go on without spending. */
const ANSWERS = ".dock-actions [data-action], [data-next]";

/** @type {import("../pkg/kamionem.js").Setup} */
const table = {
  players: [{ name: "Jana" }, { name: "Granny Greta", computer: "normal" }, { name: "Steady Bill", computer: "normal" }],
  seed: 5,
  rules: presets(3).find(({ id }) => id === "standard")?.rules,
};

/**
 * Jana's first turn. Later the market is mostly bare, as computers buy a card as soon as it shows.
 * @param {import("../pkg/kamionem.js").View} view
 */
const isWanted = (view) => view.phase === "before_roll" && view.turn === 0;

/**
 * The controls of these kinds that a person could press.
 * @param {Page} page
 * @param {string} selector
 */
const ready = (page, selector) => page.locator(`:is(${selector}):not(:disabled, [aria-disabled=true]):visible`);

/**
 * @param {Page} page
 * @param {string} selector
 */
async function press(page, selector) {
  const control = ready(page, selector).first();
  await control.waitFor();
  await sleep(LOOK_MS);
  await control.click();
  await page.mouse.move(0, 0);
}

/**
 * Waits for the person's next choice, and tells whether it includes such a control.
 * @param {Page} page
 * @param {string} selector
 */
async function offers(page, selector) {
  await sleep(LOOK_MS);
  await ready(page, `.dock .roll, ${ANSWERS}`).first().waitFor();
  return (await ready(page, selector).count()) > 0;
}

/**
 * Jana chooses a city, drives, and passes in any auction that the computers open in their turns.
 * @param {Page} page
 */
async function playRound(page) {
  await press(page, ".hand .note");
  await press(page, ".dock .roll");
  while (!(await offers(page, ".dock .roll"))) await press(page, ANSWERS);
}

/**
 * Jana opens at the lowest price, raises once if she is outbid, and then passes.
 * @param {Page} page
 */
async function playAuction(page) {
  await press(page, ".market .note");
  await press(page, ".dock .price");
  if (await offers(page, ".dock .price:not(.on-credit)")) await press(page, ".dock .price:not(.on-credit)");
  while (await offers(page, ".dock .pass")) await press(page, ".dock .pass");
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: TABLET, locale: "en-GB", reducedMotion: "no-preference" });
await page.goto(FILE_URL);
await openSave(page, position(table, isWanted));
await press(page, "[data-next]");
await sleep(LOOK_MS);
const frames = await record(page, WIDTH, async () => {
  await playAuction(page);
  await playRound(page);
});
await browser.close();

let gif;
for (const tick of TICKS) {
  gif = await toGif(frames, tick);
  console.log(`a frame every ${tick} ms: ${gif.length} bytes`);
  if (gif.length <= MOST_BYTES) break;
}
if (!gif || gif.length > MOST_BYTES) throw new Error(`the film does not fit in ${MOST_BYTES} bytes: shorten it or narrow it`);
await writeFile(FILM, gif);
