// The reader's games, in local storage. Each has a key of its own, so that two tabs never write
// over each other's. A game that cannot be stored is held for this visit.

import { root } from "../dom.js";

/** @import {Place, Play} from "../types.js" */
/** @import {About} from "./game.js" */
/** @import {Patch} from "./history.js" */

/** @typedef {{version: number, updated: number, about: About, place: Place, play: Play, past: Patch[], future: Patch[]}} Saved */
/** @typedef {"kept" | "no-history" | "full" | "blocked"} Outcome */

const PREFIX = `pencilmark:${root}:game:`;
export const VERSION = 1;

/** @type {Map<string, Saved>} */
const held = new Map();

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36) + Date.now().toString(36);

/**
 * A record that is damaged, or of a later version, is passed over and left as it is.
 * @param {string} id
 * @returns {Saved | undefined}
 */
function stored(id) {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    const { version, updated, about, place, play } = saved;
    const hasLists = [play.values, play.centre, play.corner, play.shapes ?? []].every(Array.isArray);
    const isSound = about.id === id && Number.isFinite(updated) && typeof place.position === "string" && hasLists;
    return version === VERSION && isSound ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} id */
export const load = (id) => held.get(id) ?? stored(id);

function storedIds() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Every game, the latest first. */
export function list() {
  const ids = new Set([...held.keys(), ...storedIds()]);
  return [...ids].flatMap((id) => load(id) ?? []).sort((a, b) => b.updated - a.updated);
}

/**
 * @param {Saved} saved
 * @returns {Outcome}
 */
function write(saved) {
  try {
    localStorage.setItem(PREFIX + saved.about.id, JSON.stringify(saved));
    return "kept";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/**
 * No other game is ever removed to make room.
 * @param {Saved} saved
 * @returns {Outcome}
 */
export function save(saved) {
  const outcome = write(saved);
  if (outcome === "kept") held.delete(saved.about.id);
  else held.set(saved.about.id, saved);
  return outcome === "full" && write({ ...saved, past: [], future: [] }) === "kept" ? "no-history" : outcome;
}

/** @param {string} id */
export function remove(id) {
  held.delete(id);
  if (storedIds().includes(id)) localStorage.removeItem(PREFIX + id);
}

/** @param {() => void} listener Called when another tab or page may have changed a game. */
export function watch(listener) {
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener());
}
