// Every way of coming by a game. None of them touches another game.

import { seed } from "../engine.js";
import { t } from "../words.js";
import { addressIn, draftIn, placeIn, playIn } from "./address.js";
import { Game } from "./game.js";
import { hashOf, revive } from "./keeper.js";
import { carried, fits, playOf, rubbedBy } from "./play.js";
import * as store from "./store.js";

/** @import {Engine} from "../engine.js" */
/** @import {Place, Play, Puzzle} from "../types.js" */
/** @import {About} from "./game.js" */
/** @import {Saved} from "./store.js" */

/**
 * @typedef {object} Opened
 * @property {Game} game
 * @property {string} [note] What the reader is told.
 * @property {boolean} [faulty] Whether the note is of a fault.
 * @property {boolean} [found] The reader asked for a puzzle on which they already had a game.
 * @property {boolean} [continued] The address held the reader's own work.
 */

/**
 * @param {Puzzle} puzzle
 * @param {Partial<About>} about
 */
export function freshGame(puzzle, about = {}, play = playOf(puzzle, puzzle.marked && !about.draft)) {
  const own = play.values.map((value, cell) => (puzzle.givens[cell] ? "" : value));
  return new Game(puzzle, rubbedBy(puzzle, play, own), { ...about, id: store.newId() });
}

export class Opener {
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {Saved} saved
   * @returns {Promise<Opened>}
   */
  async resume(saved) {
    const { variant } = saved.place;
    const game = revive(saved, await (saved.about.draft ? this.#engine.ask("grid", { variant }) : this.#engine.ask("read", saved.place)));
    if (!game) throw new Error(t("script-games-damaged"));
    return { game };
  }

  /**
   * @param {string | undefined} variant
   * @returns {Promise<Opened>}
   */
  async blank(variant) {
    return { game: freshGame(await this.#engine.ask("grid", { variant }), { draft: true }) };
  }

  /**
   * The last game, or an empty grid. If the reader came for a kind of grid, it is of that kind.
   * @param {{variant?: string, technique?: string}} wanted
   */
  async last(wanted) {
    const variant = wanted.variant || wanted.technique ? (await this.#engine.ask("grid", wanted)).variant : undefined;
    const saved = store.list().find(({ place, about }) => (!variant || place.variant === variant) && !(about.solved && (variant || wanted.technique)));
    return saved ? this.resume(saved) : this.blank(variant);
  }

  /**
   * @param {string | undefined} variant
   * @param {string} asked The level.
   * @returns {Promise<Opened>}
   */
  async deal(variant, asked) {
    const { puzzle, level } = await this.#engine.ask("generate", { variant, level: asked, seed: seed() });
    const note = level === asked ? t("script-solver-made", { level }) : t("script-solver-made-other", { asked, level });
    return { game: freshGame(puzzle, { level }), note };
  }

  /**
   * A pasted puzzle, or a pasted link to one.
   * @param {string} text
   * @param {string | undefined} variant
   */
  async paste(text, variant) {
    return (await this.link(addressIn(text) ?? "")) ?? this.place({ position: text, variant, pasted: true });
  }

  /** @param {Place & {pasted?: boolean}} place */
  async place(place) {
    return this.#unfinished(await this.#engine.ask("read", place));
  }

  /**
   * @param {string} hash
   * @param {string} [lesson]
   * @returns {Promise<Opened | null>} Null if the address holds no puzzle.
   */
  async link(hash, lesson) {
    const [place, draft] = [placeIn(hash), draftIn(hash)];
    if (place) {
      const puzzle = await this.#engine.ask("read", place);
      const play = playIn(hash, puzzle);
      if (play) return this.#exactly(puzzle, play, { lesson });
      const opened = this.#unfinished(puzzle, lesson);
      return play === null ? { game: opened.game, note: t("script-solver-damaged-link"), faulty: true } : opened;
    }
    if (!draft) return null;
    const grid = await this.#engine.ask("grid", { variant: draft.variant });
    if (!fits(draft.play, grid)) throw new Error(t("script-solver-damaged-draft"));
    return this.#exactly(grid, draft.play, { draft: true });
  }

  /**
   * A draft of a game's own puzzle, to correct.
   * @param {Game} game
   * @returns {Promise<Opened>}
   */
  async correct({ puzzle, about }) {
    const begun = store.list().find((saved) => saved.about.corrects === about.id);
    if (begun) return this.resume(begun);
    const grid = await this.#engine.ask("grid", { variant: puzzle.variant });
    const values = puzzle.values.map((value, cell) => (puzzle.givens[cell] ? value : ""));
    return { game: freshGame(grid, { draft: true, corrects: about.id }, { ...playOf(grid, false), values, shapes: puzzle.shapes }) };
  }

  /**
   * The game that a draft becomes. A correction keeps the reader's work and its history.
   * @param {Game} draft
   * @param {string} position
   * @returns {Promise<Opened>}
   */
  async start(draft, position) {
    const puzzle = await this.#engine.ask("read", { position, variant: draft.puzzle.variant });
    const saved = store.load(draft.about.corrects ?? "");
    if (!saved) return this.#unfinished(puzzle);
    const { game: old } = await this.resume(saved);
    const givensOf = (/** @type {Puzzle} */ { values, givens, shapes }) => JSON.stringify([values.map((value, cell) => givens[cell] && value), shapes]);
    if (givensOf(old.puzzle) === givensOf(puzzle)) return { game: old };
    const carry = (/** @type {Play} */ play) => carried(play, old.puzzle, puzzle);
    const game = new Game(puzzle, carry(old.play), { id: old.about.id });
    [game.past, game.future] = [old.past.map(carry), old.future.map(carry)];
    return { game, note: t("script-enter-corrected") };
  }

  /**
   * The reader's unfinished game of this puzzle, or a new one.
   * @param {Puzzle} puzzle
   * @param {string} [lesson]
   * @returns {Opened}
   */
  #unfinished(puzzle, lesson) {
    const isIt = (/** @type {Saved} */ { about, place }) => !about.draft && !about.solved && place.position === puzzle.position && place.variant === puzzle.variant;
    const [fresh, saved] = [freshGame(puzzle, { lesson }), store.list().find(isIt)];
    const game = (saved && revive(saved, puzzle)) ?? fresh;
    game.about.lesson = lesson ?? game.about.lesson;
    return { game, found: hashOf(game) !== hashOf(fresh) };
  }

  /**
   * The stored game with just this board, which has its history; or a new one.
   * @param {Puzzle} puzzle
   * @param {Play} play
   * @param {Partial<About>} about
   * @returns {Opened}
   */
  #exactly(puzzle, play, about) {
    const fresh = freshGame(puzzle, about, play);
    const hash = hashOf(fresh);
    const saved = store.list().find((other) => hashOf(other) === hash);
    return { game: (saved && revive(saved, puzzle)) ?? fresh, continued: true };
  }
}
