// Faults that stop the game itself, and so are met by plain JavaScript.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { download, importGame, savedGame, storedSave } from "./support/games.js";
import { DIST, FILE_URL, expect, expectAccessible, expectTidy, open, test } from "./support/index.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const fault = (page) => page.locator("[data-fault]");

/** These run in the page. */
const blockStorage = () => {
  const get = () => {
    throw new DOMException("blocked", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
};
const FAULTS = {
  "a panic": `void setTimeout(() => wasm_bindgen.startWork("no job"))`,
  "an exception thrown through the module": () => {
    document.createTextNode = () => {
      throw new TypeError("no more text");
    };
    location.hash = "#/about";
  },
};

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in both languages", async ({ page }) => {
    await page.goto(FILE_URL);
    await expect(page.locator("p[lang=en]")).toBeVisible();
    await expect(page.locator("p[lang=cs]")).toBeVisible();
    await expect(page.locator(".loading")).toBeHidden();
  });
});

for (const [lack, locale, title] of [
  ["delete window.WebAssembly", "en-GB", "WebAssembly is turned off"],
  ["delete window.WebAssembly", "cs-CZ", "WebAssembly je vypnuté"],
  ["delete window.DecompressionStream", "en-GB", "This browser is too old"], // Safari 16.3
  ["CSS.supports = () => false", "cs-CZ", "Tento prohlížeč je příliš starý"], // Chrome 110
  ["delete Array.prototype.toSorted", "en-GB", "This browser is too old"], // Firefox 114
]) {
  test.describe(() => {
    test.use({ locale });

    test(`after \`${lack}\` the page says "${title}"`, async ({ page }) => {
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
  await page.evaluate(`wasm_bindgen.startWork("no job")`).catch(() => {});
  await expect(heading(page)).toHaveText("The lorry has broken down");
  await expect(heading(page)).toBeFocused();
  await page.getByText("Details", { exact: true }).click();
  await expect(page.locator("pre")).toContainText("panicked at crates/app/");
  await expectTidy(page, { scrolls: true });
  await expectAccessible(page);
  errors.length = 0;

  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("#app main")).toBeVisible();
});

for (const [kind, cause] of Object.entries(FAULTS)) {
  for (const blocked of [false, true]) {
    test(`${kind} ends on a screen that offers the game${blocked ? ", with storage blocked" : ""}`, async ({ page, errors }) => {
      if (blocked) await page.addInitScript(blockStorage);
      const save = await savedGame({ actions: 30 });
      await open(page);
      await importGame(page, save);
      await page.evaluate(cause);
      await expect(fault(page)).toHaveAttribute("data-fault", "panic");
      const { text } = await download(page, page.getByRole("button", { name: "Download" }));
      const { log } = JSON.parse(save);
      expect(JSON.parse(text).log.slice(0, log.length)).toEqual(log);
      errors.length = 0;
    });
  }
}

test("an error of some other script leaves the game running", async ({ page, errors }) => {
  await open(page);
  await Promise.all([page.waitForEvent("pageerror"), page.evaluate("void setTimeout(() => null.extension)")]);
  await expect(page.locator("#app main")).toBeVisible();
  errors.length = 0;
});

test("with storage blocked, every game outlives a visit to the rescue view", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await open(page);
  const first = await importGame(page, await savedGame({ names: ["Alena", "Bedřich"], actions: 30 }));
  await importGame(page, await savedGame({ names: ["Cyril", "Dana"], actions: 30 }));

  for (const leave of [() => page.goBack(), () => page.getByRole("button", { name: "Home screen" }).click()]) {
    await page.evaluate(() => (location.hash = "#/rescue"));
    await expect(fault(page)).toContainText("Unsaved game");
    await leave();
    await expect(fault(page)).toHaveCount(0);
    await expect(page.locator("#app")).toContainText("Cyril");
  }
  await page.evaluate((id) => (location.hash = `#/game/${id}`), first);
  await expect(page.locator("#app")).toContainText("Bedřich");
});

test("an app on the Home Screen of iOS can share and copy a game", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refusal) throw new DOMException("no", window.refusal);
      window.shared = await file.text();
    };
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await open(page);
  await importGame(page, await savedGame({ actions: 30 }));
  const save = await storedSave(page);
  await page.evaluate(() => (location.hash = "#/rescue"));
  const latest = page.getByRole("group", { name: "Download" });
  const share = latest.getByRole("button", { name: "Share" });

  await share.click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(save);
  await latest.getByRole("button", { name: "Copy" }).click();
  await expect(latest.getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => window.copied)).toBe(save);
  await expectTidy(page, { scrolls: true });

  for (const [refusal, report] of [["NotAllowedError", /refused/], ["AbortError", ""]]) {
    await page.evaluate((name) => (window.refusal = name), refusal);
    await share.click();
    await expect(latest.getByRole("status")).toHaveText(report);
  }
});

test("the rescue view opens with storage blocked", async ({ page }) => {
  await page.addInitScript(blockStorage);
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
    window.kamionemUnsaved = ["the running game"];
    location.hash = "#/rescue";
  });
  const saved = async (title) => (await download(page, page.locator("li", { hasText: title }).getByRole("button"))).text;
  expect(await saved("Damaged game")).toBe('{"players":');
  expect(await saved("Unsaved game")).toBe("the running game");

  await page.getByRole("button", { name: "Home screen" }).click();
  await expect(page.locator(".home")).toBeVisible();
});
