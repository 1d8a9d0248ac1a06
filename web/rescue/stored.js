// Reads the games that crates/app/src/services/storage wrote, however damaged.

const GAME = "kamionem.game.";
const BACKUP = "kamionem.backup.";
const EDITION = "kamionem.game-edition.";

/** Codes are stored as characters, from the first one that is no control character. */
const FIRST_CHARACTER = 32;

/** @typedef {{ players: string, round?: number, updated: number, edition?: string }} Summary */
/** @typedef {Summary & { id: string, latest: string | null, backup: string | null }} StoredGame */

/**
 * The stored games, newest first. Throws if the browser blocks storage.
 * @returns {StoredGame[]}
 */
export function storedGames() {
  const keys = Object.keys(localStorage);
  const idsUnder = (/** @type {string} */ prefix) =>
    keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const games = [...new Set([...idsUnder(GAME), ...idsUnder(BACKUP)])].map((id) => {
    const [latest, backup] = [GAME, BACKUP].map((prefix) => localStorage.getItem(prefix + id));
    return { players: "", updated: 0, ...(summary(latest) ?? summary(backup)), id, latest, backup };
  });
  return games.sort((a, b) => b.updated - a.updated);
}

/**
 * An entry as the text of a save. One too damaged for that is given as it stands.
 * @param {string} entry a line of JSON, then the packed save with a NUL in place of its edition
 */
export function saveText(entry) {
  const head = summary(entry);
  if (!head) return entry;
  const edition = localStorage.getItem(EDITION + head.edition) ?? "null";
  return unpack(entry.slice(entry.indexOf("\n") + 1)).replace("\0", () => edition);
}

/**
 * @param {string | null} entry
 * @returns {Summary | undefined}
 */
function summary(entry) {
  try {
    const { players, round, updated, edition } = JSON.parse(entry?.split("\n", 1)[0] ?? "");
    const names = players.map((/** @type {{ name: string }} */ player) => player.name);
    return { players: names.join(", "), round, updated: Number(updated) || 0, edition };
  } catch {
    return undefined;
  }
}

/**
 * LZW over the bytes of UTF-8. Words are strings with one character to a byte.
 * @param {string} packed
 */
export function unpack(packed) {
  const table = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte));
  let [bytes, previous] = ["", ""];
  for (let index = 0; index < packed.length; index++) {
    const word = table[packed.charCodeAt(index) - FIRST_CHARACTER] ?? previous + previous.charAt(0);
    if (previous) table.push(previous + word.charAt(0));
    bytes += word;
    previous = word;
  }
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
