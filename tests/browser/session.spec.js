// What the session keeps, and what the components draw of it.

import { SIZES, caughtUp, engine, expect, test } from "./support/index.js";
import { action, expectStage, people, position, sitDown, storedView } from "./support/game-screen.js";

const button = (page, name) => page.getByRole("button", { name }).first();
const { presets } = await engine();
const [standard, express] = presets(2).map(({ rules }) => rules);
const two = { players: people("Jana", "Petr"), rules: standard };
const secondRound = (view) => view.round === 2 && view.phase === "before_roll";

async function openAuction(page) {
  await page.locator(".market .note").first().click();
  await action(page, { type: "open" }).first().click();
  await expectStage(page, "auction");
}

test("a visit to the rules or the settings keeps Redo and the chosen card", async ({ page }) => {
  await sitDown(page, position({ ...two, rules: { variant: "arrival" } }, secondRound));
  await button(page, "Trailers").click();
  await action(page, { type: "buy_trailer", size: 4 }).click();
  await button(page, "Undo").click();
  await page.locator(".hand .note").first().click();

  await button(page, "Rules").click();
  await button(page, "Back").click();
  await expectStage(page, "curtain");
  await expect(page.locator(".map-route-contract")).toHaveCount(0);
  await page.locator("[data-next]").click();
  await expect(page.locator(".hand .note").first()).toHaveAttribute("aria-pressed", "true");

  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Čeština" }).check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".hand .note").first()).toHaveAttribute("aria-pressed", "true");
  await page.locator(".toolbar [href='#icon-redo']").click();
  expect((await storedView(page)).players[0].trailers).toEqual([4]);
});

for (const name of ["tablet", "phone"]) {
  test(`on a ${name} every price keeps its place for the whole auction`, async ({ page }) => {
    await page.setViewportSize(SIZES[name]);
    const three = { players: people("Jana", "Petr", "Eva"), hands: "open" };
    await sitDown(page, position(three, (view) => view.phase === "auction" && view.auction.step === 1));
    const places = () => page.locator(".ladder > li, .rung").evaluateAll((all) => all.map((one) => [one.textContent, one.offsetLeft, one.offsetTop, one.getBoundingClientRect().y]));
    const before = await places();
    for (const [fields, seat] of [[{ type: "bid", step: 2 }, 1], [{ type: "bid", step: 3 }, 0], [{ type: "pass" }, 2]]) {
      await action(page, fields, seat).last().dispatchEvent("click");
      await caughtUp(page);
      expect(await places()).toEqual(before);
    }
  });
}

test("two presses of Enter, however slow, do not lift the next curtain", async ({ page }) => {
  const canEnd = (view, game) => view.phase === "after_move" && game.legalActions(view.turn).some(({ type }) => type === "open");
  await sitDown(page, position({ ...two, rules: { deck: "full" } }, canEnd));
  await action(page, { type: "end_turn" }).focus();
  await page.keyboard.press("Enter");
  await expectStage(page, "curtain");
  await page.waitForTimeout(500);
  await page.keyboard.press("Enter");
  await caughtUp(page);
  await expectStage(page, "curtain");
  await page.keyboard.press("Tab");
  await expect(page.locator("[data-next]")).toBeFocused();
});

test("giving one of two seats to a computer leaves the other hand behind its curtain", async ({ page }) => {
  await sitDown(page, position(two, secondRound));
  await page.locator(".haulier").first().click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-next]")).toHaveText("I am Petr");
  await expect(page.locator(".hand .note")).toHaveCount(0);
});

test("a part that did not change is not touched", async ({ page }) => {
  await sitDown(page, position(two, secondRound));
  await caughtUp(page);
  await page.evaluate(() => {
    window.touched = new Set();
    for (const part of [".toolbar", ".players", ".market", ".hand", ".map-board"]) {
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => window.touched.add(part)).observe(document.querySelector(part), everything);
    }
  });
  await page.locator(".hand .note").first().dispatchEvent("click");
  await expect(page.locator(".map-route-contract")).not.toHaveCount(0);
  expect(await page.evaluate(() => [...window.touched])).toEqual([".hand"]);
});

test("an empty place in the market says what will fill it", async ({ page }) => {
  await sitDown(page, position({ ...two, hands: "open" }, (view) => view.phase === "before_roll"));
  await page.locator("[data-next]").click();
  await openAuction(page);
  await button(page, "Nobody bids more").click();
  await expect(page.locator(".market .note")).toHaveCount(3);
  await expect(page.locator(".market")).toContainText("The next delivery brings a new contract.");
});

test("two dice show on the map where each would lead", async ({ page }) => {
  await sitDown(page, position({ ...two, rules: express }, (view) => view.faces !== null && view.faces[0] !== view.faces[1]));
  const { faces } = await storedView(page);
  await expect(action(page, { type: "die" })).toHaveCount(2);
  const numbers = await page.locator(".map-stop").allTextContents();
  expect(new Set(numbers.map(Number))).toEqual(new Set(faces));
  await page.locator(".map-stop").first().click();
  await expect.poll(async () => (await storedView(page)).faces).toBeNull();
});

test("a real die is entered in one tap where no direction comes first", async ({ page }) => {
  await sitDown(page, position({ ...two, dice: "table", rules: { variant: "arrival", pointFirst: false } }, secondRound));
  await page.locator(".die-button").nth(3).click();
  await expect.poll(async () => (await storedView(page)).pips).toBe(4);
});

test("with a fine, ending by agreement gives the scores that it stated", async ({ page }) => {
  await sitDown(page, position({ ...two, rules: { fine: 700 } }, secondRound));
  await button(page, "Menu").click();
  await button(page, "End the game by agreement").click();
  const stated = await page.locator(".score-list .figure").allTextContents();
  await page.locator("dialog [data-next]").click();
  await expect(page.locator(".standings-score")).toHaveText(stated);
  await expect(page.locator("[data-result]")).toContainText("fined");
});

test("with forced colours the players' list still marks who is on turn", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await sitDown(page, position(two, secondRound));
  const outlines = await page.locator(".haulier").evaluateAll((rows) => rows.map((row) => getComputedStyle(row).outlineStyle));
  expect(outlines).toEqual(["double", "none"]);
});

test("the game screen keeps out of the safe areas", async ({ page, context }) => {
  const insets = { top: 20, right: 47, bottom: 21, left: 47 };
  await page.setViewportSize({ width: 844, height: 390 });
  await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await sitDown(page, position(two, secondRound));
  for (const part of [".toolbar", ".game-map", ".dock", ".game-side"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    expect(Math.min(x - insets.left, y - insets.top, 844 - insets.right - x - width, 390 - insets.bottom - y - height), part).toBeGreaterThanOrEqual(0);
  }
});
