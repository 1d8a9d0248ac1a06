// The service worker: flight mode and updates.

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";

import { importGame, savedGame, storedSave } from "./support/games.js";
import { DIST, expect, open, play, serveSite, test } from "./support/index.js";

const version = (page) => page.evaluate(() => window.kamionemBoot.version());

async function openAndInstall(page, site) {
  await open(page, site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Serves a copy of the site that `publishUpdate` turns into the next build. */
async function updatableSite(folder) {
  cpSync(DIST, folder, { recursive: true });
  const publishUpdate = () => {
    const change = (path, part) => writeFileSync(path, readFileSync(path, "utf8").replace(part, "updated"));
    change(`${folder}/index.html`, /(?<=name="version" content=")[^"]+/);
    change(`${folder}/sw.js`, /(?<=id:")\w+/);
  };
  return { ...(await serveSite(folder)), publishUpdate };
}

/** Comes back to the page as from another app, and waits for it to download the update. */
async function findUpdate(page) {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.waitForFunction(() => window.kamionemBoot.updateReady());
}

/** Serves the site as a host that answers some paths in its own way: with a redirect, another file or nothing. */
async function serveAsHost(answers) {
  const plain = await serveSite();
  const base = new URL(plain.url).pathname;
  const host = createServer(async (request, response) => {
    const path = new URL(request.url, plain.url).pathname.slice(base.length);
    const { redirect, file = path } = answers[path] ?? {};
    if (redirect) return response.writeHead(308, { location: redirect }).end();
    const answer = await fetch(plain.url + file);
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") });
    response.end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${host.address().port}${base}`,
    close: () => (host.close().closeAllConnections(), plain.close()),
  };
}

for (const [habit, answers] of Object.entries({
  "serves the folder and index.html alike": {},
  "redirects index.html to the folder": { "index.html": { redirect: "./" } },
  "redirects the folder to index.html": { "": { redirect: "index.html" } },
  "drops the extension": { "index.html": { redirect: "index" }, index: { file: "index.html" } },
  "serves no directory index": { "": { file: "missing" } },
})) {
  test(`after one visit to a host that ${habit}, the game opens in flight mode`, async ({ page, context }) => {
    const site = await serveAsHost(answers);
    await openAndInstall(page, { url: `${site.url}index.html` });
    const visited = page.url();
    await site.close();
    await context.setOffline(true);
    for (const url of [visited, site.url, `${site.url}index.html`, `${site.url}?from=home`]) {
      await open(page, { url });
      await expect(page.locator("#app main")).toBeVisible();
    }
  });
}

test("a game is played and kept in flight mode", async ({ page, context }) => {
  const site = await serveSite();
  await openAndInstall(page, site);
  await site.close();
  await context.setOffline(true);
  await open(page, site);
  await play(page, { until: (pressed) => pressed.length === 20 });
  expect(JSON.parse(await storedSave(page)).log.length).toBeGreaterThan(2);
});

test.describe("before any script runs", () => {
  test.use({ javaScriptEnabled: false });

  test("the page links its manifest, fills the screen and locks Dark Reader out", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "app.webmanifest");
    await expect(page.locator("meta[name=viewport]")).toHaveAttribute("content", /viewport-fit=cover/);
    await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
  });
});

test("the browser accepts the manifest and its icons", async ({ page, context, site }) => {
  await openAndInstall(page, site);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(`${site.url}index.html`);
  const appleIcon = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
  for (const url of [appleIcon, ...manifest.icons.map((icon) => icon.url)]) {
    expect((await page.request.get(url)).headers()["content-type"]).toBe("image/png");
  }
});

test("an update waits to be asked for, and spares other sites' caches", async ({ page }, info) => {
  const site = await updatableSite(info.outputPath("site"));
  await openAndInstall(page, site);
  const first = await version(page);
  expect(await page.evaluate(() => window.kamionemBoot.updateReady())).toBe(false);
  await page.evaluate(() => caches.open("a neighbour"));

  site.publishUpdate();
  await findUpdate(page);
  await open(page, site);
  expect(await version(page)).toBe(first);

  await findUpdate(page);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => window.kamionemBoot.applyUpdate())]);
  await expect(page.locator("#app main")).toBeVisible();
  expect(await version(page)).toBe("updated");
  expect(await page.evaluate(() => caches.keys())).toEqual(["a neighbour", `kamionem ${site.url} updated`]);
  await site.close();
});

test("an update taken in mid-game keeps the game", async ({ page }, info) => {
  const site = await updatableSite(info.outputPath("site"));
  await openAndInstall(page, site);
  const id = await importGame(page, await savedGame({ actions: 60 }));
  site.publishUpdate();
  await findUpdate(page);

  const offer = page.locator("[data-update]");
  await play(page, { until: () => offer.isVisible(), limit: 100 });
  const { log } = JSON.parse(await storedSave(page));
  await Promise.all([page.waitForEvent("load"), offer.click()]);
  const storedLog = async () => JSON.parse(await storedSave(page, id)).log;
  await play(page, { until: async () => (await storedLog()).length > log.length, limit: 100 });

  expect(await version(page)).toBe("updated");
  expect((await storedLog()).slice(0, log.length)).toEqual(log);
  await site.close();
});

test("the policy refuses requests and injected scripts", async ({ page, site, errors }) => {
  await open(page, site);
  const outcome = await page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.injected = true" }));
    const fetched = await fetch("sw.js").then(Boolean, () => false);
    return { fetched, injected: "injected" in window };
  });
  expect(outcome).toEqual({ fetched: false, injected: false });
  errors.length = 0;
});
