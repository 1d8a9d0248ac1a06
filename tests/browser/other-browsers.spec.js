// Firefox and WebKit. Their screenshots are left in test-results/.

import { writeFileSync } from "node:fs";

import { photograph } from "./support/editor.js";
import { gameAgainstComputer } from "./support/games.js";
import { FILE_URL, FULL, controls, expect, play, test } from "./support/index.js";
import { BROWSERS, withBrowser } from "./support/webdriver.js";

/** These run in the page. */
const storedRound = () => {
  const entry = localStorage.getItem(`kamionem.game.${location.hash.split("/").at(-1)}`);
  return entry ? JSON.parse(entry.split("\n")[0]).round : 0;
};
const drop = (text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
};
const pickPhoto = (base64) => {
  const [input, dataTransfer] = [document.querySelector("input[accept]"), new DataTransfer()];
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "board.jpg", { type: "image/jpeg" }));
  input.files = dataTransfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
};
const photoIsUpright = () => {
  const photo = document.querySelector(".map-photo");
  return Boolean(photo) && photo.naturalWidth > photo.naturalHeight;
};
const countWorkersReplies = () => {
  window.replies = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => (window.replies += 1));
    }
  };
};
const throwThroughTheModule = () => {
  document.createTextNode = null;
  location.hash = "#/about";
};

const playToRound = (page, round) => play(page, { until: async () => (await page.evaluate(storedRound)) >= round });

const SOURCES = ["a file", "HTTP"];

for (const [index, [name, browser]] of Object.entries(BROWSERS).entries()) {
  for (const source of FULL ? SOURCES : [SOURCES[index]]) {
    test(`${name} plays several rounds from ${source}`, async ({ site }, info) => {
      test.skip(!browser.installed && !process.env.CI, `${name} or its WebDriver is not installed`);
      expect(browser.installed, `CI needs ${name} and its WebDriver`).toBe(true);
      await withBrowser(browser, info.outputPath("home"), async (page) => {
        const url = source === "HTTP" ? site.url : FILE_URL;
        const screenshot = async (title) => {
          await controls(page);
          writeFileSync(info.outputPath(`${title}.png`), await page.screenshot());
        };

        await page.goto(url);
        await screenshot("home");
        await playToRound(page, FULL ? 3 : 2);
        await page.reload();
        await screenshot("reloaded");
        await playToRound(page, FULL ? 4 : 3);
        await screenshot("people");

        await page.goto(`${url}#/`);
        await page.waitForFunction(() => Boolean(document.querySelector(".home")));
        await page.evaluate(countWorkersReplies);
        await page.evaluate(drop, await gameAgainstComputer());
        await page.waitForFunction(() => location.hash.startsWith("#/game/"));
        await playToRound(page, 2);
        await screenshot("computer");
        expect(await page.evaluate(() => window.replies)).toBeGreaterThan(0);

        await page.goto(`${url}#/editor`);
        await page.waitForFunction(() => Boolean(document.querySelector("input[accept]")));
        await page.evaluate(pickPhoto, (await photograph(page)).buffer.toString("base64"));
        await page.waitForFunction(() => Boolean(document.querySelector(".corners")));
        await page.evaluate(() => document.querySelector("dialog .primary").click());
        await page.waitForFunction(photoIsUpright);
        await page.reload();
        await page.waitForFunction(photoIsUpright);

        // Each browser names the module in a stack in its own way.
        await page.evaluate(throwThroughTheModule);
        await page.waitForFunction(() => Boolean(document.querySelector("[data-fault=panic] li button")));
      });
    });
  }
}
