// Keeps the open game in the store and in the page's address, and makes games of what is stored.

import { addressOf, draftAddressOf } from "./address.js";
import { Game } from "./game.js";
import { pack, unpack } from "./history.js";
import { fits } from "./play.js";
import * as store from "./store.js";

/** @import {Place, Play, Puzzle} from "../types.js" */
/** @import {About} from "./game.js" */
/** @import {Outcome, Saved} from "./store.js" */

/** Each game's board as this tab last read or stored it. @type {WeakMap<Game, string>} */
const lastSeen = new WeakMap();

/** @param {{place: Place, play: Play}} game */
const boardOf = ({ place, play }) => JSON.stringify([place.position, play]);

/** @param {{about: Partial<About>, place: Place, play: Play}} game */
export function hashOf({ about, place, play }) {
  return about.draft ? draftAddressOf(place.variant, play) : addressOf(place, play);
}

/** @param {Game} game */
export const isBlank = ({ about, play }) => Boolean(about.draft) && !play.values.some(Boolean) && !play.shapes?.length;

/**
 * @param {Saved} saved
 * @param {Puzzle} puzzle
 * @returns {Game | null} Null if the record does not fit its puzzle.
 */
export function revive(saved, puzzle) {
  const isSound = (/** @type {Play} */ play) => fits(play, puzzle);
  if (!isSound(saved.play)) return null;
  const game = new Game(puzzle, saved.play, { ...saved.about });
  game.past = unpack(saved.play, saved.past, isSound);
  game.future = unpack(saved.play, saved.future, isSound);
  lastSeen.set(game, boardOf(saved));
  return game;
}

/**
 * The stored game, if another tab has changed it since this one last saw it.
 * @param {Game} game
 */
export function changedElsewhere(game) {
  const saved = store.load(game.about.id);
  return saved && lastSeen.has(game) && boardOf(saved) !== lastSeen.get(game) ? saved : undefined;
}

/**
 * @param {Game} game
 * @returns {Outcome}
 */
export function keep(game) {
  // This tab missed the other's moves, so from here they are two games.
  if (changedElsewhere(game)) game.about.id = store.newId();
  if (isBlank(game) && game.past.length + game.future.length === 0) return "kept";
  const { about, place, play, past, future } = game;
  lastSeen.set(game, boardOf(game));
  return store.save({ version: store.VERSION, updated: Date.now(), about: { ...about }, place, play, past: pack(play, past), future: pack(play, future) });
}

/**
 * @param {Game} game
 * @param {Outcome} outcome Of storing it. Only a stored game is named in the tab's history.
 * @param {boolean} push Whether Back should return to the game before.
 */
export function showAddress(game, outcome, push) {
  const url = new URL(location.href);
  url.hash = isBlank(game) ? "" : hashOf(game);
  const variant = isBlank(game) ? game.puzzle.variant : undefined;
  for (const [name, value] of Object.entries({ lesson: game.about.lesson, variant })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  const state = outcome === "kept" || outcome === "no-history" ? { game: game.about.id, hash: url.hash } : null;
  history[push ? "pushState" : "replaceState"](state, "", url);
}
