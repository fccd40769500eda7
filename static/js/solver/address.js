// The solver page's state as a URL fragment: #p=position&v=variant&s=what the reader wrote.

/** @import {Place, Play, Puzzle} from "../types.js" */

/**
 * @param {Place} place
 * @param {Play} [play]
 */
export function addressOf({ position, variant }, play) {
  const fields = new URLSearchParams({ p: position });
  if (variant) fields.set("v", variant);
  if (play) {
    const cell = (/** @type {string} */ value, /** @type {number} */ i) =>
      `${value}.${play.centre[i]}.${play.corner[i]}`.replace(/\.+$/, "");
    fields.set("s", play.values.map(cell).join("_"));
    if (play.trusted) fields.set("t", "1");
  }
  return `#${fields}`;
}

/**
 * @param {string} hash
 * @returns {Place | null}
 */
export function placeIn(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const position = fields.get("p");
  return position ? { position, variant: fields.get("v") ?? undefined } : null;
}

/**
 * What the address says the reader wrote: undefined if nothing, null if it does not fit the puzzle.
 * @param {string} hash
 * @param {Puzzle} puzzle
 * @returns {Play | null | undefined}
 */
export function playIn(hash, puzzle) {
  const fields = new URLSearchParams(hash.slice(1));
  const cells = fields.get("s")?.split("_").map((cell) => cell.split("."));
  if (!cells) return undefined;
  const [values, centre, corner] = [0, 1, 2].map((part) => cells.map((cell) => cell[part] ?? ""));
  const fits =
    cells.length === puzzle.cells.length &&
    [...cells.flat().join("")].every((digit) => puzzle.digits.includes(digit)) &&
    values.every((value, i) => (puzzle.givens[i] ? value === puzzle.values[i] : value.length < 2));
  return fits ? { values, centre, corner, trusted: fields.has("t") } : null;
}
