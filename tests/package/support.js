import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../scripts/lib/chromium.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FULL = process.env.KAMIONEM_FULL === "1";

export function players(count) {
  return ["Jana", "Petr", "Eva", "Jiří", "Olga", "Zdeněk"].slice(0, count).map((name) => ({ name }));
}

/** Setups that between them use every variant, option and number of players. */
export function variedSetups(count) {
  return Array.from({ length: count }, (_, index) => ({
    players: players(2 + (index % 5)),
    seed: (index * 2654435761) % 2 ** 32,
    dice: index % 4 === 3 ? "table" : "app",
    rules: {
      variant: ["anytime", "arrival", "simple"][index % 3],
      deck: ["short", 4, "short", "full"][index % 4],
      fine: index % 2 ? 500 : 0,
      pointFirst: index % 7 !== 1,
      sharedCities: index % 7 === 2,
      refill: index % 5 < 2 ? "at_once" : "on_delivery",
      twoDice: index % 4 > 1,
    },
  }));
}

/** Goes round the legal actions, as crates/js/examples/native_twin.rs does. */
export function inRotation(game, seat, count) {
  const actions = game.legalActions(seat);
  return actions[count % actions.length];
}

/** Plays to the end, or for `limit` actions, and returns the events. */
export function playOn(game, { choose = inRotation, limit = Infinity } = {}) {
  const events = [];
  for (let count = 0, seat; count < limit && (seat = game.toAct()[0]) !== undefined; count++) {
    events.push(...game.apply(seat, choose(game, seat, count)));
  }
  return events;
}

/** Starts the engine and returns its memory. The package does not export that, so it is caught as the module starts. */
export async function initWithMemory(init) {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    ({ memory } = instance.exports);
    return instance;
  };
  await init();
  return memory;
}

/** Runs a command and returns what it printed. A failure's message holds all of its output. */
export function run(cwd, command, args, options = {}) {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28, ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Packs pkg/ and installs it in the project in `folder`. */
export function installPacked(folder) {
  const [tarball] = run(folder, "npm", ["pack", "--silent", join(ROOT, "pkg")]).split("\n");
  run(folder, "npm", ["install", "--prefer-offline", "--ignore-scripts", "--no-audit", `./${tarball}`]);
}

/** Opens a page in Chromium, and returns the first value that it gives to `console.log`. */
export async function firstLogged(url) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    const logged = page.waitForEvent("console", { predicate: (message) => message.type() === "log", timeout: 120_000 });
    const [message] = await Promise.all([logged, page.goto(url)]);
    return await message.args()[0].jsonValue();
  } finally {
    await browser.close();
  }
}

/** An empty folder outside the repository, for as long as this process runs. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kamionem-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
