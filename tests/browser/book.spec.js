// The family's book, and the backup of everything.

import { example } from "./support/editions.js";
import { photograph } from "./support/editor.js";
import { download, expect, expectAccessible, expectTidy, goHome, importGame, open, play, savedGame, storedSave, test } from "./support/index.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const names = (page) => page.locator(".book-page h2");
const status = (page) => page.getByRole("status");

async function addGames(page, ...games) {
  const ids = [];
  for (const game of games) {
    await open(page);
    ids.push(await importGame(page, await savedGame(game)));
  }
  return ids;
}

async function backUp(page) {
  await open(page, { hash: "#/book" });
  await button(page, "Make a backup").click();
  return (await download(page, button(page, "Save the file"))).text;
}

async function pickBackup(page, text) {
  await page.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(status(page)).not.toBeEmpty();
}

test("two names are joined only when that is confirmed, and a removed game can be put back", async ({ page }) => {
  await addGames(page, { names: ["Jiří", "<s>Eva"] }, { names: ["Jirka", "<s>Eva"], seed: 2 });
  await open(page, { hash: "#/book" });
  await page.locator(".book-page", { has: page.getByRole("heading", { name: "Jirka" }) }).getByRole("button").click();
  await page.getByRole("radio", { name: "Jiří" }).press("Space");
  await page.keyboard.press("ArrowDown");
  await expect(names(page)).toHaveCount(3);
  await expectTidy(page, { scrolls: true });
  await button(page, "Join").click();
  await expect(names(page)).toHaveText(["Jiří", "<s>Eva"]);

  await button(page, "Remove from the book").first().click();
  await button(page.getByRole("dialog"), "Remove from the book").click();
  await page.reload();
  await expect(page.locator(".book-games > li")).toHaveCount(1);
  await page.getByText("Removed games (1)").click();
  await expectTidy(page, { scrolls: true });
  await expectAccessible(page);
  await button(page, "Put back").click();
  await button(page, "Separate").click();
  await expect(names(page)).toHaveCount(3);
});

test("a hint marks the game, also in its file", async ({ page }) => {
  const [id] = await addGames(page, { actions: 0, edition: { ...example(), standstillRounds: 1 }, hands: "open" });
  await page.locator("[data-next]").click();
  await button(page, "Hint").click();
  await expect(page.getByText("Hint:").first()).toBeVisible();
  await play(page);
  await goHome(page);
  await page.locator(`#game-${id} button`).click();
  await page.getByRole("button", { name: /^Export/ }).click();
  const { text } = await download(page, button(page, "Save the file"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importGame(page, text);
  await open(page, { hash: "#/book" });
  await expect(page.locator(".book-games")).toContainText("with a hint");
});

test("a backup that two tabs restore at once is here once, with its photograph and settings", async ({ page, browser, site }) => {
  await addGames(page, { names: ["Jana", "Petr"] }, { seed: 2, actions: 40 });
  await open(page, { hash: "#/editor" });
  await page.locator("input[accept]").setInputFiles(await photograph(page));
  await button(page, "Straighten and use").click();
  await expect(page.locator(".map-photo")).toBeVisible();
  await page.evaluate(() => localStorage.setItem("kamionem.settings.1", '{"theme":"dark"}'));
  const file = await backUp(page);

  const profile = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce" });
  const tabs = [await profile.newPage(), await profile.newPage()];
  for (const tab of tabs) await open(tab, { url: site.url, hash: "#/book" });
  await Promise.all(tabs.map((tab) => pickBackup(tab, file)));
  for (const tab of tabs) {
    await expect(status(tab)).toContainText("Restored.");
    await expect(status(tab)).toBeInViewport();
    await expect(names(tab)).toHaveText(["Jana", "Petr"]);
    await expect(tab.locator("html")).toHaveAttribute("data-theme", "dark");
    await goHome(tab);
    await expect(tab.locator(".kept-game")).toHaveCount(2);
  }
  const [other] = tabs;
  await other.locator("[data-next]").click();
  expect(await storedSave(other)).toBe(await savedGame({ seed: 2, actions: 40 }));
  await open(other, { url: site.url, hash: "#/editor" });
  await other.locator(".kept-game a").click();
  await expect(other.locator(".map-photo")).toBeVisible();
  await profile.close();
});

test("a file that is no backup is refused in words", async ({ page }) => {
  await open(page, { hash: "#/book" });
  await pickBackup(page, await savedGame());
  await expect(status(page)).toContainText("This is no backup");
});
