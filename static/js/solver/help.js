// Hint, Check, Steps and Scan, for one game.

import { all, button, make } from "../dom.js";
import { proof } from "../proof.js";
import { t, tNodes } from "../words.js";
import { playOf } from "./game.js";

/** @import {Board} from "../board.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Engine} from "../engine.js" */
/** @import {Brief, Checked, Shown} from "../types.js" */
/** @import {Game} from "./game.js" */

/** @param {(string | false)[]} all */
const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {Checked} checked */
function mistakes({ wrong, lost }) {
  return sentences(
    wrong.length > 0 && t("script-check-wrong", { cells: wrong.join(", "), count: wrong.length }),
    lost.length > 0 && t("script-check-lost", { cells: lost.join(", "), count: lost.length }),
  );
}

export class Help {
  /** The step being hinted at, and how many of its stages have been given. @type {{step: Shown, stage: number} | null} */
  #hint = null;
  /** Whether the list below the buttons holds only for the board as it is. */
  #listIsTemporary = false;

  /**
   * @param {Game} game
   * @param {{engine: Engine, board: Board, desk: Desk}} page
   */
  constructor(game, { engine, board, desk }) {
    this.game = game;
    this.engine = engine;
    this.board = board;
    this.desk = desk;
  }

  /** The step drawn on the board, if there is one. */
  get drawn() {
    return this.#hint && this.#hint.stage > this.#hint.step.stages.length ? this.#hint.step : null;
  }

  /** Drops all that was said about the board, which has changed. */
  reset() {
    this.engine.cancel();
    this.#hint = null;
    this.board.setTints({});
    this.desk.say("");
    this.desk.button("hint").textContent = t("script-hint");
    if (this.#listIsTemporary) this.desk.list();
  }

  /**
   * The reader's position; or null, with the reason shown, if it is solved or has a mistake.
   * @param {boolean} strict Whether marks count even if they are not the reader's candidates.
   */
  async place(strict = false) {
    const checked = await this.engine.ask("check", this.game.played);
    if (checked.solved) this.desk.say("good", t("script-check-solved"));
    else if (checked.position && !(strict && checked.lost.length)) return { ...this.game.place, position: checked.position };
    else this.desk.say("bad", mistakes(checked));
    this.board.setTints({ wrong: checked.wrong, lost: checked.lost });
    return null;
  }

  async check() {
    if (await this.place(true)) this.desk.say("good", t("script-check-right"));
  }

  /** Each press says more: the technique, then its stages, then the whole step, and then makes it. */
  async hint() {
    if (this.drawn) return this.#apply(this.drawn);
    if (!this.#hint) {
      this.engine.cancel();
      const place = await this.place();
      if (!place) return;
      const { step } = await this.engine.ask("next", place);
      if (!step) return this.desk.say("", t("script-hint-none"));
      this.#hint = { step, stage: -1 };
    }
    const { step } = this.#hint;
    const stage = ++this.#hint.stage;
    if (stage > step.stages.length) return this.#reveal(step);
    const { text, cells } = step.stages[stage - 1] ?? { text: "", cells: [] };
    this.desk.say("", ...tNodes("script-hint-technique", { technique: this.desk.link(step), hint: text }));
    this.board.setTints({ hinted: cells });
    this.desk.button("hint").textContent = stage < step.stages.length ? t("script-hint-more") : t("script-hint-show");
  }

  async steps() {
    const { steps, score, level, crux } = await this.engine.ask("path", this.game.place);
    const summary = sentences(
      t("script-steps-summary", { level, score, count: steps.length }),
      crux !== null && t("script-steps-crux", { number: crux + 1, technique: steps[crux].name }),
    );
    const label = (/** @type {Brief} */ { name: technique }, /** @type {number} */ i) =>
      i === crux ? t("script-steps-item-crux", { number: i + 1, technique }) : t("script-steps-item", { number: i + 1, technique });
    this.desk.say("", t("script-steps-prompt"));
    this.#offer(summary, steps, label, false);
  }

  async scan() {
    const place = await this.place();
    if (!place) return;
    const found = await this.engine.ask("scan", place);
    this.desk.say("", found.length ? t("script-scan-prompt") : t("script-scan-none"));
    this.#offer(t("script-scan-summary", { count: found.length }), found, (step) => step.name, true);
  }

  /**
   * Finds a technique in the puzzle, solving forwards if it does not apply yet.
   * @param {{technique: string, name: string}} wanted
   */
  async seek(wanted) {
    const place = await this.place();
    if (!place) return;
    const found = await this.engine.ask("seek", { ...place, technique: wanted.technique });
    if (!found) return this.desk.say("", ...tNodes("script-seek-absent", { technique: this.desk.link(wanted) }));
    const moved = found.step.position !== place.position && t("script-seek-moved");
    await this.#goTo(found.step, sentences(moved, found.needed ? t("script-seek-needed") : t("script-seek-not-needed")));
  }

  /**
   * @param {string} summary
   * @param {Brief[]} steps
   * @param {(step: Brief, index: number) => string} label
   * @param {boolean} temporary Whether the list holds only for the board as it is.
   */
  #offer(summary, steps, label, temporary) {
    const list = make("ol", { class: "choices" });
    steps.forEach((step, i) => {
      const choose = async () => {
        const { technique, effects, position } = step;
        const shown = await this.engine.ask("step", { ...this.game.place, position, step: { technique, effects } });
        if (!shown) return;
        await (temporary ? this.#reveal(shown) : this.#goTo(shown));
        for (const other of all(list, "[aria-current]")) other.removeAttribute("aria-current");
        choice.setAttribute("aria-current", "step");
        this.board.bringIntoView();
      };
      const choice = button(label(step, i), () => this.desk.run(choose));
      const [first, ...rest] = step.effects.split(", ");
      choice.append(" ", make("span", { class: "meta" }, rest.length ? t("script-steps-effects", { first, count: rest.length }) : first));
      list.append(make("li", {}, choice));
    });
    this.#listIsTemporary = temporary;
    this.desk.list(make("p", {}, summary), list);
    list.scrollIntoView({ block: "nearest" });
  }

  /** @param {Shown} step */
  async #goTo(step, note = "") {
    this.game.update(playOf(await this.engine.ask("read", { ...this.game.place, position: step.position }), true));
    this.#reveal(step, note);
  }

  /** @param {Shown} step */
  #reveal(step, note = "") {
    this.#hint = { step, stage: Infinity };
    this.board.setTints({});
    this.board.show(step);
    const technique = make("strong", {}, this.desk.link(step));
    this.desk.say("", make("p", {}, ...tNodes("script-hint-step", { technique, note })), ...proof(step));
    this.desk.button("hint").textContent = t("script-hint-apply");
  }

  /** @param {Shown} step */
  async #apply(step) {
    const after = await this.engine.ask("read", { ...this.game.place, position: step.after });
    const { corner, centre, trusted } = this.game.play;
    const keep = (/** @type {string} */ marks, /** @type {number} */ cell) =>
      [...marks].filter((digit) => after.candidates[cell].includes(digit)).join("");
    // An elimination has to be written down, or the next hint would be the same one.
    const marked = trusted || step.eliminates;
    this.game.update({ values: after.values, corner: corner.map(keep), centre: marked ? after.candidates : centre.map(keep), trusted: marked });
    if (!after.values.includes("")) return;
    const { effects } = step;
    this.desk.say("", marked && !trusted ? t("script-hint-applied-marked", { effects }) : t("script-hint-applied", { effects }));
  }
}
