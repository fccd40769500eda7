// The game that is on the board: it takes the reader's input, draws the board and keeps the game.

import { Board, modes } from "../board.js";
import { nextAfter, recordPuzzle } from "../course/progress.js";
import { all, enable, make, one } from "../dom.js";
import { t } from "../words.js";
import { Entering, hasShapes } from "./entering.js";
import { Help } from "./help.js";
import { keep, showAddress } from "./keeper.js";
import { without } from "./play.js";
import { clearCopy, listOutlinks } from "./share.js";
import { addTools } from "./tools/index.js";

/** @import {Desk} from "../desk.js" */
/** @import {Engine} from "../engine.js" */
/** @import {Held} from "../keys.js" */
/** @import {Place} from "../types.js" */
/** @import {Game} from "./game.js" */
/** @import {Hooks} from "./tools/tool.js" */

/**
 * How a game comes to the board. After "push", Back returns to the game before. A "mirror" is what
 * another tab has just stored, so storing it again could overwrite that tab's next move.
 * @typedef {"push" | "replace" | "mirror"} Arrival
 */

export class Table {
  /** Null until the first game is open. @type {Help | null} */
  #help = null;
  /** Set while the game is a puzzle being entered. @type {Entering | null} */
  entering = null;
  /** Counts drawings, so that a late one is dropped. */
  #drawings = 0;
  /** @type {Hooks} */
  #tools;
  #area;
  #mode;
  #page;

