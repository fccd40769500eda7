// What the reader has written on a puzzle, with undo and redo. It knows no sudoku logic.

import { t } from "../words.js";

/** @import {Play, Puzzle} from "../types.js" */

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

export class Game {
  /** @type {Play[]} */
  #past = [];
  /** @type {Play[]} */
  #future = [];

  /**
   * @param {Puzzle} puzzle
   * @param {Play} play
   * @param {() => void} changed
   */
  constructor(puzzle, play, changed) {
    this.puzzle = puzzle;
    this.play = play;
    this.changed = changed;
  }

  get place() {
    return { position: this.puzzle.position, variant: this.puzzle.variant };
  }

  get played() {
    return { ...this.place, play: this.play };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Partial<Play>} changes */
  update(changes) {
    const play = { ...this.play, ...changes };
    if (JSON.stringify(play) !== JSON.stringify(this.play)) {
      this.#past.push(this.play);
      this.#future = [];
      this.play = play;
    }
    this.changed();
  }

  undo() {
    this.#restore(this.#past, this.#future);
  }

  redo() {
    this.#restore(this.#future, this.#past);
  }

  /**
   * Writes a digit and rubs it out of the marks that see it. Writing it again takes it back.
   * @param {number[]} selected
   * @param {string} digit
   */
  write(selected, digit) {
    const cells = selected.filter((cell) => !this.puzzle.givens[cell]);
    if (cells.every((cell) => this.play.values[cell] === digit)) return this.erase(cells);
    const seen = new Set(this.puzzle.groups.filter((group) => cells.some((cell) => group.includes(cell))).flat());
    const rub = (/** @type {string} */ marks, /** @type {number} */ cell) =>
      cells.includes(cell) ? "" : seen.has(cell) ? marks.replace(digit, "") : marks;
    const values = this.play.values.map((value, cell) => (cells.includes(cell) ? digit : value));
    this.update({ values, corner: this.play.corner.map(rub), centre: this.play.centre.map(rub) });
  }

  /**
   * Adds a mark to the empty cells, or removes it if they all have it.
   * @param {number[]} selected
   * @param {"corner" | "centre"} kind
   * @param {string} digit
   */
  mark(selected, kind, digit) {
    const cells = selected.filter((cell) => !this.play.values[cell]);
    const add = !cells.every((cell) => this.play[kind][cell].includes(digit));
    const toggle = (/** @type {string} */ marks) =>
      [...this.puzzle.digits].filter((other) => (other === digit ? add : marks.includes(other))).join("");
    this.update({ [kind]: this.play[kind].map((marks, cell) => (cells.includes(cell) ? toggle(marks) : marks)) });
  }

  /** @param {number[]} selected */
  erase(selected) {
    const clear = (/** @type {string} */ text, /** @type {number} */ cell) =>
      selected.includes(cell) && !this.puzzle.givens[cell] ? "" : text;
    const { values, corner, centre } = this.play;
    this.update({ values: values.map(clear), corner: corner.map(clear), centre: centre.map(clear) });
  }

  /** @param {number} cell */
  describe(cell) {
    const { values, corner, centre } = this.play;
    if (values[cell]) return this.puzzle.givens[cell] ? t("script-spoken-given", { digit: values[cell] }) : values[cell];
    const [inCentre, inCorner] = [centre, corner].map((marks) => [...marks[cell]].join(" "));
    if (inCentre && inCorner) return t("script-spoken-both", { centre: inCentre, corner: inCorner });
    if (inCentre) return t("script-spoken-centre", { centre: inCentre });
    return inCorner ? t("script-spoken-corner", { corner: inCorner }) : t("script-spoken-empty");
  }

  /**
   * @param {Play[]} from
   * @param {Play[]} to
   */
  #restore(from, to) {
    const play = from.pop();
    if (!play) return;
    to.push(this.play);
    this.play = play;
    this.changed();
  }
}
