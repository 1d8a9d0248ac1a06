import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { DIST, expect, open, play, test } from "./support/index.js";

test("index.html, alone in another folder, plays a whole game and makes no request", async ({ page, context }, info) => {
  copyFileSync(`${DIST}/index.html`, info.outputPath("game.html"));
  const url = pathToFileURL(info.outputPath("game.html")).href;
  const requests = [];
  context.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  await open(page, { url });
  await play(page);
  await expect(page.locator("[data-result]")).toBeVisible();
  expect(requests).toEqual([url]);
});

test("the site works under a sub-path", async ({ page, site }) => {
  await open(page, site);
  await play(page, { until: (pressed) => pressed.some(({ type }) => type === "roll") });
  expect(page.url()).toContain(`${site.url}#/game/`);
});
