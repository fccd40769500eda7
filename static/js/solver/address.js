// A game as a URL fragment: #p=position&v=variant&s=what the reader wrote&t=whether their marks
// are candidates. A puzzle that is being entered is #e=givens&c=cages or regions&v=variant.

import { fits } from "./play.js";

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
    // Always written, since chat programs trim a link that ends in punctuation.
    fields.set("t", play.trusted ? "1" : "0");
  }
  return `#${fields}`;
}

/**
 * @param {string | undefined} variant
 * @param {Play} play
 */
export function draftAddressOf(variant, { values, shapes = [] }) {
  const fields = new URLSearchParams({ e: values.map((value) => value || "0").join("") });
  if (shapes.length > 0) fields.set("c", shapes.map(({ sum, cells }) => [sum, ...cells].join(".")).join("_"));
  if (variant) fields.set("v", variant);
  return `#${fields}`;
}

/** @param {string} hash */
const fieldsIn = (hash) => new URLSearchParams(hash.slice(1));

/**
 * The fragment of a link to this page, if the text holds one.
 * @param {string} text
 */
export function addressIn(text) {
  return /#(?:[a-z]=[^\s&]*&)*[pe]=[^\s<>"')\]]+/.exec(text)?.[0];
}

/**
 * @param {string} hash
 * @returns {Place | null}
 */
export function placeIn(hash) {
  const fields = fieldsIn(hash);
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
  const fields = fieldsIn(hash);
  const cells = fields.get("s")?.split("_").map((cell) => cell.split("."));
  if (!cells) return undefined;
  // Older links end in an underscore for each of the last cells that is empty, and those get trimmed.
  while (cells.length < puzzle.cells.length) cells.push([]);
  const [values, centre, corner] = [0, 1, 2].map((part) => cells.map((cell) => cell[part] ?? ""));
  const play = { values, centre, corner, trusted: fields.get("t")?.startsWith("1") ?? false };
  return fits(play, puzzle) ? play : null;
}

/**
 * The puzzle being entered, if the address is of one. It may not fit its grid.
 * @param {string} hash
 * @returns {{variant?: string, play: Play} | null}
 */
export function draftIn(hash) {
  const fields = fieldsIn(hash);
  const values = [...(fields.get("e") ?? "")].map((value) => (value === "0" ? "" : value));
  if (values.length === 0) return null;
  const shapes = (fields.get("c")?.split("_") ?? []).map((shape) => shape.split(".").map(Number)).map(([sum, ...cells]) => ({ cells, sum }));
  const none = values.map(() => "");
  return { variant: fields.get("v") ?? undefined, play: { values, corner: none, centre: none, trusted: false, shapes } };
}
