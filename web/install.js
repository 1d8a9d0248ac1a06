// Makes a hosted copy installable and able to run offline, and finds its updates.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Another tab has switched to a newer version, so this one needs only a reload. */
let superseded = false;

let updateListener = () => {};

export function version() {
  return document.querySelector("meta[name=version]")?.getAttribute("content") ?? "";
}

const HOSTED = location.protocol.startsWith("http");

/** A file has no manifest or icons beside it, and a browser that looked for them would log errors. */
export function unlinkUnlessHosted() {
  if (HOSTED) return;
  for (const link of document.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]")) link.remove();
}

/** Does nothing in a file, or in a copy of the page that was put on a server alone. */
export async function install() {
  if (!HOSTED) return;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    watchForUpdates(registration);
  } catch {
    // The game plays without it: over plain HTTP, in some private windows, or with no sw.js beside it.
  }
}

export function updateReady() {
  const waiting = Boolean(registration?.waiting && registration.active);
  return (waiting || superseded) && window.kamionemUnsaved === undefined;
}

/** @param {() => void} listener is called whenever `updateReady` may have changed */
export function onUpdate(listener) {
  updateListener = listener;
}

/** Reloads the page, as the newer version if one waits. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
  waiting.postMessage("take over");
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const announce = () => updateListener();
  const follow = () => registration.installing?.addEventListener("statechange", announce);
  registration.addEventListener("updatefound", follow);
  follow();
  announce();

  let controlled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    superseded = controlled;
    controlled = true;
    announce();
  });

  // An app on a home screen is resumed for weeks without ever being loaded again.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
