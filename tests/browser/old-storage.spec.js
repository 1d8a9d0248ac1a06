// What release 0.1.0 stored opens whole. The fixture is that release's localStorage, dumped from Chromium after
// playing it, with the length and the SHA-256 of each game's export.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { example, unfold } from "./support/editions.js";
import { act, download, expect, gameId, goHome, importGame, open, storage, storedSave, test } from "./support/index.js";

const { games, localStorage: dump } = JSON.parse(readFileSync(new URL("fixtures/storage-0.1.0.json", import.meta.url), "utf8"));
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const { "kamionem.settings.1": settings, ...inEnglish } = dump;

async function openWith(page, stored, hash = "#/") {
  await open(page);
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.evaluate((hash) => history.replaceState(null, "", hash), hash);
  await page.reload();
}

async function exported(page, id) {
  await page.locator(`#game-${id}`).getByLabel("More for the game").click();
  await button(page, "Export").click();
  return (await download(page, button(page, "Save the file"))).text;
}

test("its games are listed in their order, get numbers, and export as they did", async ({ page }) => {
  await openWith(page, inEnglish);
  await page.getByText("Deleted games (1)").click();
  const rows = [/RůženaČeněk.*Game 4/, /JanaPetr 🚚Eva.*Game 3/, /ŽofieOta.*Game 1.*Finished/, /EvaKarel.*Game 2.*Deleted/];
  await expect(page.locator(".kept-game")).toHaveText(rows);
  await button(page, "Bring back").click();
  for (const { id, sha256: expected } of Object.values(games)) expect(sha256(await exported(page, id))).toBe(expected);

  await importGame(page, await exported(page, games.finished.id));
  expect(await gameId(page)).toBe(games.finished.id);
  await expect(page.locator("[data-result]")).toContainText("Žofie");
});

test("its unfinished games play on, and the old save becomes the backup", async ({ page }) => {
  await openWith(page, inEnglish);
  for (const { id, entries, sha256: expected } of [games.customEdition, games.unfinished]) {
    await page.locator(`#game-${id} a`).click();
    const before = JSON.parse(await storedSave(page));
    await act(page);
    expect(JSON.parse(await storedSave(page)).log.slice(0, entries)).toEqual(before.log);
    expect(sha256(await storedSave(page, id, "backup"))).toBe(expected);
    await goHome(page);
  }
  await page.reload();
  await page.locator("[data-next]").click();
  expect(await gameId(page)).toBe(games.unfinished.id);
});

test("its backup stands in for a damaged save", async ({ page }) => {
  const { id } = games.unfinished;
  await openWith(page, { ...inEnglish, [`kamionem.game.${id}`]: "damaged" });
  await expect(page.locator(`#game-${id}`)).toContainText("the last good save is kept");
  expect(await exported(page, id)).toBe(await storedSave(page, id, "backup"));
});

test("its settings, last table and chosen edition hold", async ({ page }) => {
  await openWith(page, dump, "#/new");
  for (const [name, value] of Object.entries({ lang: "cs", "data-theme": "dark", "data-speed": "fast" })) {
    await expect(page.locator("html")).toHaveAttribute(name, value);
  }
  await expect(page.getByLabel("Jméno na 1. místě")).toHaveValue("Růžena");
  await expect(page.getByLabel("Jméno na 2. místě")).toHaveValue("Čeněk");
  await unfold(page);
  await expect(page.getByRole("radio", { name: example().name.cs })).toBeChecked();
  await button(page, "Nastavení").click();
  await expect(page.getByLabel("Zvuky")).not.toBeChecked();
  expect((await storage(page))["kamionem.settings.1"]).toBe(settings);
});

test("the rescue view gives each of its games whole", async ({ page }) => {
  await openWith(page, inEnglish, "#/rescue");
  const hashes = [];
  for (let index = 0; index < 4; index++) hashes.push(sha256((await download(page, button(page, "Download").nth(index))).text));
  expect(hashes).toEqual(["customEdition", "unfinished", "binned", "finished"].map((name) => games[name].sha256));
});
