// The service worker: answers from a cache that holds one whole build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Sites under one address share their caches, so the name says whose this one is.
const FAMILY = `kamionem ${scope} `;
const CACHE = FAMILY + BUILD.id;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlderBuilds()));

// A new build waits for the players to ask for it, or for the last tab to close.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const ours = BUILD.files.some((file) => new URL(file, scope).href === url);
  if (ours && event.request.method === "GET") event.respondWith(answer(url));
});

async function download() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function replaceOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
async function answer(url) {
  const cached = await caches.match(url, { cacheName: CACHE });
  if (cached) return cached;
  // Another site under this address has cleared every cache.
  download().catch(() => {});
  return fetch(url);
}
