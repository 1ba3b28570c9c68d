// What the browser keeps between visits.

/** @import { KeptGame } from "./types.js" */

const MAX_KEPT_GAMES = 30;

/** @type {Map<string, unknown>} Stands in where a browser forbids storage, until the page is closed. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {unknown}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(`wuzi-${key}`) || "");
  } catch (_) {
    return unstored.has(key) ? unstored.get(key) : null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(`wuzi-${key}`, JSON.stringify(value));
  } catch (_) {
    unstored.set(key, value);
  }
}

/** The 32 bytes by which this browser gets its seat back, in hexadecimal. */
export function secret() {
  const known = load("secret");
  if (typeof known === "string" && /^[0-9a-f]{64}$/.test(known)) return known;
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(32)));
  const made = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  store("secret", made);
  return made;
}

/** @returns {KeptGame[]} The latest first. */
export function keptGames() {
  const games = load("games");
  return Array.isArray(games) ? games : [];
}

/** @param {Omit<KeptGame, "time">} game */
export function keepGame(game) {
  const games = keptGames();
  if (games.some(({ id }) => id === game.id)) return;
  store("games", [{ ...game, time: Date.now() }, ...games].slice(0, MAX_KEPT_GAMES));
}
