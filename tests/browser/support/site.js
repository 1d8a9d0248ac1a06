import { fileURLToPath, pathToFileURL } from "node:url";

import { serve } from "../../../scripts/lib/server.js";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
export const FILE_URL = pathToFileURL(`${DIST}/index.html`).href;

/** Serves the site under a sub-path, as GitHub Pages does. Resolves to `{ url, close }`. */
export function serveSite(folder = DIST) {
  return serve(folder, { base: "/games/kamionem/" });
}

/** Opens the page, from the file unless `url` says otherwise, and waits until it has drawn. */
export async function open(page, { url = FILE_URL, hash = "" } = {}) {
  await page.goto(url + hash);
  await page.locator("#app > *").first().waitFor({ state: "attached" });
}
