// What the reader has written on a puzzle, with undo and redo. It knows no sudoku logic.

import { t } from "../words.js";
import { settled } from "./play.js";

/** @import {Play, Puzzle} from "../types.js" */

/**
 * @typedef {object} About
 * @property {string} id
 * @property {boolean} [draft] The reader is still entering the puzzle.
 * @property {string} [corrects] The game whose givens this draft will replace.
 * @property {string} [lesson] The lesson of the course that set the puzzle.
 * @property {boolean} [limited] Whether hints keep to what the reader has learnt. They do in a lesson, unless this is false.
 * @property {string} [level]
 * @property {boolean} [solved]
 */

/** How many moves can be undone. */
const LONGEST_HISTORY = 1000;

export class Game {
  /** @type {Play[]} */
  past = [];
  /** @type {Play[]} */
  future = [];
  changed = () => {};

  /**
   * @param {Puzzle} puzzle
   * @param {Play} play
   * @param {About} about
   */
  constructor(puzzle, play, about) {
    this.puzzle = puzzle;
    this.play = play;
    this.about = about;
  }

  get place() {
    return { position: this.puzzle.position, variant: this.puzzle.variant };
  }

  get played() {
    return { ...this.place, play: this.play };
  }

  /**
   * Makes one move. A change of digits rubs out or brings back the marks that see them.
   * @param {Partial<Play>} changes
   * @param {boolean} amend Whether it is part of the last move, for Undo.
   */
  update(changes, amend = false) {
    const written = { ...this.play, ...changes };
    if (JSON.stringify(written) !== JSON.stringify(this.play)) {
      if (!amend) this.past = [...this.past.slice(1 - LONGEST_HISTORY), this.play];
      this.future = [];
      this.play = changes.values ? settled(this.puzzle, written, this.play.values) : written;
    }
    this.changed();
  }

  undo() {
    this.#restore(this.past, this.future);
  }

  redo() {
    this.#restore(this.future, this.past);
  }

  /**
   * @param {number[]} selected
   * @param {string} digit
   */
  write(selected, digit) {
    this.update({ values: this.play.values.map((value, cell) => (selected.includes(cell) && !this.puzzle.givens[cell] ? digit : value)) });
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

  /**
   * Erases the reader's digits in these cells; if there are none, the marks.
   * @param {number[]} selected
   */
  erase(selected) {
    const { values, corner, centre, underCorner, underCentre } = this.play;
    if (selected.some((cell) => values[cell] && !this.puzzle.givens[cell])) return this.write(selected, "");
    const clear = (/** @type {string} */ marks, /** @type {number} */ cell) => (selected.includes(cell) ? "" : marks);
    this.update({ corner: corner.map(clear), centre: centre.map(clear), underCorner: underCorner?.map(clear), underCentre: underCentre?.map(clear) });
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
