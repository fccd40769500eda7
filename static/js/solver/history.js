// Undo history in a form small enough to store: each board as its differences from the next.

/** @import {Play} from "../types.js" */

/** @typedef {{cells: Record<string, Record<string, string>>, whole: Record<string, unknown>}} Patch */

const LISTS = ["values", "corner", "centre", "underCentre", "underCorner"];

/**
 * @param {Record<string, any>} from
 * @param {Record<string, any>} to
 */
function patchOf(from, to) {
  /** @type {Patch} */
  const patch = { cells: {}, whole: {} };
  for (const field of new Set([...Object.keys(from), ...Object.keys(to)])) {
    if (from[field] === to[field]) continue;
    if (LISTS.includes(field) && from[field] && to[field]) {
      const changed = Object.entries(to[field]).filter(([cell, text]) => text !== from[field][cell]);
      if (changed.length > 0) patch.cells[field] = Object.fromEntries(changed);
    } else patch.whole[field] = to[field] ?? null;
  }
  return patch;
}

/**
 * @param {Record<string, any>} from
 * @param {Patch} patch
 */
function patched(from, { cells, whole }) {
  const to = { ...from };
  for (const [field, changed] of Object.entries(cells)) to[field] = from[field].map((/** @type {string} */ text, /** @type {number} */ cell) => changed[cell] ?? text);
  for (const [field, value] of Object.entries(whole)) to[field] = value ?? undefined;
  return /** @type {Play} */ (to);
}

/** Saving a long game would otherwise compare every board again at each move. @type {WeakMap<Play, {from: Play, patch: Patch}>} */
const known = new WeakMap();

/**
 * @param {Play} play
 * @param {Play[]} stack The board nearest to `play` is last.
 */
export function pack(play, stack) {
  return stack.map((to, i) => {
    const from = stack[i + 1] ?? play;
    const cached = known.get(to);
    const patch = cached?.from === from ? cached.patch : patchOf(from, to);
    known.set(to, { from, patch });
    return patch;
  });
}

/**
 * The stack that `pack` was given, as far back as it is undamaged.
 * @param {Play} play
 * @param {Patch[]} patches
 * @param {(play: Play) => boolean} isSound
 */
export function unpack(play, patches, isSound) {
  const stack = [];
  try {
    for (const patch of [...patches].reverse()) {
      play = patched(play, patch);
      if (!isSound(play)) break;
      stack.push(play);
    }
  } catch {
    // The nearer boards are still good.
  }
  return stack.reverse();
}
