// Faults that stop the game itself, and so are met by plain JavaScript.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { download, importGame, savedGame, storedSave } from "./support/games.js";
import { DIST, FILE_URL, expect, expectAccessible, expectTidy, open, test } from "./support/index.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in both languages", async ({ page }) => {
    await page.goto(FILE_URL);
    await expect(page.locator("p[lang=en]")).toBeVisible();
    await expect(page.locator("p[lang=cs]")).toBeVisible();
  });
});

for (const [lack, locale, title] of [
  ["delete window.WebAssembly", "en-GB", "WebAssembly is turned off"],
  ["delete window.WebAssembly", "cs-CZ", "WebAssembly je vypnuté"],
  ["delete window.HTMLDialogElement", "en-GB", "This browser is too old"],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`a browser that cannot run the game is told "${title}"`, async ({ page }) => {
      await page.addInitScript(lack);
      await page.goto(FILE_URL);
      await expect(heading(page)).toHaveText(title);
    });
  });
}

test("a damaged copy of the page says that it cannot start", async ({ page, errors }, info) => {
  const damaged = readFileSync(`${DIST}/index.html`, "utf8").replace(/(id="wasm"[^>]*>.{400}).{400}/, "$1");
  writeFileSync(info.outputPath("damaged.html"), damaged);
  await page.goto(pathToFileURL(info.outputPath("damaged.html")).href);
  await expect(heading(page)).toHaveText("The game could not start");
  errors.length = 0;
});

test("a panic shows its message, and reloading mends it", async ({ page, errors }) => {
  await open(page);
  await page.evaluate(`new wasm_bindgen.Work("no job")`).catch(() => {});
  await expect(heading(page)).toHaveText("The truck has broken down");
  await expect(heading(page)).toBeFocused();
  await page.getByText("Details", { exact: true }).click();
  await expect(page.locator("pre")).toContainText("this module wrote the job");
  await expectTidy(page, { scrolls: true });
  await expectAccessible(page);
  errors.length = 0;

  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("#app main")).toBeVisible();
});

test("the rescue view opens with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto(`${FILE_URL}#/rescue`);
  await expect(page.locator("main")).toContainText("blocks this page’s storage");
});

test("without WebAssembly, a stored game downloads as it was saved", async ({ page }) => {
  const names = ["Žofie 🚚", "<b>$& Nejneobhospodařovávatelnější"];
  await open(page);
  await importGame(page, await savedGame({ names, actions: 200 }));
  const save = await storedSave(page);

  await page.addInitScript("delete window.WebAssembly");
  await page.reload();
  await expect(page.getByRole("listitem")).toContainText(names.join(", "));
  await expectTidy(page, { scrolls: true });
  await expectAccessible(page);
  const { text } = await download(page, page.getByRole("button", { name: "Download" }));
  expect(text).toBe(save);
  expect(JSON.parse(text).setup.players.map(({ name }) => name)).toEqual(names);
});

test("the rescue view offers a damaged entry as it stands, and an unsaved game", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    localStorage.setItem("kamionem.game.broken", '{"players":');
    window.kamionemUnsaved = "the running game";
    location.hash = "#/rescue";
  });
  const saved = async (title) => (await download(page, page.locator("li", { hasText: title }).getByRole("button"))).text;
  expect(await saved("Damaged game")).toBe('{"players":');
  expect(await saved("The game being played")).toBe("the running game");

  await page.getByRole("button", { name: "Home screen" }).click();
  await expect(page.locator(".home")).toBeVisible();
});
