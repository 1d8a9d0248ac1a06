// Plays the page as a person would, by its `data-action`, `data-next` and `data-result` attributes.

/** A seeded source of numbers in [0, 1). */
export function seeded(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Picks at random, but always loads, and leaves trades between players to their own tests. */
export function randomChoice(seed) {
  const random = seeded(seed);
  return (actions) => {
    const loads = actions.filter(({ type }) => type === "load");
    const plain = actions.filter(({ type }) => type !== "offer_trailer");
    const pool = [loads, plain, actions].find((candidates) => candidates.length > 0);
    return pool[Math.floor(random() * pool.length)];
  };
}

/**
 * Runs in the page. Null while there is nothing to press. A control counts only if a finger could
 * reach it: it is enabled, and it is not hidden, inert or covered.
 */
function readControls() {
  // A mouse that has left the place of its last press need not wait to press there again.
  dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX: -100, clientY: -100 }));
  const reach = (element) => {
    if (element.matches(":disabled, [aria-disabled=true]") || !element.checkVisibility()) return null;
    for (const scroll of [false, true]) {
      if (scroll) element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { left, top, width, height } = element.getBoundingClientRect();
      const point = { x: left + width / 2, y: top + height / 2 };
      if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
    }
    return null;
  };
  if (document.querySelector("[data-result]")?.checkVisibility()) return { over: true, actions: [] };
  const next = [...document.querySelectorAll("[data-next]")].find(reach);
  const buttons = [...document.querySelectorAll("[data-action]")].filter(reach);
  if (!next && buttons.length === 0) return null;
  // `step` asks again for the one it chose, since reaching a later one may have scrolled.
  window.reachControl = (index) => {
    const element = index < 0 ? next : buttons[index];
    window.chosenControl = element;
    return element.isConnected ? reach(element) : null;
  };
  return { over: false, next: Boolean(next), actions: buttons.map((button) => JSON.parse(button.dataset.action)) };
}

/** Ways to press the chosen control, with real input events. Touch needs `test.use({ hasTouch: true })`. */
export const press = {
  mouse: (page, { x, y }) => page.mouse.click(x, y),
  touch: (page, { x, y }) => page.touchscreen.tap(x, y),
};

/** Waits until there is something to press, or the game is over: `{ over, next, actions }`. */
export async function controls(page) {
  return (await page.evaluate(readControls)) ?? (await page.waitForFunction(readControls)).jsonValue();
}

/**
 * Presses `data-next` if it shows, and otherwise the action that `choose` picks.
 * Resolves to that action, to "next", or to null once the standings show.
 */
export async function step(page, { choose, by = press.mouse }) {
  for (;;) {
    const { over, next, actions } = await controls(page);
    if (over) return null;
    const action = next ? "next" : choose(actions);
    const point = await page.evaluate((index) => window.reachControl(index), actions.indexOf(action));
    // The page may have moved on by itself in the meantime.
    if (!point) continue;
    await by(page, point);
    return action;
  }
}

/**
 * Plays until the standings show or `until(pressed)` resolves to true, and resolves to all that was pressed.
 * `until` runs after every press, so it also serves to check something all through a game.
 */
export async function play(page, { seed = 1, choose = randomChoice(seed), by, until, limit = 20_000 } = {}) {
  const pressed = [];
  while (pressed.length < limit) {
    const action = await step(page, { choose, by });
    if (action === null) return pressed;
    pressed.push(action);
    if (await until?.(pressed)) return pressed;
  }
  throw new Error(`no standings after ${limit} presses; the last were ${JSON.stringify(pressed.slice(-5))}`);
}
