// Stand-ins for what a tablet does and a test browser cannot.

/** Sends the page to the background, or brings it back. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** A wake lock that lapses when the page is hidden, and is refused while `window.refusing`. */
export function wakeLock() {
  window.locks = [];
  const request = async () => {
    if (document.hidden || window.refusing) throw new DOMException("refused", "NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    window.locks.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  document.addEventListener("visibilitychange", () => document.hidden && window.locks.forEach((lock) => lock.release()));
}

/** Audio as on iOS: hiding the page interrupts it, and it starts only during a tap. Counts the notes heard. */
export function interruptibleAudio() {
  window.heard = 0;
  const ignore = () => {};
  const parameter = { setValueAtTime: ignore, exponentialRampToValueAtTime: ignore };
  window.AudioContext = class {
    state = "suspended";
    currentTime = 0;
    destination = {};
    #waiting = [];
    constructor() {
      document.addEventListener("visibilitychange", () => this.state === "running" && (this.state = "interrupted"));
    }
    resume() {
      const resumed = new Promise((resolve) => this.#waiting.push(resolve));
      if (window.event?.type === "click" && this.state !== "closed") {
        this.state = "running";
        for (const resolve of this.#waiting.splice(0)) resolve();
      }
      return resumed;
    }
    async close() {
      this.state = "closed";
    }
    createGain() {
      return { gain: parameter, connect: ignore };
    }
    createOscillator() {
      return { frequency: parameter, connect: ignore, stop: ignore, start: () => (window.heard += this.state === "running") };
    }
  };
}

/** An app on the Home Screen of iOS. Its share sheet fails with the error named by `window.shareFails`. */
export function iosApp() {
  const share = async ({ files: [file] }) => {
    if (!navigator.userActivation.isActive) throw new DOMException("no tap", "NotAllowedError");
    if (window.shareFails) throw new DOMException("failed", window.shareFails);
    window.shared = { name: file.name, text: await file.text() };
  };
  const clipboard = { writeText: async (text) => void (window.copied = text) };
  for (const [name, value] of Object.entries({ standalone: true, share, clipboard })) Object.defineProperty(navigator, name, { value });
}
