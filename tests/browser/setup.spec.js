// The setup screen.

import { expect, gameId, goHome, open, storage, storedSave, test } from "./support/index.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const nameField = (page, seat) => page.getByLabel(`Name for seat ${seat}`);

async function start(page) {
  await button(page, "Start the game").click();
  return JSON.parse(await storedSave(page)).setup;
}

test.beforeEach(({ page }) => open(page, { hash: "#/new" }));

test("data-next alone leads from a first visit into a game, and later back to it", async ({ page }) => {
  await goHome(page);
  await page.locator("[data-next]").click();
  await page.locator("[data-next]").click();
  const id = await gameId(page);
  const { players, rules } = JSON.parse(await storedSave(page)).setup;
  expect(players.map(({ name }) => name)).toEqual(["Red", "Green"]);
  expect(rules).toEqual({ variant: "anytime", deck: "short", fine: 0, pointFirst: true, sharedCities: false });

  await page.goBack();
  await expect(page.locator("[data-next]")).toHaveText("Continue");
  await page.locator("[data-next]").click();
  expect(await gameId(page)).toBe(id);
});

test("the children's game is simple, short and open", async ({ page }) => {
  await page.getByLabel("Children’s game").check();
  const { rules, hands } = await start(page);
  expect(rules).toEqual({ variant: "simple", deck: 4, fine: 0, pointFirst: false, sharedCities: true });
  expect(hands).toBe("open");
});

test("every option reaches the game, and the table is remembered", async ({ page }) => {
  await nameField(page, 1).fill("Jana");
  await button(page, "Add a computer").click();
  await page.getByLabel("Who plays seat 3").selectOption("Computer, hard");
  await page.getByLabel("Colour for seat 1").click();
  await button(page, "White").click();
  await page.getByLabel("Seat earlier: Robot Bill").click();
  await expect(page.getByLabel("Seat earlier: Robot Bill")).toBeFocused();
  await expect(page.getByLabel("Who plays seat 2")).toHaveValue("Computer, hard");
  await expect(page.getByLabel("Who plays seat 3")).toHaveValue("Person");
  await page.getByLabel("lying flat").check();
  await page.getByLabel("We roll our own die").check();
  await page.getByText("Rules in detail").click();
  await page.getByLabel("Auction on arrival").check();
  await button(page, "Less: Number of contracts").click();
  await page.getByLabel("Choose the way before rolling").uncheck();
  await page.getByLabel("Cities hold any number").check();
  await page.getByLabel("Fine in HP", { exact: true }).fill("1,480");

  const table = {
    players: [
      { name: "Jana", colour: "white", computer: null },
      { name: "Robot Bill", colour: "blue", computer: "hard" },
      { name: "Green", colour: "green", computer: null },
    ],
    rules: { variant: "arrival", deck: 15, fine: 1500, pointFirst: false, sharedCities: true },
    dice: "table",
    hands: "flat",
  };
  expect(await start(page)).toMatchObject(table);

  await goHome(page);
  await page.reload();
  await button(page, "New game").click();
  expect(await start(page)).toMatchObject(table);
  expect(Object.keys(await storage(page)).filter((key) => key.startsWith("kamionem.game."))).toHaveLength(2);
});

test("blank, equal, long and markup-like names are taken kindly", async ({ page }) => {
  const typed = ["  ", "Eva", " eva", "<img src=x>", "W".repeat(60)];
  for (const [index, name] of typed.entries()) {
    if (index >= 2) await button(page, "Add a person").click();
    await nameField(page, index + 1).fill(name);
  }
  await expect(page.getByRole("status")).toContainText("“eva 2”");
  const { players } = await start(page);
  expect(players.map(({ name }) => name)).toEqual(["Red", "Eva", "eva 2", "<img src=x>", "W".repeat(20)]);

  await goHome(page);
  await expect(page.locator(".kept-game")).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("the order of play can be drawn", async ({ page }) => {
  await button(page, "Add a person").click();
  await page.getByLabel("Draw the order of play").check();
  await page.evaluate(() => (Math.random = () => 0.1));
  expect((await start(page)).players.map(({ name }) => name)).toEqual(["Blue", "Red", "Green"]);
});

test("the focus survives filling and emptying the table", async ({ page }) => {
  for (let added = 0; added < 4; added++) await button(page, "Add a person").press("Enter");
  await expect(page.getByLabel("Colour for seat 6")).toBeFocused();
  await page.getByLabel("Remove: White").focus();
  for (let pressed = 0; pressed < 5; pressed++) await page.keyboard.press("Enter");
  await expect(page.locator(".setup-seat")).toHaveCount(2);
  await expect(page.getByLabel("Remove: Green")).toBeFocused();
});

test("the estimate follows the choice of game", async ({ page }) => {
  const estimates = new Set();
  for (const preset of ["Children’s game", "Short game", "Full game"]) {
    await page.getByLabel(preset).check();
    estimates.add(await page.locator(".setup-bar b").textContent());
  }
  expect(estimates.size).toBe(3);
  await expect(page.locator(".setup-bar")).toContainText("2 players · 46 contracts for sale");
});
