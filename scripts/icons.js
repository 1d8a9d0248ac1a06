// Redraws web/icons from web/icon.svg: node scripts/icons.js

import { chromium } from "@playwright/test";

import { launchOptions } from "./lib/chromium.js";
import { icon } from "./site/parts.js";

const browser = await chromium.launch(launchOptions);
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(icon());
  await page.screenshot({ path: `web/icons/icon-${size}.png` });
}
await browser.close();
