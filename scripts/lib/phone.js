// A phone's camera, and an address for the page that a phone could reach.

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { DIST } from "./built.js";

export const SITE = "https://family.kamionem.test/kamionem-po-evrope/";

/**
 * Answers for `SITE` from the built files, as a page at localhost shows no code.
 * @param {import("@playwright/test").BrowserContext} context
 */
export function host(context) {
  return context.route(`${SITE}**`, (route) => route.fulfill({ path: `${DIST}/${route.request().url().slice(SITE.length) || "index.html"}` }));
}

/**
 * The QR code in a screenshot, if any.
 * @param {Buffer} screenshot
 */
export function decode(screenshot) {
  const { data, width, height } = PNG.sync.read(screenshot);
  return jsQR.default(new Uint8ClampedArray(data), width, height);
}
