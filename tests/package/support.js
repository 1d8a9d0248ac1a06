import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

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

/** Runs a command and returns what it printed. A failure's message holds all of its output. */
export function run(cwd, command, args, options = {}) {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28, ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** An empty folder outside the repository, for as long as this process runs. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kamionem-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
