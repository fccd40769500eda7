// The solver page's marks and stored history, over many moves and without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pack, unpack } from "../../static/js/solver/history.js";
import { fits, playOf, settled } from "../../static/js/solver/play.js";
import { ask } from "./engine.js";

/**
 * The boards of a reader who writes, overwrites and erases digits at random, from full candidates.
 * @param {import("../../static/js/types.js").Puzzle} puzzle
 */
function randomGame(puzzle) {
  let seed = 7;
  const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 0x7fffffff) % below;
  // Few cells and digits, so that the moves often bear on each other.
  const open = [...puzzle.cells.keys()].filter((cell) => !puzzle.givens[cell]).slice(0, 14);
  const plays = [playOf(puzzle, true)];
  while (plays.length < 80) {
    const [play, chosen, digit] = [plays[plays.length - 1], open[random(open.length)], ["", "", "1", "2", "3", "4"][random(6)]];
    plays.push(settled(puzzle, { ...play, values: play.values.map((value, cell) => (cell === chosen ? digit : value)) }, play.values));
  }
  return plays;
}

for (const variant of ["x", "killer"]) {
  test(`${variant}: the marks stay the engine's candidates whatever is written and erased, and every board is stored`, () => {
    const { puzzle } = ask("generate", { variant, level: "Beginner", seed: 1 });
    const plays = randomGame(puzzle);
    for (const play of plays) assert.deepEqual(play.centre, ask("candidates", { position: puzzle.position, variant, play }));

    const [last, past] = [plays[plays.length - 1], plays.slice(0, -1)];
    const restored = unpack(last, JSON.parse(JSON.stringify(pack(last, past))), (play) => fits(play, puzzle));
    assert.equal(JSON.stringify(restored), JSON.stringify(past));
  });
}
