// Chooses a worksheet's exercises, and has the engine prove and draw them.

import { all, root } from "../dom.js";
import { Engine } from "../engine.js";
import { loadBank } from "../practice/bank.js";

/** @import {Choice, Place, Shown} from "../types.js" */
/** @typedef {{board: string, step: Shown}} Exercise `board` is the question's SVG. */

const engine = new Engine();

/**
 * @param {Place} place
 * @param {Choice} choice
 * @param {boolean} bare Whether to ask it of the filled cells alone.
 * @returns {Promise<Exercise | null>} Null if the step is not there.
 */
async function exercise(place, choice, bare) {
  if (!bare) {
    const step = await engine.ask("step", { ...place, step: choice });
    return step && { step, board: (await engine.ask("draw", { ...place, answer: { eliminations: [], placements: [] } })).svg };
  }
  const { values } = await engine.ask("read", place);
  const position = values.map((digit) => digit || ".").join("");
  const blank = values.map(() => "");
  const step = await engine.ask("step", { position, step: choice });
  return step && { step, board: (await engine.ask("draw", { position, play: { values, corner: blank, centre: blank, trusted: false } })).svg };
}

/**
 * Practice positions, relabelled and shuffled. A seed always gives the same ones.
 * @param {string} technique
 * @param {{count: number, seed: number, bare: string[]}} wanted `bare` lists the techniques that need no candidates.
 */
export async function fromBank(technique, { count, seed, bare }) {
  const bank = await loadBank(technique);
  const exercises = [];
  for (let tried = 0; exercises.length < count && tried < count * bank.length; tried++) {
    const { position } = await engine.ask("deal", { position: bank[(seed + tried) % bank.length], seed: (seed + tried) >>> 0 });
    const found = await exercise({ position }, { technique }, bare.includes(technique));
    if (found) exercises.push(found);
  }
  return exercises;
}

/**
 * A lesson's own examples, as they stand.
 * @param {Document} lesson
 * @param {{count: number, bare: string[]}} wanted
 */
export async function fromLesson(lesson, { count, bare }) {
  const exercises = [];
  const seen = new Set();
  for (const { dataset } of all(lesson, "figure.example[data-technique]:not([data-technique=brute-force])")) {
    const { position = "", variant, technique = "", effects, chain } = dataset;
    if (exercises.length === count || seen.has(position + technique)) continue;
    seen.add(position + technique);
    const ask = (/** @type {boolean} */ alone) => exercise({ position, variant }, { technique, effects, chain }, alone);
    const found = (!variant && bare.includes(technique) && (await ask(true))) || (await ask(false));
    if (found) exercises.push(found);
  }
  return exercises;
}

/**
 * The address of a page of this site, or null if the path leads anywhere else.
 * @param {string | null} path From the site's root.
 */
export function addressOf(path) {
  const address = `${location.origin}${root}${(path ?? "").split("/").map(encodeURIComponent).join("/")}`;
  return path && !/(^|\/)\.{0,2}\//.test(path) ? address : null;
}
