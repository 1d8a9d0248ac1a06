import { DIST, FILE_URL } from "../../../scripts/lib/built.js";
import { serve } from "../../../scripts/lib/server.js";

export * from "../../../scripts/lib/built.js";

/** Serves the site under a sub-path, as GitHub Pages does. Resolves to `{ url, close }`. */
export function serveSite(folder = DIST) {
  return serve(folder, { base: "/games/kamionem/" });
}

/** Opens the page, from the file unless `url` says otherwise, and waits until it has drawn. */
export async function open(page, { url = FILE_URL, hash = "" } = {}) {
  await page.goto(url + hash);
  await page.locator("#app > *").first().waitFor({ state: "attached" });
}
