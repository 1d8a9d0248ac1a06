import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { DIST, expect, open, test } from "./support/index.js";

test("index.html, alone in another folder, makes no request", async ({ page, context }, info) => {
  copyFileSync(`${DIST}/index.html`, info.outputPath("game.html"));
  const url = pathToFileURL(info.outputPath("game.html")).href;
  const requests = [];
  context.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  await open(page, { url });
  expect(requests).toEqual([url]);
});

test("the site works under a sub-path", async ({ page, site }) => {
  await open(page, site);
  await expect(page).toHaveTitle(/Kamionem po Evropě/);
});
