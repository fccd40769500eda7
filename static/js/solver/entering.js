// Entering a puzzle on the board: its givens, and a killer's cages or a jigsaw's regions.

import { t } from "../words.js";

/** @import {Board} from "../board.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Engine} from "../engine.js" */
/** @import {Shape} from "../types.js" */
/** @import {Game} from "./game.js" */

const SUM_KEYS = "1234567890";

/** @param {string | undefined} variant */
export const hasShapes = (variant) => variant === "killer" || variant === "jigsaw";

export class Entering {
  /** The sum typed so far for the selected cells. */
  #sum = "";
  /** Whether the selection has been made into a shape, so that the next touch starts another. */
  #closed = true;
  /** The shape that the reader tapped, which the selection will replace. @type {Shape | undefined} */
  #editing;
  /** The cells that the reader knows to have no cage. @type {string | undefined} */
  #uncaged;

  /**
   * @param {Game} game
   * @param {{painter: Engine, board: Board, desk: Desk}} page
   */
  constructor(game, { painter, board, desk }) {
    this.game = game;
    this.painter = painter;
    this.board = board;
    this.desk = desk;
  }

  get #shapes() {
    return this.game.play.shapes ?? [];
  }

  get #isKiller() {
    return this.game.puzzle.variant === "killer";
  }

  /** @param {boolean} shaping Whether touches now draw shapes, and not givens. */
  setMode(shaping) {
    const sums = shaping && this.#isKiller;
    this.board.tracing = shaping;
    this.board.setKeys(sums ? SUM_KEYS : this.game.puzzle.digits, sums);
    this.deselect();
  }

  deselect() {
    this.board.select([]);
    [this.#sum, this.#closed, this.#editing] = ["", true, undefined];
  }

  /** @param {string} digit */
  enter(digit) {
    const { selected, tracing } = this.board;
    if (selected.length === 0 || (tracing && !this.#isKiller)) return this.desk.say("", tracing ? this.#prompt() : t("script-solver-choose-cell"));
    if (!tracing) return this.game.write(selected, digit);
    // No cage's sum has three figures, so a third starts the sum again.
    const amend = this.#sum.length === 1;
    this.#sum = amend ? this.#sum + digit : digit;
    this.#close(Number(this.#sum), amend);
  }

  erase() {
    const { selected, tracing } = this.board;
    if (!tracing) return this.game.erase(selected);
    // Cells that are only half-way to being a shape are let go, and what lies under them stays.
    const isMeant = this.#closed || selected.length === 1;
    const shapes = this.#shapes.filter((shape) => shape !== this.#editing && !(isMeant && shape.cells.includes(selected[0])));
    this.deselect();
    this.game.update({ shapes });
  }

  /**
   * A drag adds its cells to the selection. A tap adds or removes one, or picks up a whole shape.
   * @param {number[]} cells
   */
  traced(cells) {
    const isTap = cells.length === 1;
    if (this.#closed || (!isTap && this.#isUnchanged())) this.deselect();
    const { selected } = this.board;
    const under = isTap && selected.length === 0 ? this.#shapes.find((shape) => shape.cells.includes(cells[0])) : undefined;
    this.#editing ??= under;
    if (under) this.board.select(under.cells);
    else if (isTap && selected.includes(cells[0])) this.board.select(selected.filter((cell) => cell !== cells[0]));
    else this.board.select([...new Set([...selected, ...cells])]);
    this.#selected();
  }

  /** The keys have changed the selection. */
  chose() {
    this.#editing = undefined;
    if (this.board.tracing) this.#selected();
  }

  /** Draws the board, and says what clashes or what to do next. */
  async draw(starting = false) {
    const { play, puzzle } = this.game;
    const drafted = await this.painter.ask("draft", { variant: puzzle.variant, values: play.values, shapes: play.shapes });
    return () => {
      const { clashes, loose, position } = drafted;
      // A killer may leave cells out of its cages, but a cage may also be forgotten, so ask once.
      this.#uncaged ??= this.game.about.corrects ? loose.join() : "";
      const doubted = starting && position !== null && clashes.length === 0 && loose.length > 0 && loose.join() !== this.#uncaged;
      if (doubted) this.#uncaged = loose.join();
      this.board.show(drafted);
      this.board.setTints({ loose: this.#shapes.length > 0 ? loose : [], clashing: clashes.flatMap((clash) => clash.cells) }, starting);
      if (clashes.length > 0) this.desk.say("bad", clashes.length > 1 ? t("script-clash-more", { clash: clashes[0].text, count: clashes.length - 1 }) : clashes[0].text);
      else if (doubted) this.desk.say("", t("script-enter-uncaged", { cell: loose[0], count: loose.length }));
      else if (starting && position === null && loose.length > 0) this.desk.say("bad", t("script-enter-loose", { variant: puzzle.variant ?? "", cell: loose[0], count: loose.length }));
      else this.desk.say("", this.board.tracing && loose.length === 0 ? t("script-enter-covered") : this.#prompt());
      return doubted ? null : position;
    };
  }

  #prompt() {
    if (this.board.tracing) return this.#isKiller ? t("script-enter-cages-prompt") : t("script-enter-regions-prompt");
    return this.game.about.corrects ? t("script-enter-correct-prompt") : t("script-solver-enter-givens");
  }

  #isUnchanged() {
    const { selected } = this.board;
    return this.#editing?.cells.length === selected.length && this.#editing.cells.every((cell) => selected.includes(cell));
  }

  #selected() {
    const [count, size] = [this.board.selected.length, this.game.puzzle.digits.length];
    [this.#sum, this.#closed] = ["", count === 0];
    if (count === 0) this.desk.say("", this.#prompt());
    else if (this.#isUnchanged()) this.desk.say("", this.#isKiller ? t("script-enter-cage-picked") : t("script-enter-region-picked"));
    else if (this.#isKiller) this.desk.say("", t("script-enter-cage-cells", { count }));
    else if (count === size) this.#close(0, false);
    else this.desk.say("", t("script-enter-region-cells", { count, size }));
  }

  /**
   * Makes a shape of the selection, taking its cells from any others.
   * @param {number} sum
   * @param {boolean} amend
   */
  #close(sum, amend) {
    const cells = [...this.board.selected];
    const others = this.#shapes.filter((shape) => shape !== this.#editing).map((shape) => ({ ...shape, cells: shape.cells.filter((cell) => !cells.includes(cell)) }));
    [this.#closed, this.#editing] = [true, undefined];
    this.game.update({ shapes: [...others.filter((shape) => shape.cells.length > 0), { cells, sum }] }, amend);
  }
}
