// Hint, Check, Steps and Scan, for one game.

import { all, button, make } from "../dom.js";
import { proof } from "../proof.js";
import { playOf } from "./game.js";

/** @import {Board} from "../board.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Engine} from "../engine.js" */
/** @import {Brief, Checked, Shown} from "../types.js" */
/** @import {Game} from "./game.js" */

/** @param {Checked} checked */
function mistakes({ wrong, lost }) {
  const digits = wrong.length > 1 ? `The digits in ${wrong.join(", ")} are wrong.` : `The digit in ${wrong} is wrong.`;
  return [wrong.length && digits, lost.length && `The centre marks in ${lost.join(", ")} have lost the true digit.`].filter(Boolean).join(" ");
}

export class Help {
  /** The step being hinted at, and how many of its stages have been given. @type {{step: Shown, stage: number} | null} */
  #hint = null;
  /** Whether the list below the buttons holds only for the board as it is. */
  #passing = false;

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
    this.desk.button("hint").textContent = "Hint";
    if (this.#passing) this.desk.list();
  }

  /**
   * The reader's position; or null, with the reason shown, if it is solved or has a mistake.
   * @param {boolean} strict Whether marks count even if they are not the reader's candidates.
   */
  async place(strict = false) {
    const checked = await this.engine.ask("check", this.game.played);
    if (checked.solved) this.desk.say("good", "Solved: every digit is right.");
    else if (checked.position && !(strict && checked.lost.length)) return { ...this.game.place, position: checked.position };
    else this.desk.say("bad", mistakes(checked));
    this.board.setTints({ wrong: checked.wrong, lost: checked.lost });
    return null;
  }

  async check() {
    if (await this.place(true)) this.desk.say("good", "No mistakes so far.");
  }

  /** Each press says more: the technique, then its stages, then the whole step, and then makes it. */
  async hint() {
    if (this.drawn) return this.#apply(this.drawn);
    if (!this.#hint) {
      this.engine.cancel();
      const place = await this.place();
      if (!place) return;
      const { step } = await this.engine.ask("next", place);
      if (!step) return this.desk.say("", "None of the solver’s techniques applies here.");
      this.#hint = { step, stage: -1 };
    }
    const { step } = this.#hint;
    const stage = ++this.#hint.stage;
    if (stage > step.stages.length) return this.#reveal(step);
    const { text, cells } = step.stages[stage - 1] ?? { text: "", cells: [] };
    this.desk.say("", "Technique: ", this.desk.link(step), `. ${text}`);
    this.board.setTints({ hinted: cells });
    this.desk.button("hint").textContent = stage < step.stages.length ? "More" : "Show it";
  }

  async steps() {
    const { steps, score, level, crux } = await this.engine.ask("path", this.game.place);
    const hardest = crux === null ? "" : ` The crux is step ${crux + 1}, ${steps[crux].name}.`;
    const summary = `${level}: score ${score} in ${steps.length} steps.${hardest}`;
    this.desk.say("", "Choose a step to set the board to just before it. Undo brings yours back.");
    this.#offer(summary, steps, (step, i) => `${i + 1}. ${step.name}${i === crux ? " (crux)" : ""}`, false);
  }

  async scan() {
    const place = await this.place();
    if (!place) return;
    const found = await this.engine.ask("scan", place);
    this.desk.say("", found.length ? "Choose a technique to see it on the board." : "No technique applies here.");
    this.#offer(`Techniques that apply now: ${found.length}.`, found, (step) => step.name, true);
  }

  /**
   * Finds a technique in the puzzle, solving forwards if it does not apply yet.
   * @param {{technique: string, name: string}} wanted
   */
  async seek(wanted) {
    const place = await this.place();
    if (!place) return;
    const found = await this.engine.ask("seek", { ...place, technique: wanted.technique });
    if (!found) return this.desk.say("", this.desk.link(wanted), " never applies on the solver’s path through this puzzle. Scan lists what applies now.");
    const moved = found.step.position === place.position ? "" : "The board has been solved up to this point; Undo brings yours back. ";
    await this.#goTo(found.step, `${moved}${found.needed ? "It is the solver’s own next step." : "The solver would take another step first."}`);
  }

  /**
   * @param {string} summary
   * @param {Brief[]} steps
   * @param {(step: Brief, index: number) => string} label
   * @param {boolean} passing
   */
  #offer(summary, steps, label, passing) {
    const list = make("ol", { class: "choices" });
    steps.forEach((step, i) => {
      const choose = async () => {
        const { technique, effects, position } = step;
        const shown = await this.engine.ask("step", { ...this.game.place, position, step: { technique, effects } });
        if (!shown) return;
        await (passing ? this.#reveal(shown) : this.#goTo(shown));
        for (const other of all(list, "[aria-current]")) other.removeAttribute("aria-current");
        choice.setAttribute("aria-current", "step");
        this.board.bringIntoView();
      };
      const choice = button(label(step, i), () => this.desk.run(choose));
      const [first, ...rest] = step.effects.split(", ");
      choice.append(" ", make("span", { class: "meta" }, rest.length ? `${first} and ${rest.length} more` : first));
      list.append(make("li", {}, choice));
    });
    this.#passing = passing;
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
    this.desk.say("", make("p", {}, make("strong", {}, this.desk.link(step)), `. ${note}`), ...proof(step));
    this.desk.button("hint").textContent = "Apply it";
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
    const note = marked && !trusted ? " The candidates are now pencilled in, to keep track." : "";
    if (after.values.includes("")) this.desk.say("", `Applied ${step.effects}.${note}`);
  }
}
