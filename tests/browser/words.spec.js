// Users' text inside the page's sentences.

import { engine, expect, finishedGame, lookBack, open, test } from "./support/index.js";

/** The left edge of each of the parts of an element's text. */
const leftEdges = (element, parts) =>
  element.evaluate((element, parts) => {
    const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let text = nodes.nextNode();
    while (!text.data.includes(parts[0])) text = nodes.nextNode();
    return parts.map((part) => {
      const [range, start] = [document.createRange(), text.data.indexOf(part)];
      range.setStart(text, start);
      range.setEnd(text, start + part.length);
      return range.getBoundingClientRect().left;
    });
  }, parts);

async function expectLeftToRight(element, parts) {
  const edges = await leftEdges(element, parts);
  expect(edges).toEqual(edges.toSorted((one, other) => one - other));
}

test("a name in Arabic leaves the sentence around it in order", async ({ page }) => {
  await open(page, { hash: "#/new" });
  for (const seat of [1, 2]) await page.getByLabel(`Name for seat ${seat}`).fill("ليلى!");
  // Isolated, the name reads from the right as a whole, so its number is on the left.
  await expectLeftToRight(page.locator(".setup-renamed"), ["“", "2", "!", "ليلى", "”"]);
});

test("an edition's cities in Hebrew keep a route's direction", async ({ page }) => {
  const edition = (await engine()).defaultEdition();
  for (const [index, city] of edition.cities.entries()) city.name = { cs: `עיר${index}ים`, en: `עיר${index}ים` };
  await lookBack(page, "review", (await finishedGame({ edition, rules: { deck: 1 } })).save);
  const route = page.locator(".haul b").first();
  const [from, to] = (await route.textContent()).match(/עיר\d+ים/g);
  await expectLeftToRight(route, [from, "→", to]);
});
