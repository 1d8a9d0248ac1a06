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
  // Hosts give the page as `./`, `index` or `index.html`, and only the last is there on all of them.
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/(index)?$/, "/index.html");
  const ours = BUILD.files.some((file) => new URL(file, scope).href === url);
  if (ours && event.request.method === "GET") event.respondWith(answer(url, event.request));
});

async function download() {
  const responses = await Promise.all(BUILD.files.map(downloadFile));
  const cache = await caches.open(CACHE);
  await Promise.all(BUILD.files.map((file, index) => cache.put(file, responses[index])));
}

/** @param {string} file */
async function downloadFile(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  // Browsers refuse to open a page from a response that came through a redirect. A copy did not.
  return new Response(await response.blob(), { headers: response.headers });
}

async function replaceOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function answer(url, request) {
  const cached = await caches.match(url, { cacheName: CACHE });
  if (cached) return cached;
  // Another site under this address has cleared every cache.
  download().catch(() => {});
  return fetch(request);
}
