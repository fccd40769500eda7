// Drawing a chain, candidate by candidate. The engine checks each link.

import { enable, make } from "../../dom.js";
import { t } from "../../words.js";
import { note, notesOf } from "./notes.js";
import { chosenCells, option } from "./tool.js";

/** @import {Drawn, Marking, Play} from "../../types.js" */
/** @import {Bench, Tool} from "./tool.js" */

/** @implements {Tool} */
export class ChainTool {
  #bench;
  /** What the engine says of the chain now; null if the board has a mistake. @type {Promise<Drawn | null>} */
  #verdict = Promise.resolve(null);
  /** Each key waits for the verdict on the one before it. @type {Promise<unknown>} */
  #keys = Promise.resolve();
  /** The board on which the chain's step is waiting to be applied. @type {Play | null} */
  #offered = null;
  #group;
  /** The buttons that need a chain that proves something. */
  #results;
  #eureka;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#group = option(bench, t("script-tools-chain-group"), () => this.#setGrouping(!this.#grouping, true), { "aria-pressed": "false" });
    this.#eureka = option(bench, t("script-tools-chain-eureka"), () => this.#copy("eureka"));
    const explain = option(bench, t("script-tools-chain-explain"), () => this.#explain());
    const apply = option(bench, t("script-tools-chain-apply"), async () => (await this.#explain()) && bench.help.hint());
    const block = option(bench, t("script-tools-chain-block"), () => this.#copy("block"));
    this.#results = [explain, apply, block];
    this.options = [this.#group, explain, apply, this.#eureka, block, option(bench, t("script-tools-clear"), () => note(bench.game, { chain: [] }))];
  }

  /** @param {string} digit */
  enter(digit) {
    const { game } = this.#bench;
    const cell = chosenCells(this.#bench).at(-1);
    if (cell === undefined) return;
    const [candidate, grouping] = [`${game.puzzle.cells[cell]}=${digit}`, this.#grouping];
    this.#setGrouping(false);
    return this.#edit((nodes, sound) => {
      const last = nodes.at(-1) ?? [];
      const isLoop = nodes.length > 2 && nodes[0].join() === last.join();
      if (last.includes(candidate)) return [...nodes.slice(0, -1), isLoop ? [] : last.filter((other) => other !== candidate)];
      if (grouping) return [...nodes.slice(0, -1), [...last, candidate]];
      // It takes the place of a node that did not link. The first node again closes a loop.
      return [...nodes.slice(0, sound), sound > 0 && nodes[0].includes(candidate) ? nodes[0] : [candidate]];
    });
  }

  erase() {
    return this.#edit((nodes) => nodes.slice(0, -1));
  }

  /** @param {Marking} marking */
  async draw(marking) {
    const { desk, game, help } = this.#bench;
    if (!help.drawn) this.#offered = null;
    const asked = (this.#verdict = this.#ask(marking));
    const drawn = await asked;
    if (asked !== this.#verdict) return drawn;
    const nodes = notesOf(game).chain;
    for (const control of this.#results) enable(control, Boolean(drawn?.step));
    enable(this.#eureka, (drawn?.sound ?? 0) > 1);
    enable(this.#group, nodes.length > 0);
    if (!this.#group.isConnected || help.drawn) return drawn;
    if (!drawn) await help.place();
    else if (drawn.sound < nodes.length) desk.say("bad", t("script-tools-chain-failed", { why: drawn.text }));
    else if (nodes.length === 0 && !game.play.trusted && game.play.centre.some(Boolean)) desk.say("", t("script-tools-chain-untrusted", { prompt: drawn.text }));
    else desk.say(drawn.step ? "good" : "", drawn.text);
    return drawn;
  }

  /** Whether the last move applied the chain. Ask once after each move. */
  wasApplied() {
    const { game } = this.#bench;
    const offered = this.#offered;
    this.#offered = null;
    return offered !== null && offered === game.past.at(-1) && offered.notes === game.play.notes;
  }

  /** @param {Marking} notes */
  async #ask(notes) {
    const { game, painter } = this.#bench;
    const nodes = notesOf(game).chain;
    const { position, solved } = await painter.ask("check", game.played);
    return position && !solved ? painter.ask("chain", { ...game.place, position, nodes, notes }) : null;
  }

  /** @param {(nodes: string[][], sound: number) => string[][]} change */
  #edit(change) {
    const { game } = this.#bench;
    const edit = async () => {
      const drawn = await this.#verdict.catch(() => null);
      if (game !== this.#bench.game) return;
      const nodes = notesOf(game).chain;
      note(game, { chain: change(nodes, drawn?.sound ?? nodes.length).filter((node) => node.length > 0) });
    };
    return (this.#keys = this.#keys.then(edit, edit));
  }

  get #grouping() {
    return this.#group.ariaPressed === "true";
  }

  /**
   * @param {boolean} grouping
   * @param {boolean} aloud
   */
  #setGrouping(grouping, aloud = false) {
    this.#group.ariaPressed = String(grouping);
    if (aloud && grouping) this.#bench.desk.say("", t("script-tools-chain-group-prompt"));
    else if (aloud) this.#bench.redraw();
  }

  async #explain() {
    const step = (await this.#verdict)?.step;
    if (!step) return false;
    this.#bench.help.reveal(step);
    this.#offered = this.#bench.game.play;
    return true;
  }

  /**
   * The text is shown as well, since a browser may refuse the clipboard.
   * @param {"eureka" | "block"} form
   */
  async #copy(form) {
    const text = (await this.#verdict)?.[form];
    if (!text) return;
    const shown = make("pre", { class: "exported" }, text);
    try {
      await navigator.clipboard.writeText(text);
      this.#bench.desk.say("good", t("script-solver-copied"), shown);
    } catch {
      this.#bench.desk.say("", t("script-solver-not-copied"), shown);
    }
  }
}
