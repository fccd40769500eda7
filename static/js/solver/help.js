// Hint and Check, for one game, and any step that is drawn over its board.

import { all, enable, make, one } from "../dom.js";
import { proof } from "../proof.js";
import { list, t, tNodes } from "../words.js";
import { without } from "./play.js";

/** @import {Board} from "../board.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Engine} from "../engine.js" */
/** @import {Checked, Choice, Place, Shown} from "../types.js" */
/** @import {Game} from "./game.js" */

/**
 * @typedef {object} Surroundings
 * @property {Engine} engine
 * @property {Board} board
 * @property {Desk} desk
 * @property {(place: Place) => Promise<Shown | null>} next The step to hint at; or null, with the reason said.
 * @property {() => unknown} solved
 * @property {(place: Place) => unknown} branch Opens a position as a game of its own.
 * @property {(state: "" | "said" | "drawn") => void} showing
 */

/** @typedef {{[by in 1 | -1]?: () => unknown}} Neighbours Show the steps after and before one of a path. */

/** How many clashes Check puts into words. All are tinted. */
const CLASHES_SAID = 3;

/** @param {(string | false)[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {Checked} checked */
function mistakes({ wrong, lost, clashes }) {
  const said = clashes.slice(0, CLASHES_SAID).map(({ text }) => text).join(" ");
  return sentences(
    wrong.length > 0 && t("script-check-wrong", { cells: list(wrong), count: wrong.length }),
    lost.length > 0 && t("script-check-lost", { cells: list(lost), count: lost.length }),
    clashes.length > CLASHES_SAID ? t("script-clash-more", { clash: said, count: clashes.length - CLASHES_SAID }) : said,
  );
}

export class Help {
  /**
   * The step being hinted at, and how many of its stages have been given. Once it is drawn, `reason`
   * counts through its proof from 1. A step that is `elsewhere` is not of the reader's position.
   * @type {{step: Shown, stage: number, reason: number, elsewhere: boolean, neighbours?: Neighbours} | null}
   */
  #hint = null;
  /** Whether the list below the buttons holds only for the board as it is. */
  listIsTemporary = false;
  #page;

  /**
   * @param {Game} game
   * @param {Surroundings} page
   */
  constructor(game, page) {
    this.game = game;
    this.engine = page.engine;
    this.board = page.board;
    this.desk = page.desk;
    this.#page = page;
  }

  /** The step drawn on the board, if there is one. */
  get drawn() {
    return this.#hint && this.#hint.stage > this.#hint.step.stages.length ? this.#hint.step : null;
  }

  /** Whether the board shows some other position than the reader's. */
  get elsewhere() {
    return this.#hint?.elsewhere ?? false;
  }

  /** Drops the hint and all that was said. The caller draws the reader's board again. */
  close() {
    this.engine.cancel();
    this.#hint = null;
    this.board.setTints({});
    this.desk.say("");
    this.desk.button("hint").textContent = t("script-hint");
    this.#page.showing("");
  }

  /** The board has changed. */
  reset() {
    this.close();
    if (this.listIsTemporary) this.desk.list();
  }

  /**
   * The reader's position; or null, with the reason shown, if it is solved or has a mistake.
   * @param {boolean} strict Whether marks count even if they are not the reader's candidates.
   */
  async place(strict = false) {
    const checked = await this.engine.ask("check", this.game.played);
    const { wrong, lost, clashes, position, solved } = checked;
    if (!solved && position && !(strict && lost.length + clashes.length > 0)) {
      this.board.setTints({ lost });
      return { ...this.game.place, position };
    }
    this.board.setTints({ wrong, lost, clashing: clashes.flatMap((clash) => clash.cells) });
    if (solved) await this.#page.solved();
    else this.desk.say("bad", mistakes(checked));
    return null;
  }

  async check() {
    if (await this.place(true)) this.desk.say("good", t("script-check-right"));
  }

