// "Why not?": the simplest proved reason against a digit in a cell.

import { t } from "../../words.js";
import { chosenCells } from "./tool.js";

/** @import {Shown} from "../../types.js" */
/** @import {Bench, Tool} from "./tool.js" */

/**
 * Several steps as one proof, which Back and Next walk through.
 * @param {Shown[]} steps
 * @returns {Shown}
 */
function joined(steps) {
  const reasonsOf = (/** @type {Shown} */ { name, reasons: [first, ...rest] }, /** @type {number} */ i) => [
    t("script-tools-why-step", { number: i + 1, technique: name, reason: first }),
    ...rest,
  ];
  return { ...steps[steps.length - 1], svg: steps[0].svg, reasons: steps.flatMap(reasonsOf), frames: steps.flatMap((step) => step.frames), legend: "" };
}

/**
 * @param {Bench} bench
 * @returns {Tool}
 */
export function whyTool(bench) {
  /**
   * @param {number} cell
   * @param {string} digit
   */
  async function ask(cell, digit) {
    const { game, help, engine, desk, board } = bench;
    await bench.close();
    const [{ text, cells, steps }, { position }] = await Promise.all([
      engine.ask("why", { ...game.played, candidate: `${game.puzzle.cells[cell]}=${digit}` }),
      engine.ask("check", game.played),
    ]);
    if (steps.length === 1) return help.reveal(steps[0], { note: text, elsewhere: steps[0].position !== position });
    if (steps.length > 1) return help.reveal(joined(steps), { note: text, elsewhere: true });
    desk.say("", text);
    board.setTints({ hinted: cells });
  }

  /** Asks about the reader's own digit in a cell, if there is one. @param {number | undefined} cell */
  function askAboutDigit(cell) {
    const { play, puzzle } = bench.game;
    return cell !== undefined && play.values[cell] && !puzzle.givens[cell] && ask(cell, play.values[cell]);
  }

  return {
    options: [],
    prompt: () => t("script-tools-why-prompt"),
    taken: () => askAboutDigit(bench.board.selected.at(-1)),
    // The arrow keys pass over cells that the reader is not asking about.
    chose: (cell, event) => event && askAboutDigit(cell),
    enter(digit) {
      const cell = chosenCells(bench).at(-1);
      return cell !== undefined && ask(cell, digit);
    },
    erase: () => bench.close(),
  };
}
