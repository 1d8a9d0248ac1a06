// The box, the rules, the ledger and the review on paper.

import { readFileSync } from "node:fs";

import { europe, keep, largest } from "./support/editions.js";
import { expect, expectAccessible, expectTidy, finishedGame, importGame, lookBack, open, sample, savedGame, test } from "./support/index.js";
import { print } from "./support/pdf.js";

const [WIDTH, HEIGHT] = [63, 88];
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };
const LOCALES = {
  en: {
    locale: "en-GB", contract: "Contract", chance: "Chance", backs: ["Contracts", "Chance", "Lorries"], lastRules: ["cargo must still fit", "the win is shared"],
    trailers: ["Trailer for 4 crates", "Trailer for 6 crates"],
    lorries: ["Red", "Green", "Blue", "Yellow", "Black", "White"].map((colour) => `${colour} lorry`),
  },
  cs: {
    locale: "cs-CZ", contract: "Zakázka", chance: "Náhoda", backs: ["Zakázky", "Náhoda", "Kamiony"], lastRules: ["musí vejít náklad", "o vítězství se dělíte"],
    trailers: ["Přívěs na 4 bedny", "Přívěs na 6 beden"],
    lorries: ["Červený", "Zelený", "Modrý", "Žlutý", "Černý", "Bílý"].map((colour) => `${colour} kamion`),
  },
};

/** Lines may break anywhere, and Poppler joins some words and splits others. */
const letters = (text) => String(text).normalize("NFKC").replace(/[^\p{L}\p{N}/]/gu, "");

/** Europe over a magenta photograph, with the longest words and sums that an edition may have. */
async function photographed(page) {
  const data = await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#f0f" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg");
  });
  const edition = { ...europe(), format: 2, id: "photographed", standstillRounds: 30, photo: { id: "0a1b2c3d", at: [17, 49], size: [48, 28], data } };
  edition.chance[0].text = "A long wait at the border. ".repeat(37);
  edition.cities.find(({ id }) => id === "praha").name = "Brandýs nad Labem-Město";
  Object.assign(edition.contracts[0], { pays: 1_000_000, ladder: [600_000, 700_000, 800_000, 900_000, 1_000_000] });
  return edition;
}

const EDITIONS = {
  europe,
  czechoslovakia: () => JSON.parse(readFileSync(new URL("../../editions/czechoslovakia.json", import.meta.url), "utf8")),
  photographed,
  largest,
};

/** The nine places for cards in the middle of a page, each with the words that lie wholly within it. */
function cells(sheet, [width, height]) {
  return [...Array(9).keys()].map((index) => {
    const [left, top] = [width / 2 + ((index % 3) - 1.5) * WIDTH, height / 2 + (Math.floor(index / 3) - 1.5) * HEIGHT];
    const inside = (word) => word.left > left + 3 && word.right < left + WIDTH - 3 && word.top > top + 3 && word.bottom < top + HEIGHT - 3;
    return { left, top, text: letters(sheet.words.filter(inside).map(({ text }) => text).join("")) };
  });
}

/** Each card's heading, all else that it must say, and its back. */
function cardsOf(edition, language) {
  const { contract, chance, backs, trailers, lorries } = LOCALES[language];
  const said = (text) => text?.[language] ?? text ?? "";
  const city = (id) => said(edition.cities.find((city) => city.id === id).name);
  const deck = (cards, kind, back, says) =>
    cards.map((card, index) => ({ heading: letters(`${kind} ${index + 1}/${cards.length}`), says: says(card).map(letters), back }));
  return [
    ...deck(edition.contracts, contract, backs[0], (card) => [city(card.from), city(card.to), said(card.goods), `${card.pays}HP`, ...card.ladder]),
    ...deck(edition.chance, chance, backs[1], (card) => [said(card.text)]),
    ...trailers.flatMap((trailer, size) => [1, 2, 3, 4].map((number) => ({ heading: letters(trailer + number), says: [`${2 + size}000HP`], back: backs[2] }))),
    ...lorries.map((lorry) => ({ heading: letters(lorry), says: [], back: backs[2] })),
  ];
}