  /** Each press says more: the technique, then its stages, then the whole step, and then makes it. */
  async hint() {
    if (this.drawn) return this.elsewhere ? this.#page.branch({ ...this.game.place, position: this.drawn.position }) : this.#apply(this.drawn);
    if (!this.#hint) {
      this.engine.cancel();
      const place = await this.place();
      const step = place && (await this.#page.next(place));
      if (!step) return;
      this.#hint = { step, stage: -1, reason: 0, elsewhere: false };
    }
    const { step } = this.#hint;
    const stage = ++this.#hint.stage;
    if (stage > step.stages.length) return this.reveal(step);
    const { text, cells } = step.stages[stage - 1] ?? { text: step.note ?? "", cells: [] };
    this.desk.say("", ...tNodes("script-hint-technique", { technique: this.desk.link(step), hint: text }));
    this.board.setTints({ hinted: cells });
    this.desk.button("hint").textContent = stage < step.stages.length ? t("script-hint-more") : t("script-hint-show");
    this.#page.showing("said");
  }

  /**
   * Draws a step over the reader's board, which it does not change.
   * @param {Shown} step
   * @param {{note?: string, elsewhere?: boolean, neighbours?: Neighbours}} options
   */
  reveal(step, { note = "", elsewhere = false, neighbours } = {}) {
    this.#hint = { step, stage: Infinity, reason: 0, elsewhere, neighbours };
    // The cursor would look like part of the pattern.
    this.board.select([]);
    this.board.setTints({});
    const technique = make("strong", {}, this.desk.link(step));
    this.desk.say("", make("p", {}, ...tNodes("script-hint-step", { technique, note })), ...proof(step));
    this.desk.button("hint").textContent = elsewhere ? t("script-hint-branch") : t("script-hint-apply");
    this.#page.showing("drawn");
    this.#showReason();
  }

  /**
   * Moves through the drawn step's reasons, one picture each, and on to the next step of a path.
   * @param {1 | -1} by
   */
  async walk(by) {
    const hint = this.#hint;
    if (!hint) return;
    const { technique, effects, notation, position, frames, reasons } = hint.step;
    if (hint.reason + by < 0 || hint.reason + by > reasons.length) return hint.neighbours?.[by]?.();
    if (frames.length === 0) {
      /** @type {Choice} */
      const step = { technique, effects, notation };
      const framed = await this.engine.ask("step", { ...this.game.place, position, step, frames: true });
      if (hint !== this.#hint) return;
      // The pictures of some other proof of the same result would not match the words.
      if (framed?.reasons.join() === reasons.join()) hint.step = { ...hint.step, frames: framed.frames };
    }
    hint.reason = Math.max(0, Math.min(reasons.length, hint.reason + by));
    this.#showReason();
  }

  #showReason() {
    if (!this.#hint) return;
    const { step, reason, neighbours } = this.#hint;
    this.board.show({ svg: step.frames[reason - 1] ?? step.svg, legend: step.legend });
    enable(this.desk.button("back"), reason > 0 || Boolean(neighbours?.[-1]));
    enable(this.desk.button("forward"), reason < step.reasons.length || Boolean(neighbours?.[1]));
    const items = all(document, "#pm-solver .message .reasons > li");
    items.forEach((item, i) => (item.ariaCurrent = i === reason - 1 ? "step" : null));
    const words = one(document, "#pm-solver .saying", HTMLElement);
    words.scrollTop = items[reason - 1]?.offsetTop ?? 0;
  }

  /**
   * Makes the step, and takes from the reader's marks only what it removes.
   * @param {Shown} step
   */
  async #apply(step) {
    const read = (/** @type {string} */ position) => this.engine.ask("read", { ...this.game.place, position });
    const [before, after] = await Promise.all([read(step.position), read(step.after)]);
    const { corner, centre, trusted } = this.game.play;
    // What a placement rubs out is left to the game, which can then bring it back.
    const gone = before.candidates.map((digits, cell) => (step.eliminates ? without(digits, after.candidates[cell]) : ""));
    // An elimination has to be written down, or the next hint would be the same one.
    const pencils = step.eliminates && !trusted;
    const pencil = (/** @type {string} */ marks, /** @type {number} */ cell) =>
      without(marks, gone[cell]) || (pencils || gone[cell] ? after.candidates[cell] : "");
    const marks = { corner: corner.map((marks, cell) => without(marks, gone[cell])), centre: centre.map(pencil) };
    this.game.update({ ...marks, values: after.values, trusted: trusted || pencils });
    if (!after.values.includes("")) return;
    const { effects } = step;
    this.desk.say("", pencils ? t("script-hint-applied-marked", { effects }) : t("script-hint-applied", { effects }));
  }
}
