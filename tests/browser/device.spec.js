// What a tablet does to a page, against stand-ins for its documented behaviour.

import { interruptibleAudio, iosApp, setHidden, wakeLock } from "./support/device.js";
import { europe, unfold } from "./support/editions.js";
import { act, expect, expectAccessible, expectTidy, goHome, importGame, open, savedGame, test } from "./support/index.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the screen is kept awake during a game, also after the page was hidden or the lock refused", async ({ page }) => {
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await page.addInitScript(wakeLock);
  await open(page);
  expect(await held()).toBe(0);
  await importGame(page, await savedGame({ actions: 0, hands: "open" }));
  await expect.poll(held).toBe(1);

  await setHidden(page, true);
  expect(await held()).toBe(0);
  await setHidden(page, false);
  await expect.poll(held).toBe(1);

  await page.evaluate(() => (window.refusing = true));
  await setHidden(page, true);
  await setHidden(page, false);
  await page.evaluate(() => (window.refusing = false));
  expect(await held()).toBe(0);
  await act(page, 2);
  await expect.poll(held).toBe(1);

  await goHome(page);
  await expect.poll(held).toBe(0);
});

test("a browser without a wake lock plays on", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await open(page);
  await act(page, 2);
  await expect(page.locator("[data-fault]")).toHaveCount(0);
});

test("the first sound after the page was hidden is heard", async ({ page }) => {
  await page.addInitScript(interruptibleAudio);
  await open(page);
  await button(page, "Settings").click();
  const expectSound = async () => {
    await page.getByLabel("Sounds").uncheck();
    await page.evaluate(() => (window.heard = 0));
    await page.getByLabel("Sounds").check();
    await expect.poll(() => page.evaluate(() => window.heard)).toBeGreaterThan(0);
  };
  await expectSound();
  await setHidden(page, true);
  await setHidden(page, false);
  await expectSound();
});

test.describe("an installed iOS app", () => {
  test.beforeEach(({ page }) => page.addInitScript(iosApp));

  test("hands a game to the share sheet or the clipboard, and says when the device refuses", async ({ page }) => {
    const save = await savedGame({ actions: 20 });
    await open(page);
    await importGame(page, save);
    await goHome(page);
    await page.getByLabel("More for the game").click();
    await button(page, "Export").click();
    const status = page.getByRole("dialog").getByRole("status");

    await button(page, "Copy the text").click();
    await expect(status).toContainText("Copied");
    expect(await page.evaluate(() => window.copied)).toBe(save);
    await expectTidy(page, { scrolls: true });
    await expectAccessible(page);

    for (const [name, text] of [["NotAllowedError", /refused/], ["AbortError", ""]]) {
      await page.evaluate((name) => (window.shareFails = name), name);
      await button(page, "Share or save").click();
      await expect(status).toHaveText(text);
    }
    await page.evaluate(() => delete window.shareFails);
    await button(page, "Share or save").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await page.evaluate(() => window.shared)).toEqual({ name: expect.stringMatching(/^kamionem-.*\.json$/), text: save });
  });

  test("does the same for an edition", async ({ page }) => {
    await open(page, { hash: "#/new" });
    await unfold(page);
    await button(page, "Export").click();
    await button(page, "Copy the text").click();
    await button(page, "Share or save").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    const { shared, copied } = await page.evaluate(() => ({ shared: window.shared, copied: window.copied }));
    expect(shared).toEqual({ name: "europe.json", text: copied });
    expect(JSON.parse(copied)).toMatchObject(europe());
  });
});