  /**
   * @param {HTMLElement} area
   * @param {{engine: Engine, painter: Engine, desk: Desk, branch(place: Place): unknown, kept(id: string): void}} page
   */
  constructor(area, page) {
    this.#area = area;
    this.#page = page;
    this.engine = page.engine;
    this.painter = page.painter;
    this.desk = page.desk;
    this.#mode = modes(area);
    this.board = new Board(area, {
      enter: (digit, held) => this.#enter(digit, held),
      erase: () => this.#erase(),
      describe: (cell) => this.game.describe(cell),
      chose: (cell, event) => (this.entering ? this.entering.chose() : this.#tools.chose?.(cell, event)),
      traced: (cells) => this.entering?.traced(cells),
    });
    for (const button of all(area, ".in-draft [data-mode]")) {
      button.addEventListener("click", () => {
        this.entering?.setMode(button.dataset.mode === "shapes");
        this.redraw();
      });
    }
    /** Where the tools put their buttons, the options of the tool in use, and their settings. */
    this.slots = { buttons: one(area, ".tool-buttons", HTMLElement), options: one(area, ".tool-options", HTMLElement), settings: one(area, ".tool-settings", HTMLElement) };
    this.#tools = addTools(this);
  }

  get isOpen() {
    return this.#help !== null;
  }

  get help() {
    if (!this.#help) throw new Error(t("script-engine-not-loaded"));
    return this.#help;
  }

  get game() {
    return this.help.game;
  }

  /**
   * @param {Game} game
   * @param {Arrival} arrival
   */
  open(game, arrival) {
    const { engine, board, desk } = this;
    const { draft = false, corrects } = game.about;
    const { variant } = game.puzzle;
    if (this.#help) this.game.changed = () => {};
    game.changed = () => this.#changed("replace");
    const showing = (/** @type {string} */ state) => this.#showing(state);
    this.#help = new Help(game, { engine, board, desk, showing, branch: this.#page.branch, next: (place) => this.#next(place), solved: () => this.#solved() });
    this.entering = draft ? new Entering(game, this) : null;
    board.setPuzzle(game.puzzle);
    board.tracing = false;
    desk.list();
    for (const part of all(this.#area, "[inert]")) part.inert = false;
    for (const part of all(this.#area, ".in-draft")) part.hidden = !draft;
    for (const part of all(this.#area, ".in-play")) part.hidden = draft;
    desk.button("new").hidden = Boolean(corrects);
    desk.button("cancel").hidden = !corrects;
    one(this.#area, ".in-draft .segments", HTMLElement).hidden = !hasShapes(variant);
    const modeButton = (/** @type {string} */ mode) => one(this.#area, `[data-mode=${mode}]`, HTMLElement);
    modeButton("shapes").textContent = variant === "killer" ? t("script-enter-cages") : t("script-enter-regions");
    modeButton(!draft ? "digit" : hasShapes(variant) ? "shapes" : "givens").click();
    if (!draft) this.#tools.opened?.();
    return this.#changed(arrival);
  }

  /** Puts away a hint or a step, and shows the reader's own board again. */
  close() {
    this.help.close();
    this.entering?.deselect();
    return this.redraw();
  }

  /** Draws the reader's board, unless a step is drawn over it. */
  redraw() {
    const drawing = ++this.#drawings;
    const { game, entering } = this;
    return this.desk.run(async () => {
      if (entering) {
        const show = await entering.draw();
        if (drawing === this.#drawings) show();
        return;
      }
      const picture = await (this.#tools.draw?.() ?? this.painter.ask("draw", game.played));
      if (drawing === this.#drawings && !this.help.drawn) this.board.show(picture);
    });
  }

  /** Fills in the candidates, and notes which ones the reader's digits hide, in case one is wrong. */
  async autoCandidates() {
    const { game } = this;
    const { play, puzzle } = game;
    const givens = play.values.map((value, cell) => (puzzle.givens[cell] ? value : ""));
    const [centre, most] = await Promise.all([play.values, givens].map((values) => this.painter.ask("candidates", { ...game.place, play: { ...play, values } })));
    if (play === game.play) game.update({ centre, underCentre: most.map((marks, cell) => without(marks, centre[cell])), trusted: true });
    this.board.bringIntoView();
  }

  /** @param {Arrival} arrival */
  keep(arrival = "replace") {
    const outcome = arrival === "mirror" ? "kept" : keep(this.game);
    one(this.#area, ".unsaved", HTMLElement).textContent = outcome === "kept" ? "" : t("script-games-unsaved", { outcome });
    showAddress(this.game, outcome, arrival === "push");
    this.#page.kept(this.game.about.id);
  }

  /** @param {Arrival} arrival */
  #changed(arrival) {
    const { game, help, desk } = this;
    const isFull = !this.entering && !game.play.values.includes("");
    if (!isFull) game.about.solved = undefined;
    help.reset();
    clearCopy();
    this.board.announce();
    one(this.#area, "#pm-trust", HTMLInputElement).checked = game.play.trusted;
    enable(desk.button("undo"), game.past.length > 0);
    enable(desk.button("redo"), game.future.length > 0);
    if (!this.entering) this.#tools.changed?.();
    const drawn = this.redraw();
    desk.run(() => listOutlinks(this.painter, game));
    if (isFull) desk.run(() => help.place());
    this.keep(arrival);
    return drawn;
  }

  /** @param {string} state */
  #showing(state) {
    this.#area.dataset.showing = state;
    this.desk.button("close").hidden = !state;
  }

  /** Over another position, a key would write where the reader cannot see; so it only closes that. */
  #leftElsewhere() {
    const { elsewhere } = this.help;
    if (elsewhere) this.close();
    return elsewhere;
  }

  /**
   * @param {string} digit
   * @param {Held} [held]
   */
  #enter(digit, held) {
    if (this.entering) return this.entering.enter(digit);
    if (this.#leftElsewhere() || this.#tools.enter?.(digit, held)) return;
    const { selected } = this.board;
    const kind = held?.shiftKey ? "corner" : held?.altKey ? "centre" : this.#mode();
    if (selected.length === 0) this.desk.say("", t("script-solver-choose-cell"));
    else if (selected.every((cell) => this.game.puzzle.givens[cell])) this.desk.say("", t("script-solver-given-cell"));
    else if (kind === "corner" || kind === "centre") this.game.mark(selected, kind, digit);
    else this.game.write(selected, digit);
  }

  #erase() {
    if (this.entering) this.entering.erase();
    else if (!this.#leftElsewhere() && !this.#tools.erase?.()) this.game.erase(this.board.selected);
  }

  /** @param {Place} place */
  async #next(place) {
    if (this.#tools.next) return this.#tools.next(place);
    const { step } = await this.engine.ask("next", place);
    if (!step) this.desk.say("", t("script-hint-none"));
    return step;
  }

  async #solved() {
    const { game } = this;
    const { lesson, solved } = game.about;
    game.about.solved = true;
    if (!solved) this.keep();
    this.desk.say("good", t("script-check-solved"));
    if (!lesson) return;
    if (!solved) await recordPuzzle(lesson);
    const next = await nextAfter(lesson);
    if (next && game === this.game && game.about.solved) this.desk.say("good", t("script-check-solved"), make("a", { class: "button primary onward", href: next.url }, t("script-check-next-lesson", { title: next.title })));
  }
}
