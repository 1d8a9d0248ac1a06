import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { DIST, FILE_URL, expect, open, play, test } from "./support/index.js";

test("index.html, alone in another folder, plays a whole game and makes no request", async ({ page, context }, info) => {
  copyFileSync(`${DIST}/index.html`, info.outputPath("game.html"));
  const url = pathToFileURL(info.outputPath("game.html")).href;
  const requests = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await open(page, { url });
  await play(page);
  await expect(page.locator("[data-result]")).toBeVisible();
  expect(requests).toEqual([url]);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
});

test("the site works under a sub-path", async ({ page, site }) => {
  await open(page, site);
  await play(page, { until: (pressed) => pressed.some(({ type }) => type === "roll") });
  expect(page.url()).toContain(`${site.url}#/game/`);
});

test("the page says that it is loading, from before the module arrives until the first screen", async ({ page }) => {
  const whole = readFileSync(`${DIST}/index.html`, "utf8");
  expect(whole.indexOf('class="loading"')).toBeLessThan(whole.indexOf('id="wasm"'));

  await page.addInitScript(() => {
    const { compileStreaming } = WebAssembly;
    const allowed = new Promise((resolve) => (window.allowStart = resolve));
    WebAssembly.compileStreaming = (source) => allowed.then(() => compileStreaming(source));
  });
  await page.goto(FILE_URL);
  await expect(page.getByText("Loading the game…")).toBeVisible();
  await expect(page.getByText("Hra se načítá…")).toBeHidden();
  await page.evaluate(() => window.allowStart());
  await expect(page.locator("#app main")).toBeVisible();
  await expect(page.locator(".loading")).toHaveCount(0);
});

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test("the version names the commit that was built, and none where there is no repository", ({}, info) => {
  const [project, copy] = [info.outputPath("project"), info.outputPath("project/copy")];
  mkdirSync(copy, { recursive: true });
  for (const folder of [project, copy]) writeFileSync(`${folder}/Cargo.toml`, 'version = "1.2.3"\n');
  const git = (...args) => execFileSync("git", args, { cwd: project, encoding: "utf8" }).trim();
  const print = `import("${new URL("../../scripts/lib/version.js", import.meta.url)}").then((m) => console.log(m.buildVersion()))`;
  const versionIn = (cwd) => execFileSync(process.execPath, ["--eval", print], { cwd, encoding: "utf8" }).trim();

  git("init", "--quiet");
  git("add", "Cargo.toml");
  git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message=Start");
  const commit = git("rev-parse", "--short", "HEAD");
  expect(versionIn(project)).toBe(`1.2.3 (${commit})`);
  expect(versionIn(copy)).toBe("1.2.3");
  writeFileSync(`${project}/Cargo.toml`, 'version = "1.2.4"\n');
  expect(versionIn(project)).toBe(`1.2.4 (${commit}-dirty)`);
});
