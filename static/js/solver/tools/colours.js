// Colouring cells and candidates.

import { make } from "../../dom.js";
import { t } from "../../words.js";
import { COLOURS, note, notesOf } from "./notes.js";
import { chosenCells, option } from "./tool.js";

/** @import {Colour} from "../../types.js" */
/** @import {Game} from "../game.js" */
/** @import {Bench, Tool} from "./tool.js" */

const CIRCLE = "M3 12a9 9 0 0 0 18 0a9 9 0 0 0-18 0Z";
const HEXAGON = "M12 2l8.7 5v10L12 22l-8.7-5V7Z";
/** Each colour's class in diagram.css, and its shape. */
const SWATCHES = { disc: ["disc", CIRCLE], ring: ["hollow", CIRCLE], hexagon: ["disc2", HEXAGON], "hollow-hexagon": ["hollow2", HEXAGON] };

/** @param {Colour} colour */
const nameOf = (colour) => t("script-tools-colour-name", { colour });

/**
 * What a screen reader adds about a cell's colours.
 * @param {Game} game
 * @param {number} cell
 */
export function spokenColours(game, cell) {
  const { cells, candidates } = notesOf(game);
  const name = game.puzzle.cells[cell];
  const digits = [...game.puzzle.digits].filter((digit) => candidates[`${name}=${digit}`]);
  const parts = digits.map((digit) => t("script-tools-spoken-candidate", { digit, colour: nameOf(candidates[`${name}=${digit}`]) }));
  return cells[name] ? [t("script-tools-spoken-cell", { colour: nameOf(cells[name]) }), ...parts] : parts;
}

/**
 * @param {Bench} bench
 * @returns {Tool}
 */
export function colourTool(bench) {
  let chosen = COLOURS[0];

  const swatches = COLOURS.map((colour) => {
    const [name, shape] = SWATCHES[colour];
    const picture = make("span", { "aria-hidden": "true" });
    picture.innerHTML = `<svg class="pm" viewBox="0 0 24 24"><path class="${name}" stroke-width="3" d="${shape}"/></svg>`;
    const swatch = option(bench, "", () => choose(colour), { class: "swatch", "aria-label": nameOf(colour), title: nameOf(colour) });
    swatch.append(picture);
    return swatch;
  });

  /** @param {Colour} colour */
  function choose(colour) {
    chosen = colour;
    swatches.forEach((swatch, i) => (swatch.ariaPressed = String(COLOURS[i] === colour)));
  }
  choose(chosen);

  /**
   * Gives these the chosen colour, or takes it off if they all have it.
   * @param {"cells" | "candidates"} kind
   * @param {string[]} names
   * @param {Colour} colour
   */
  function toggle(kind, names, colour) {
    if (names.length === 0) return;
    const colours = notesOf(bench.game)[kind];
    const add = !names.every((name) => colours[name] === colour);
    for (const name of names) {
      if (add) colours[name] = colour;
      else delete colours[name];
    }
    note(bench.game, { [kind]: colours });
  }

  const chosenNames = () => chosenCells(bench).map((cell) => bench.game.puzzle.cells[cell]);

  return {
    options: [
      ...swatches,
      option(bench, t("script-tools-colour-cell"), () => toggle("cells", chosenNames(), chosen)),
      option(bench, t("script-tools-clear"), () => note(bench.game, { cells: {}, candidates: {} })),
    ],
    prompt: () => t("script-tools-colour-prompt"),
    async enter(digit) {
      const [{ game }, cells, colour] = [bench, chosenCells(bench), chosen];
      if (cells.length === 0) return;
      const allowed = await bench.painter.ask("candidates", game.played);
      if (game !== bench.game) return;
      const names = cells.filter((cell) => (game.play.centre[cell] || allowed[cell]).includes(digit)).map((cell) => `${game.puzzle.cells[cell]}=${digit}`);
      if (names.length > 0) toggle("candidates", names, colour);
      else bench.desk.say("bad", t("script-tools-not-a-candidate", { digit, cell: game.puzzle.cells[cells[cells.length - 1]] }));
    },
    erase() {
      const names = chosenNames();
      const { cells, candidates } = notesOf(bench.game);
      const rest = (/** @type {Record<string, Colour>} */ colours) => Object.fromEntries(Object.entries(colours).filter(([name]) => !names.includes(name.split("=")[0])));
      if (names.length > 0) note(bench.game, { cells: rest(cells), candidates: rest(candidates) });
    },
  };
}
