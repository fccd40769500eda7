// Chooses practice boards: one that holds a technique, or a decoy that looks the same and does not.

import { shuffled } from "./chance.js";

/** @import {Engine} from "../engine.js" */
/** @import {Puzzle} from "../types.js" */

/**
 * @typedef {object} Drill
 * @property {string} technique
 * @property {string} name
 * @property {string} level
 * @property {number} score
 * @property {boolean} bare Its boards have no pencil marks.
 */

/** A search for a decoy reads this many banks at a time, and asks the engine about this many of their boards. */
const BANKS_AT_ONCE = 4;
const BOARDS_TRIED = 12;
/** In how a board looks, one more empty cell counts as this many more candidates. */
const CELL_WEIGHT = 2;

/** @param {Puzzle} puzzle */
function lookOf({ values, candidates }) {
  const open = candidates.filter((_, cell) => !values[cell]);
  return { cells: open.length, candidates: open.join("").length };
}

export class Dealer {
  #ask;
  #load;
  #seed;
  #sources;
  /** The positions that are still to come, so that none repeats until all have been seen. @type {Map<string, string[]>} */
  #decks = new Map();
  /** Each technique's next decoy. @type {Map<string, Puzzle>} */
  #spares = new Map();
  /** When each position was last a decoy, counted in decoys. @type {Map<string, number>} */
  #used = new Map();
  #decoys = 0;
  /** @type {Map<string, ReturnType<typeof lookOf>>} */
  #looks = new Map();

  /**
   * @param {{technique: string, score: number}[]} sources Every technique that has a bank.
   * @param {{ask: Engine["ask"], load(technique: string): Promise<string[]>, seed(): number}} needs
   */
  constructor(sources, { ask, load, seed }) {
    this.#sources = [...sources].sort((a, b) => a.score - b.score);
    this.#ask = ask;
    this.#load = load;
    this.#seed = seed;
  }

  /**
   * Both kinds of board are made ready each time, so that the wait does not tell them apart.
   * @param {Drill} drill
   * @param {boolean} decoy Whether one is wanted. If none can be found, the board holds the technique.
   * @returns {Promise<{puzzle: Puzzle, present: boolean} | null>} Null if no position in the bank will do.
   */
  async deal(drill, decoy) {
    const real = await this.#real(drill);
    if (!real) return null;
    const spare = this.#spares.get(drill.technique) ?? (await this.#decoy(drill, real));
    if (spare && decoy) {
      this.#spares.delete(drill.technique);
      return { puzzle: spare, present: false };
    }
    if (spare) this.#spares.set(drill.technique, spare);
    return { puzzle: real, present: true };
  }

  /** @param {Drill} drill */
  async #real(drill) {
    const bank = await this.#load(drill.technique);
    const left = this.#decks.get(drill.technique) ?? [];
    // The bank is shuffled again once none of what is left will do.
    const deck = [...left, ...shuffled(bank)];
    for (const [index, position] of deck.entries()) {
      const puzzle = await this.#disguise(drill, position);
      // A single may have depended on candidates that were removed before the position was stored.
      if (drill.bare && !(await this.#step(drill, puzzle))) continue;
      this.#decks.set(drill.technique, deck.slice(index + 1, index < left.length ? left.length : undefined));
      return puzzle;
    }
    return null;
  }

  /**
   * The board most like `real` on which the judge accepts "None here".
   * @param {Drill} drill
   * @param {Puzzle} real
   */
  async #decoy(drill, real) {
    const wanted = lookOf(real);
    for (const sources of this.#searchOrder(drill)) {
      // A bank that cannot be fetched only makes decoys rarer.
      const banks = await Promise.all(sources.map(({ technique }) => this.#load(technique).catch(() => [])));
      const measured = await Promise.all(
        banks.flat().map(async (position) => {
          const { cells, candidates } = this.#looks.get(position) ?? lookOf(await this.#ask("read", { position }));
          this.#looks.set(position, { cells, candidates });
          const distance = CELL_WEIGHT * Math.abs(cells - wanted.cells) + (drill.bare ? 0 : Math.abs(candidates - wanted.candidates));
          return { position, distance, used: this.#used.get(position) ?? 0 };
        }),
      );
      const alike = measured.sort((a, b) => a.distance - b.distance).slice(0, BOARDS_TRIED);
      for (const { position } of alike.sort((a, b) => a.used - b.used)) {
        const puzzle = await this.#disguise(drill, position);
        if (!(await this.#lacks(drill, puzzle))) continue;
        this.#used.set(position, ++this.#decoys);
        return puzzle;
      }
    }
    return null;
  }

  /**
   * The banks to search, a few at a time. Those of harder techniques come first: their boards,
   * like the drill's own, have no easier move to catch the eye.
   * @param {Drill} drill
   */
  #searchOrder({ technique, score }) {
    const others = this.#sources.filter((source) => source.technique !== technique);
    const harder = others.filter((source) => source.score >= score);
    const some = (/** @type {typeof others} */ sources) => shuffled(sources).slice(0, BANKS_AT_ONCE);
    const hardest = others.slice(-BANKS_AT_ONCE);
    return [some(harder.slice(0, 2 * BANKS_AT_ONCE)), some(harder), some(harder), hardest, hardest.slice(-1), some(others)];
  }

  /**
   * Relabels and shuffles a position. A bare board keeps only its digits.
   * @param {Drill} drill
   * @param {string} position
   */
  async #disguise({ bare }, position) {
    const puzzle = await this.#ask("deal", { position, seed: this.#seed() });
    return bare ? this.#ask("read", { position: puzzle.values.map((digit) => digit || ".").join("") }) : puzzle;
  }

  /** @type {(drill: Drill, puzzle: Puzzle) => Promise<unknown>} */
  #step = ({ technique }, { position }) => this.#ask("step", { position, step: { technique } });

  /**
   * @param {Drill} drill
   * @param {Puzzle} puzzle
   */
  async #lacks(drill, puzzle) {
    // The solver's search is quick. The judge's is thorough, and has the last word.
    if (await this.#step(drill, puzzle)) return false;
    const answer = { eliminations: [], placements: [] };
    return (await this.#ask("judge", { position: puzzle.position, technique: drill.technique, answer })).verdict === "right";
  }
}
