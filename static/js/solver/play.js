// What the reader has written on a board, as plain data.

/** @import {Play, Puzzle, Shape} from "../types.js" */

/** Each kind of mark, and the list that holds those that a digit has rubbed out. */
const LAYERS = /** @type {const} */ ([["centre", "underCentre"], ["corner", "underCorner"]]);

/**
 * A position as if the reader had written it.
 * @param {Puzzle} puzzle
 * @param {boolean} marked Whether its candidates become centre marks.
 * @returns {Play}
 */
export function playOf({ values, candidates }, marked) {
  const none = values.map(() => "");
  return { values, corner: none, centre: marked ? candidates : none, trusted: marked };
}

/**
 * Whether something from a link or from storage can be drawn on this puzzle.
 * @param {Play} play
 * @param {Puzzle} puzzle
 */
export function fits({ values, corner, centre, underCentre = centre, underCorner = corner, shapes = [] }, puzzle) {
  const isMarks = (/** @type {unknown} */ text) => typeof text === "string" && [...text].every((digit) => puzzle.digits.includes(digit));
  const isList = (/** @type {unknown} */ list) => Array.isArray(list) && list.length === puzzle.cells.length && list.every(isMarks);
  const isShape = (/** @type {Shape} */ shape) =>
    Number.isInteger(shape?.sum) && shape.sum >= 0 && shape.sum < 100 && shape.cells?.length > 0 && shape.cells.every((cell) => puzzle.cells[cell]);
  if (![values, corner, centre, underCentre, underCorner].every(isList) || !Array.isArray(shapes) || !shapes.every(isShape)) return false;
  const covered = shapes.flatMap((shape) => shape.cells);
  return new Set(covered).size === covered.length && values.every((value, i) => (puzzle.givens[i] ? value === puzzle.values[i] : value.length < 2));
}

/**
 * @param {string} marks
 * @param {string} others
 */
export const without = (marks, others) => [...marks].filter((digit) => !others.includes(digit)).join("");

/**
 * For each cell, the digits among `values` that share a group with it.
 * @param {Puzzle} puzzle
 * @param {string[]} values
 */
function seen({ groups }, values) {
  const digits = values.map(() => "");
  for (const group of groups) {
    const inGroup = group.map((cell) => values[cell]).join("");
    for (const cell of group) digits[cell] += inGroup;
  }
  return digits;
}

/**
 * Rubs each new digit out of the marks that see it, and brings back what an erased one had rubbed out.
 * @param {Puzzle} puzzle
 * @param {Play} play
 * @param {string[]} before The digits as they were.
 * @returns {Play}
 */
export function settled(puzzle, play, before) {
  const { values } = play;
  const [all, fresh] = [values, values.map((value, cell) => (value === before[cell] ? "" : value))].map((digits) => seen(puzzle, digits));
  const sorted = (/** @type {string} */ marks) => [...puzzle.digits].filter((digit) => marks.includes(digit)).join("");
  const result = { ...play };
  for (const [kind, under] of LAYERS) {
    const rubbed = play[under] ?? values.map(() => "");
    const shown = play[kind].map((marks, cell) => (values[cell] ? "" : sorted(without(marks, fresh[cell]) + without(rubbed[cell], all[cell]))));
    result[kind] = shown;
    result[under] = shown.map((marks, cell) => sorted(without(play[kind][cell] + rubbed[cell], marks)));
  }
  return result;
}

/**
 * Takes it that these digits have rubbed out every candidate that sees them, for a board whose
 * past is not known.
 * @param {Puzzle} puzzle
 * @param {Play} play
 * @param {string[]} digits One entry a cell.
 * @returns {Play}
 */
export function rubbedBy(puzzle, play, digits) {
  if (!play.trusted) return play;
  const beside = seen(puzzle, digits);
  const rubbed = (/** @type {string} */ marks, /** @type {number} */ cell) => {
    const known = play.underCentre?.[cell] ?? "";
    // A cell with no marks stays unmarked.
    return marks || known ? [...new Set(without(known + beside[cell], marks))].join("") : "";
  };
  return { ...play, underCentre: play.centre.map(rubbed) };
}

/**
 * The reader's work on a puzzle, moved to the same puzzle with its givens corrected.
 * @param {Play} play
 * @param {Puzzle} from
 * @param {Puzzle} to
 */
export function carried(play, from, to) {
  const values = play.values.map((value, cell) => (to.givens[cell] ? to.values[cell] : from.givens[cell] ? "" : value));
  // A mistyped given, or any digit in a misdrawn shape, may have cost a cell a candidate.
  const freed = rubbedBy(from, play, play.values);
  const moved = JSON.stringify(from.groups) !== JSON.stringify(to.groups);
  return settled(to, { ...freed, values }, moved ? [] : play.values);
}
