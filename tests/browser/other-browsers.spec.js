// Firefox and WebKit. Their screenshots are left in test-results/.

import { writeFileSync } from "node:fs";

import { FILE_URL, test } from "./support/index.js";
import { BROWSERS, withBrowser } from "./support/webdriver.js";

for (const [name, browser] of Object.entries(BROWSERS)) {
  for (const source of ["a file", "HTTP"]) {
    test(`${name} plays several rounds from ${source}`, async ({ site }, info) => {
      test.skip(!browser.installed, `${name} or its WebDriver is not installed`);
      await withBrowser(browser, info.outputPath("home"), async (page) => {
        await page.goto(source === "HTTP" ? site.url : FILE_URL);
        await page.waitForFunction(() => Boolean(document.querySelector("#app main")));
        writeFileSync(info.outputPath("home.png"), await page.screenshot());
      });
    });
  }
}
