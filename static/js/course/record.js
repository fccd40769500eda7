// The shape of a reader's progress: how it is read from JSON, and how two records are joined.

/** @typedef {{tried: number, right: number}} Tally */
/** @typedef {{read: boolean, exercise: boolean, drills: number, puzzle: boolean, tested: boolean}} Work What is done of one lesson. */
/** @typedef {{step: number, at: number}} Review Which interval a technique is waiting out, and since when. */

/**
 * @typedef {object} Progress
 * @property {Record<string, number>} visits When each lesson was last worked on. The latest is the reader's place.
 * @property {Record<string, Work>} lessons
 * @property {Record<string, Review>} reviews By technique.
 * @property {Record<string, Tally>} drills
 * @property {Record<string, Tally>} earlier Tallies from the practice record. They are kept apart, so that taking them again adds nothing.
 */

const FORMAT = "pencilmark-progress";
const VERSION = 1;
/** The version of the practice record, which holds only tallies. */
const PRACTICE_VERSION = 1;

/** @type {Work} */
export const NO_WORK = { read: false, exercise: false, drills: 0, puzzle: false, tested: false };

/** @returns {Progress} */
export const blank = () => ({ visits: {}, lessons: {}, reviews: {}, drills: {}, earlier: {} });

/** @type {(value: any) => boolean} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {(value: any) => boolean} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

const TALLIES = {
  /** @type {(tally: any) => boolean} */
  valid: (tally) => isCount(tally?.tried) && isCount(tally.right) && tally.right <= tally.tried,
  /** @type {(a: Tally, b: Tally) => Tally} */
  join: (a, b) => ({ tried: Math.max(a.tried, b.tried), right: Math.max(a.right, b.right) }),
};

/**
 * For each table of a record, what a sound entry is and which of two entries to keep.
 * @type {Record<keyof Progress, {valid(entry: any): boolean, join(a: any, b: any): unknown}>}
 */
const TABLES = {
  visits: { valid: isCount, join: Math.max },
  lessons: {
    valid: (work) => isCount(work?.drills) && [work.read, work.exercise, work.puzzle, work.tested].every((done) => typeof done === "boolean"),
    join: (a, b) => ({
      read: a.read || b.read,
      exercise: a.exercise || b.exercise,
      drills: Math.max(a.drills, b.drills),
      puzzle: a.puzzle || b.puzzle,
      tested: a.tested || b.tested,
    }),
  },
  reviews: { valid: (review) => isCount(review?.step) && isCount(review.at), join: (a, b) => (b.at > a.at ? b : a) },
  drills: TALLIES,
  earlier: TALLIES,
};
const NAMES = /** @type {(keyof Progress)[]} */ (Object.keys(TABLES));

/**
 * What a text held. A `damaged` one gives the entries that are sound; `later` and `other` give none.
 * @typedef {{state: "sound" | "damaged" | "later" | "other", progress: Progress}} Reading
 */

/**
 * @param {any} tables
 * @returns {Reading}
 */
function salvage(tables) {
  const progress = blank();
  let sound = true;
  for (const name of NAMES) {
    const entries = isTable(tables[name]) ? Object.entries(tables[name]) : [];
    const kept = entries.filter(([, entry]) => TABLES[name].valid(entry));
    sound &&= isTable(tables[name]) && kept.length === entries.length;
    progress[name] = Object.fromEntries(kept);
  }
  return { state: sound ? "sound" : "damaged", progress };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

/**
 * @param {string} text A stored record, or a saved file.
 * @returns {Reading}
 */
export function read(text) {
  const saved = parse(text);
  // A file that was cut short still starts with the format's name.
  if (saved?.format !== FORMAT) return { state: !saved && text.includes(FORMAT) ? "damaged" : "other", progress: blank() };
  if (saved.version === VERSION) return salvage(saved);
  return { state: saved.version > VERSION ? "later" : "damaged", progress: blank() };
}

/**
 * @param {string} text The practice record.
 * @returns {Reading}
 */
export function readPractice(text) {
  const saved = parse(text);
  if (saved?.version === PRACTICE_VERSION) return salvage({ ...blank(), earlier: saved.drills });
  return { state: saved?.version > PRACTICE_VERSION ? "later" : "damaged", progress: blank() };
}

/** @param {Progress} progress */
export const write = (progress) => JSON.stringify({ format: FORMAT, version: VERSION, ...progress });

/**
 * All that either record has done. Joining the same record twice changes nothing.
 * @param {Progress} ours
 * @param {Progress} theirs
 */
export function join(ours, theirs) {
  const joined = blank();
  for (const name of NAMES) {
    /** @type {Map<string, any>} */
    const entries = new Map(Object.entries(ours[name]));
    for (const [id, entry] of Object.entries(theirs[name])) entries.set(id, entries.has(id) ? TABLES[name].join(entries.get(id), entry) : entry);
    joined[name] = Object.fromEntries(entries);
  }
  return joined;
}
