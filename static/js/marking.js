// A board on which the reader marks an answer, for the engine to judge. Practice and exercises share it.

import { Board, modes } from "./board.js";
import { make, one } from "./dom.js";
import { proof } from "./proof.js";
import { list, t } from "./words.js";

/** @import {Desk} from "./desk.js" */
/** @import {Engine} from "./engine.js" */
/** @import {Answer, Puzzle, Shown, Verdict} from "./types.js" */

/**
 * @typedef {object} Task
 * @property {Puzzle} puzzle
 * @property {string} view Which candidates are drawn: "all", "none" or one digit.
 * @property {boolean} places Whether to start with Place pressed.
 * @property {object} [annotations] The author's marks, letters and links, which only the engine reads.
 * @property {() => Promise<unknown>} [filled] Given if one digit is the whole answer, and called when it is placed.
 */

export class Marking {
  /** @type {Answer} */
  answer = { eliminations: [], placements: [] };
  /** Null while there is nothing to answer. @type {Task | null} */
  #task = null;
  board;
  #area;
  #engine;
  #desk;
  #refuse;

  /**
   * @param {HTMLElement} area Holds the board, its keypad and the buttons for the two modes.
   * @param {Engine} engine
   * @param {Desk} desk
   * @param {(sentence: string, clash?: boolean) => void} refuse Tells the reader why a digit was not marked. A clash is a wrong answer.
   */
  constructor(area, engine, desk, refuse) {
    this.#area = area;
    this.#engine = engine;
    this.#desk = desk;
    this.#refuse = refuse;
    const mode = modes(area);
    this.board = new Board(area, {
      enter: (digit, event) => desk.run(() => this.#toggle(digit, event?.shiftKey || mode() === "place")),
      erase: () => desk.run(() => this.#change((kept) => this.#outsideSelection(kept))),
      describe: (cell) => this.#describe(cell),
    });
  }

  get isBlank() {
    return Object.values(this.answer).flat().length === 0;
  }

  /** @param {Task} task */
  async set(task) {
    this.#task = task;
    this.answer = { eliminations: [], placements: [] };
    this.board.setPuzzle(task.puzzle);
    one(this.#area, `[data-mode=${task.places ? "place" : "remove"}]`, HTMLElement).click();
    await this.#draw(task);
  }

  /**
   * Takes no more marks, and shows the step that was the answer.
   * @param {Shown | null} step
   */
  close(step) {
    this.#task = null;
    this.board.selected = [];
    this.board.setTints({});
    if (step) this.board.show(step);
    this.#desk.list(...(step ? proof(step) : []));
  }

  /**
   * Has an answer judged, and tells the reader. Null if the board has closed or changed meanwhile.
   * @param {string} technique
   * @param {Answer} answer Empty for "none here".
   * @returns {Promise<{verdict: Verdict, step: Shown | null} | null>}
   */
  async judge(technique, answer = this.answer) {
    const task = this.#task;
    if (!task) return null;
    const { position, variant } = task.puzzle;
    const { verdict, text, step } = await this.#engine.ask("judge", { position, variant, technique, answer });
    if (task !== this.#task) return null;
    this.#desk.say(verdict === "right" ? "good" : "bad", make("strong", {}, t("script-practice-verdict", { verdict })), ` ${text}`);
    return { verdict, step };
  }

  /** @param {Task} task */
  async #draw(task) {
    const { position, variant, cells, values } = task.puzzle;
    const bare = task.view === "none";
    const placed = new Map(this.answer.placements.map((name) => /** @type {[string, string]} */ (name.split("="))));
    const blank = cells.map(() => "");
    const play = { values: cells.map((cell, i) => placed.get(cell) ?? values[i]), corner: blank, centre: blank, trusted: false };
    const marks = bare ? { play } : { answer: this.answer, digit: task.view === "all" ? undefined : task.view };
    const picture = await this.#engine.ask("draw", { position, variant, annotations: task.annotations, ...marks });
    if (task !== this.#task) return;
    this.board.show(picture);
    // Otherwise the reader's digit would look like those that were there before.
    if (bare) this.board.setTints({ hinted: [...placed.keys()] });
  }

  /**
   * The candidates of a cell that the reader may mark.
   * @param {Task} task
   * @param {number} cell
   */
  #offered({ puzzle, view }, cell) {
    return [...puzzle.candidates[cell]].filter((digit) => view.length > 1 || digit === view);
  }

  /** @param {number} cell */
  #describe(cell) {
    if (!this.#task) return "";
    const { values, cells } = this.#task.puzzle;
    const say = (/** @type {string} */ digit) => {
      const name = `${cells[cell]}=${digit}`;
      if (this.answer.eliminations.includes(name)) return t("script-spoken-removed", { digit });
      return this.answer.placements.includes(name) ? t("script-spoken-placed", { digit }) : digit;
    };
    const said = this.#offered(this.#task, cell).map(say);
    if (values[cell]) return values[cell];
    if (this.#task.view === "none" || said.length === 0) return said.find((words) => words.length > 1) ?? t("script-spoken-empty");
    return t("script-spoken-candidates", { candidates: list(said) });
  }

  /** @param {string[]} marks */
  #outsideSelection(marks) {
    const chosen = this.board.selected.map((cell) => this.#task?.puzzle.cells[cell]);
    return marks.filter((name) => !chosen.includes(name.split("=")[0]));
  }

  /** @param {(marks: string[], kind: keyof Answer) => string[]} change */
  async #change(change) {
    if (!this.#task) return;
    const { eliminations, placements } = this.answer;
    this.answer = { eliminations: change(eliminations, "eliminations"), placements: change(placements, "placements") };
    this.board.announce();
    await this.#draw(this.#task);
  }

  /**
   * @param {string} digit
   * @param {boolean} placing
   */
  async #toggle(digit, placing) {
    const task = this.#task;
    if (!task) return;
    const { cells, values } = task.puzzle;
    const { selected } = this.board;
    const bare = task.view === "none";
    const names = selected.filter((cell) => this.#offered(task, cell).includes(digit)).map((cell) => `${cells[cell]}=${digit}`);
    if (names.length === 0) {
      const open = selected.find((cell) => !values[cell]);
      if (!bare) return this.#refuse(t("script-practice-no-candidate", { digit }));
      if (open === undefined) return this.#refuse(t("script-marking-choose-empty"));
      return this.#refuse(t("script-marking-clash", { digit, cell: cells[open] }), true);
    }
    const target = placing || bare ? "placements" : "eliminations";
    const add = !names.every((name) => this.answer[target].includes(name));
    await this.#change((kept, kind) => {
      const others = kept.filter((name) => !names.includes(name));
      if (kind !== target || !add) return others;
      if (task.filled) return names.slice(-1);
      // A cell takes one digit.
      return [...(kind === "placements" ? this.#outsideSelection(others) : others), ...names];
    });
    if (add && task === this.#task) await task.filled?.();
  }
}