async function expectWholeBox(page, name, language, paper, across) {
  await open(page, { hash: "#/new" });
  const edition = await EDITIONS[name](page);
  if (name === "photographed" || name === "largest") {
    const before = await page.locator("[name=edition]").count();
    await keep(page, edition);
    await expect(page.locator("[name=edition]")).toHaveCount(before + 1);
  }
  await page.evaluate(() => (location.hash = "#/print"));
  await page.getByRole("radio", { name: paper }).check();
  if (name === "czechoslovakia") await page.locator("[name=edition]").last().check();
  await page.locator("[name=print-across]").nth(across - 1).check();
  await page.getByRole("switch").last().check();
  await expect(page.locator(".print .primary")).toBeEnabled();
  const sheets = await print(page, `${name}-${language}`);

  const size = PAPERS[paper];
  expect(sheets.length).toBe(2 * Number((await page.locator(".print [role=status]").innerText()).match(/\d+/)));
  for (const { width, height } of sheets) expect(Math.hypot(width - size[0], height - size[1])).toBeLessThan(0.5);
  LOCALES[language].lastRules.forEach((rule, side) => expect(letters(sheets[side].text)).toContain(letters(rule)));

  const places = sheets.flatMap((sheet, side) => cells(sheet, size).map((cell, index) => ({ ...cell, side, index })));
  for (const { heading, says, back } of cardsOf(edition, language)) {
    const found = places.filter(({ text }) => text.includes(heading));
    expect(found.length, heading).toBe(1);
    const [{ text, side, index }] = found;
    expect(says.filter((words) => !text.includes(words)), `${heading}: ${text}`).toEqual([]);
    expect(cells(sheets[side + 1], size)[index + 2 - 2 * (index % 3)].text, heading).toContain(back);
  }

  const first = places.find(({ text }) => text.includes(`${LOCALES[language].contract}1/`));
  const colourAt = sheets[first.side].see();
  const isInked = (x, y) => [-0.2, 0, 0.2].some((off) => colourAt(x + off, y + off)[0] < 128);
  for (const cut of [0, 1, 2, 3]) {
    const [x, y] = [first.left + cut * WIDTH, first.top + cut * HEIGHT];
    expect([isInked(x, first.top - 1.5), isInked(first.left - 1.5, y), isInked(x + 1, first.top - 1.5)]).toEqual([true, true, false]);
  }

  const board = sheets.filter(({ text }) => /Board:|plán:/.test(text));
  expect(board).toHaveLength(across ** 2);
  expect(sheets[1].text.includes("In this edition a standstill")).toBe(name === "photographed");
  if (name === "photographed") {
    const colourAt = board[0].see();
    expect([100, 120, 140, 160].map((at) => colourAt(at, at)).some(([red, green, blue]) => red > 240 && green < 20 && blue > 240)).toBe(true);
  }
}

for (const [language, { locale }] of Object.entries(LOCALES)) {
  test.describe(locale, () => {
    test.use({ locale });

    const names = language === "cs" ? ["europe", "czechoslovakia"] : ["europe", "photographed", "largest"];
    test(`every card is printed once, whole and at its size, with its back: ${names.join(", ")}`, async ({ page }) => {
      for (const name of sample(names, 1)) {
        const [paper, across] = { europe: ["A4", 2], czechoslovakia: ["Letter", 1], photographed: ["Letter", 2], largest: ["A4", 3] }[name];
        await page.goto("about:blank");
        await expectWholeBox(page, name, language, paper, across);
      }
    });
  });
}

test("the form is tidy and accessible, and prints only the chosen cards", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Print" }).click();
  await expectTidy(page, { scrolls: true });
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Chosen cards" }).check();
  const button = page.getByRole("button", { name: "Print or save" });
  await expect(button).toBeDisabled();
  await page.locator("summary", { hasText: "Chance cards" }).click();
  for (const name of ["Chance 2/31", "Chance 30/31"]) await page.getByRole("switch", { name }).check();
  await expectTidy(page, { scrolls: true });
  await expectAccessible(page);

  await page.evaluate(() => (window.print = () => (document.title = "printing")));
  await button.click();
  await expect(page).toHaveTitle("printing");
  const sheets = await print(page);
  expect(sheets.map((sheet) => letters(sheet.text).match(/(Chance|Contract)\d+\//g))).toEqual([["Chance2/", "Chance30/"]]);
});

test.describe("from the dark theme", () => {
  test.use({ colorScheme: "dark" });

  /** Resolves to all the text. */
  async function expectDarkOnWhite(page, name, heading) {
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    const sheets = await print(page, name);
    const [colourAt, { left, right, top, bottom }] = [sheets[0].see(), sheets[0].words.find(({ text }) => text === heading)];
    const reds = [...Array(100).keys()].map((step) => colourAt(left + ((right - left) * step) / 100, (top + bottom) / 2)[0]);
    expect([Math.min(...reds) < 80, Math.max(...reds) > 245]).toEqual([true, true]);
    return letters(sheets.map(({ text }) => text).join(""));
  }

  test("the rules and the review print dark on white, to their ends", async ({ page }) => {
    await open(page, { hash: "#/rules" });
    expect(await expectDarkOnWhite(page, "rules", "aim")).toContain(letters("what each driver made of them"));
    await lookBack(page, "review", (await finishedGame()).save);
    const last = await page.locator(".review-section h2").last().innerText();
    expect(await expectDarkOnWhite(page, "review", "Jana")).toContain(letters(last));
  });

  test("an open ledger prints whole, without the game", async ({ page }) => {
    await page.setViewportSize({ width: 1180, height: 500 });
    const expectLedger = async (name) => {
      const items = await page.locator(".ledger td:nth-child(2)").allInnerTexts();
      const text = await expectDarkOnWhite(page, name, "Round");
      expect(items.filter((item) => !text.includes(letters(item).slice(0, 15)))).toEqual([]);
      expect(text).not.toContain("Market");
    };
    await open(page);
    await importGame(page, await savedGame({ actions: 0 }));
    await page.getByRole("button", { name: "Ledger" }).click();
    await expectLedger("dialog");
    await page.keyboard.press("Escape");
    await page.evaluate(() => (location.hash = "#/"));
    await lookBack(page, "replay", (await finishedGame({ names: ["Jana", "Petr"], rules: { deck: "full" } })).save, 100_000);
    await page.getByRole("radio", { name: "Ledger" }).check();
    await expectLedger("replay");
  });
});
