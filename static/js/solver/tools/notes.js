// The colours and the chain that are stored with a game, and which Undo covers.

/** @import {Colour} from "../../types.js" */
/** @import {Game} from "../game.js" */

/**
 * @typedef {object} Notes
 * @property {Record<string, Colour>} cells By cell, as `r1c2`.
 * @property {Record<string, Colour>} candidates By candidate, as `r1c2=3`.
 * @property {string[][]} chain The candidates of each node.
 */

/** @type {Colour[]} */
export const COLOURS = ["disc", "ring", "hexagon", "hollow-hexagon"];

/**
 * A game's notes, less whatever storage has damaged.
 * @param {Game} game
 * @returns {Notes}
 */
export function notesOf({ play, puzzle }) {
  const { cells, candidates, chain } = /** @type {Partial<Notes>} */ (play.notes ?? {});
  const isCell = (/** @type {string} */ name) => puzzle.cells.includes(name);
  const isCandidate = (/** @type {unknown} */ name) => {
    const [, cell, digit] = (typeof name === "string" && /^(\w+)=(.)$/.exec(name)) || [];
    return isCell(cell) && puzzle.digits.includes(digit);
  };
  /** @type {(colours: Record<string, Colour> | undefined, isName: (name: string) => boolean) => Record<string, Colour>} */
  const sound = (colours, isName) => Object.fromEntries(Object.entries(colours ?? {}).filter(([name, colour]) => isName(name) && COLOURS.includes(colour)));
  const isChain = Array.isArray(chain) && chain.every((node) => Array.isArray(node) && node.every(isCandidate));
  return { cells: sound(cells, isCell), candidates: sound(candidates, isCandidate), chain: isChain ? chain : [] };
}

/**
 * @param {Game} game
 * @param {Partial<Notes>} changes
 * @param {boolean} amend Whether it is part of the last move.
 */
export function note(game, changes, amend = false) {
  game.update({ notes: { ...notesOf(game), ...changes } }, amend);
}
