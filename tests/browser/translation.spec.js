// The page under a translator that ignores `translate="no"`.

import { controls, engine, expect, open, play, test } from "./support/index.js";
import { caughtUp } from "./support/pace.js";
import { people, position, showSave, storedView } from "./support/game-screen.js";

/** Runs in the page. Puts two nested <font>s in the place of each text node, now and whenever there is new text. */
function translator({ way, delay }) {
  const wrap = (text) => {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    outer.append(inner);
    if (way === "replace") text.replaceWith(outer);
    else text.before(outer);
    inner.append(way === "move" ? text : text.data);
    if (way === "insert") text.remove();
  };
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, svg, textarea")).forEach(wrap);
  };
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(delay ? () => setTimeout(translate, delay) : translate).observe(document.body, everything);
  translate();
}

const words = (page) => page.locator("#app").evaluate((app) => app.textContent);

test("the page asks not to be translated", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByRole("dialog")).toHaveJSProperty("translate", false);
});

for (const [tool, standstillRounds] of [
  [{ way: "replace", delay: 1 }, 4],
  [{ way: "insert", delay: 0 }, 1],
  [{ way: "move", delay: 0 }, 1],
]) {
  test(`a game reads the same to its end when a translator wraps its text by “${tool.way}”`, async ({ page, browser }) => {
    const edition = { ...(await engine()).defaultEdition(), standstillRounds };
    const save = position({ players: people("Jana", "Petr"), edition, rules: { deck: 2 } }, (view) => view.phase === "auction");
    const plain = await browser.newPage();
    await Promise.all([page, plain].map((each) => showSave(each, save)));
    await page.evaluate(translator, tool);

    const onBoth = async (_, { x, y }) => {
      await controls(plain);
      await Promise.all([page, plain].map((each) => each.mouse.click(x, y).then(() => caughtUp(each))));
      await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({ timeout: 20_000 });
    };
    expect((await play(page, { by: onBoth })).length).toBeGreaterThan(5);
    expect((await storedView(page)).phase).toBe("over");
    await expect(page.locator("[data-result] font").first()).toBeVisible();
    await plain.close();
  });
}
