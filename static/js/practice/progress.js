// The reader's record, in local storage. If storage is blocked or damaged, it lasts for this visit.

import { root } from "../dom.js";

/** @typedef {{tried: number, right: number}} Tally */

const KEY = `pencilmark:${root}:practice`;
const VERSION = 1;

/** @type {Map<string, Tally>} */
const tallies = new Map();
/** A record in a later format is left as it is. */
let writable = true;

function read() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    writable = !(saved.version > VERSION);
    if (saved.version !== VERSION) return;
    for (const [drill, { tried, right }] of Object.entries(saved.drills)) {
      if (Number.isInteger(tried) && Number.isInteger(right) && right >= 0 && right <= tried) tallies.set(drill, { tried, right });
    }
  } catch {
    // What could be read is kept.
  }
}

/** @param {string} drill */
export function tallyOf(drill) {
  return tallies.get(drill) ?? { tried: 0, right: 0 };
}

/**
 * @param {string} drill
 * @param {boolean} unaided Whether it was right at the first try, with no hint.
 */
export function record(drill, unaided) {
  // Another tab may have added to it.
  if (writable) read();
  const { tried, right } = tallyOf(drill);
  tallies.set(drill, { tried: tried + 1, right: right + Number(unaided) });
  try {
    if (writable) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, drills: Object.fromEntries(tallies) }));
  } catch {
    writable = false;
  }
}

read();
