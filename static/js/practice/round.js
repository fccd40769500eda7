// One practice board: its question, its hints, and how the reader did.

import { make } from "../dom.js";
import { t, tNodes } from "../words.js";

/** @import {Desk} from "../desk.js" */
/** @import {Engine} from "../engine.js" */
/** @import {Marking} from "../marking.js" */
/** @import {Answer, Puzzle, Shown} from "../types.js" */
/** @import {Drill} from "./dealer.js" */

/**
 * How a board ended: right at once, right after a miss or a hint, with its answer shown, or left.
 * @typedef {"unaided" | "helped" | "shown" | "left"} Outcome
 */

/**
 * @typedef {object} Listener
 * @property {(right: boolean) => void} tried Called at the first answer or hint, so that leaving cannot undo a miss.
 * @property {(outcome: Outcome) => void} ended
 */

export class Round {
  over = false;
  #hints = 0;
  #tried = false;
  #marking;
  #desk;
  #engine;
  #puzzle;
  #listener;

  /**
   * @param {{marking: Marking, desk: Desk, engine: Engine}} table
   * @param {Drill} drill
   * @param {Puzzle} puzzle
   * @param {Listener} listener
   */
  constructor({ marking, desk, engine }, drill, puzzle, listener) {
    this.#marking = marking;
    this.#desk = desk;
    this.#engine = engine;
    this.drill = drill;
    this.#puzzle = puzzle;
    this.#listener = listener;
  }

  /** Draws the board. On a bare one, a digit is judged as soon as it is placed. */
  begin() {
    const { bare } = this.drill;
    return this.#marking.set({ puzzle: this.#puzzle, view: bare ? "none" : "all", places: bare, filled: bare ? () => this.submit() : undefined });
  }

  /** The question, which is the same whether or not the board holds the technique. */
  ask() {
    const technique = this.#desk.link(this.drill);
    this.#desk.say("", ...(this.drill.bare ? tNodes("script-practice-task-bare", { technique }) : tNodes("script-practice-task", { technique })));
  }

  /**
   * @param {string} sentence Why a digit was not marked.
   * @param {boolean} clash
   */
  refuse(sentence, clash = false) {
    if (!clash) return this.#remind(sentence);
    this.#desk.say("bad", make("strong", {}, t("script-practice-verdict", { verdict: "wrong" })), ` ${sentence}`);
    this.#count(false);
  }

  async submit() {
    if (this.#marking.isBlank) this.#remind(t("script-practice-no-answer"));
    else await this.#judge(this.#marking.answer);
  }

  none() {
    return this.#judge({ eliminations: [], placements: [] });
  }

  async hint() {
    const step = await this.#engine.ask("step", { position: this.#puzzle.position, step: { technique: this.drill.technique } });
    if (this.over) return;
    this.#count(false);
    const stage = step?.stages[this.#hints++];
    if (stage) {
      this.#marking.board.setTints({ hinted: stage.cells });
      return this.#remind(stage.text);
    }
    this.#desk.say("", step ? t("script-practice-answer", { effects: step.effects }) : t("script-practice-none", { technique: this.drill.name }));
    this.#finish(step, "shown");
  }

  leave() {
    if (!this.over) this.#finish(null, "left");
  }

  /** @param {Answer} answer Empty for "none here". */
  async #judge(answer) {
    const judged = await this.#marking.judge(this.drill.technique, answer);
    if (!judged) return;
    const outcome = this.#tried ? "helped" : "unaided";
    this.#count(judged.verdict === "right");
    if (judged.verdict === "right") this.#finish(judged.step, outcome);
  }

  /** @param {string} advice Said after the technique's name, so that the question is not lost. */
  #remind(advice) {
    this.#desk.say("", ...tNodes("script-practice-hint", { technique: this.#desk.link(this.drill), hint: advice }));
  }

  /** @param {boolean} right */
  #count(right) {
    if (!this.#tried) this.#listener.tried(right);
    this.#tried = true;
  }

  /**
   * @param {Shown | null} step
   * @param {Outcome} outcome
   */
  #finish(step, outcome) {
    this.over = true;
    this.#marking.close(step);
    this.#listener.ended(outcome);
  }
}
