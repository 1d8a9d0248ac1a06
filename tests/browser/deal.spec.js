// Today's deal and challenges.

import { expect, expectAccessible, expectTidy, gameId, importGame, open, play, savedGame, storedSave, test } from "./support/index.js";

const next = (page) => page.locator("[data-next]");
const message = (page) => page.getByLabel("Tell someone");
const setupOf = async (page) => JSON.parse(await storedSave(page)).setup;

/** Chooses by what is offered alone: the first action, but never to buy anything. */
function plainly(actions) {
  const wanted = ["load", "pass", "move", "end_turn", "roll"].flatMap((type) => actions.filter((action) => action.type === type));
  return wanted[0] ?? actions[0];
}

test("a date has one deal in every time zone, and the same choices give the same result", async ({ browser, site }) => {
  const results = [];
  // It is 29 December in both, a day and a half apart.
  for (const [timezoneId, time] of [["Pacific/Kiritimati", "2026-12-28T11:00Z"], ["Pacific/Honolulu", "2026-12-30T09:00Z"]]) {
    const profile = await browser.newContext({ timezoneId, locale: "en-GB", reducedMotion: "reduce" });
    const page = await profile.newPage();
    await page.clock.setFixedTime(time);
    await open(page, { url: site.url, hash: "#/today" });
    await expect(page.getByRole("heading", { level: 2 })).toHaveText("29 December 2026");
    await page.getByLabel("Your name").fill("<s>Jana");
    await next(page).click();
    await play(page, { choose: plainly });
    const save = await storedSave(page);
    await page.getByRole("button", { name: "How did I do?" }).click();
    await expect(page.locator(".deal-parting")).toHaveCount(3, { timeout: 60_000 });
    results.push([save, await message(page).inputValue()]);

    if (results.length === 1) {
      await expectTidy(page, { scrolls: true });
      await expectAccessible(page);
      await open(page, { url: site.url });
      await expect(page.locator(".home-pastimes")).toContainText("Played today");
    } else {
      await page.clock.setFixedTime("2020-01-01T12:00Z");
      await open(page, { url: site.url, hash: "#/today" });
      await page.getByRole("link", { name: /29 December 2026.*HP/ }).click();
      await expect(page.locator(".deal-results tr")).toHaveCount(4);
    }
    await profile.close();
  }
  expect(results[1]).toEqual(results[0]);
  expect(results[0][1]).toMatch(/^Kamionem.*\n<s>Jana: .*HP, place \d of 3\nComputers.*\n(Computer, .*\n){3}.* http.*#\/today\/2026-12-29\/\w{8}$/);
});

test("a deal that was begun goes on, also from its date", async ({ page }) => {
  await open(page, { hash: "#/today/1989-11-17" });
  await expectTidy(page, { scrolls: true });
  await next(page).click();
  const id = await gameId(page);
  await open(page, { hash: "#/today" });
  await page.getByLabel("Any earlier day").fill("1989-11-17");
  await page.getByRole("button", { name: "Continue" }).click();
  expect(await gameId(page)).toBe(id);
});

test("a finished game is sent as a challenge, whose text stays text in a fresh profile", async ({ page, browser }) => {
  await open(page);
  const id = await importGame(page, await savedGame({ names: ["<s>Jana</s>", "<s>Petr</s>"] }));
  const { seed, order } = await setupOf(page);
  await open(page, { hash: `#/send/${id}` });
  await expectTidy(page, { scrolls: true });
  const text = await message(page).inputValue();
  expect(text).not.toContain("file:");

  const profile = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce" });
  const fresh = await profile.newPage();
  await open(fresh, { hash: "#/today" });
  await fresh.getByLabel("Paste the message here").fill(`Look! ${text}.`);
  await expect(fresh.locator("main")).toContainText("</s> made");
  await expect(fresh.locator("s")).toHaveCount(0);
  await next(fresh).click();
  expect(await setupOf(fresh)).toMatchObject({ seed, order });
  await profile.close();
});

test("a bad link says what is wrong with it, and an unfinished game gives none", async ({ page }) => {
  for (const [hash, words] of [
    ["#/deal/eNq<s>", "cut off or damaged"],
    [`#/deal/${"A".repeat(1_000_000)}`, "longer than the limit"],
    ["#/today/2026-02-30", "cut off or damaged"],
    ["#/today/2026-12-29/00000000", "cannot deal the same game"],
  ]) {
    await open(page, { hash });
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await open(page);
  const id = await importGame(page, await savedGame({ actions: 20 }));
  await open(page, { hash: `#/send/${id}` });
  await expect(page.locator("main")).toContainText("Only a finished game");
});
