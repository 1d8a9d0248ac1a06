// Regenerates the pictures in docs/images from the built page: scripts/build && node scripts/screenshots.js

import { chromium } from "@playwright/test";

import { presets } from "../pkg/kamionem.js";
import { FILE_URL } from "./lib/built.js";
import { launchOptions } from "./lib/chromium.js";
import { openSave, position } from "./lib/positions.js";

/** @typedef {import("../pkg/kamionem.js").View} View */

const TABLET = { width: 1180, height: 820 };
const PHONE = { width: 390, height: 844 };
/** @type {import("../pkg/kamionem.js").Setup} */
const family = { players: ["Jana", "Petr", "Eva", "Kuba"].map((name) => ({ name })), seed: 5, rules: presets(4)[0].rules };

/** @param {View} view */
const isBusyTurn = (view) => {
  const { carrying, handSize } = view.players[view.turn];
  return view.phase === "before_roll" && view.round > 9 && carrying.length > 0 && handSize > 1;
};

const CHOOSE_A_LEG = ["[data-next]", ".hand .note.aboard"];

/**
 * @type {{ name: string, viewport: { width: number, height: number }, locale: string,
 *   colorScheme?: "dark", hands?: "flat" | "open", isWanted: (view: View) => boolean, then?: string[], shows?: string }[]}
 */
const pictures = [
  { name: "flat", viewport: TABLET, locale: "en-GB", hands: "flat", isWanted: isBusyTurn },
  { name: "turn-cs", viewport: TABLET, locale: "cs", hands: "open", isWanted: isBusyTurn, then: CHOOSE_A_LEG, shows: ".map-route-leg" },
  {
    name: "auction",
    viewport: TABLET,
    locale: "en-GB",
    colorScheme: "dark",
    isWanted: (view) => view.round > 5 && view.auction?.step === 2 && view.toAct.length > 1,
    shows: ".price[data-action]",
  },
  { name: "phone", viewport: PHONE, locale: "cs", hands: "open", isWanted: isBusyTurn, then: CHOOSE_A_LEG, shows: ".map-route-leg" },
  { name: "review", viewport: TABLET, locale: "en-GB", isWanted: (view) => view.phase === "over", then: [".dock button:has([href='#icon-chart'])"], shows: "main svg[role=img]" },
];

const browser = await chromium.launch(launchOptions);
for (const { name, isWanted, hands = "passed", then = ["[data-next]"], shows = ".game", ...device } of pictures) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.goto(FILE_URL);
  await openSave(page, position({ ...family, hands }, isWanted));
  for (const selector of then) await page.locator(selector).first().dispatchEvent("click");
  await page.locator(shows).first().waitFor({ state: "attached" });
  await page.locator("progress").waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
  await page.close();
}
await browser.close();
