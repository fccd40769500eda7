// Finds things by name, however the name is typed. Search and the catalogue both use it.

import { fold } from "./dom.js";

/** @type {[RegExp, string][]} Each reduces a word to the form in which it is compared. */
const SPELLINGS = [
  [/(col|neighb|behavi|fav)or/g, "$1our"],
  [/center/g, "centre"],
  [/\bgray/g, "grey"],
  [/(\p{L}{3})iz/gu, "$1is"],
  [/(x|sh|ch|ss)es\b/g, "$1"],
  [/(\p{L}{2})ies\b/gu, "$1y"],
  // Three letters stay, or ALS would lose its S.
  [/(\p{L}{2}[^\P{L}s])s\b/gu, "$1"],
];

/** A run of letters from a script that puts no spaces between its words. */
export const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;

/** A query may have one slip for each run of this many letters, up to `MOST_SLIPS`. */
const LETTERS_PER_SLIP = 5;
const MOST_SLIPS = 2;

/**
 * Words without case, accents, punctuation, plurals or American spellings.
 * @param {string} text
 */
export function plain(text) {
  const spaced = fold(text).replace(UNSPACED, " $& ").replace(/ +/g, " ").trim();
  return SPELLINGS.reduce((words, [form, usual]) => words.replace(form, usual), spaced);
}

const joined = (/** @type {string} */ text) => plain(text).replaceAll(" ", "");

/**
 * The fewest letters to add, drop, change or swap in `query` to make it a part of `name`.
 * @param {string} query
 * @param {string} name
 */
function slips(query, name) {
  const rows = [Array(name.length + 1).fill(0)];
  for (let q = 1; q <= query.length; q++) {
    const row = [q];
    for (let n = 1; n <= name.length; n++) {
      const changed = rows[q - 1][n - 1] + Number(query[q - 1] !== name[n - 1]);
      const isSwap = q > 1 && n > 1 && query[q - 1] === name[n - 2] && query[q - 2] === name[n - 1];
      row.push(Math.min(changed, rows[q - 1][n] + 1, row[n - 1] + 1, isSwap ? rows[q - 2][n - 2] + 1 : Infinity));
    }
    rows.push(row);
  }
  return Math.min(...rows[query.length]);
}

/**
 * The items that a query names, each with the name that fits it, and the thing itself first.
 * A slip is forgiven only if nothing fits without it, so "x-wing" does not find XY-Wing.
 * An empty query keeps every item, in order.
 * @template Item
 * @param {string} query
 * @param {Item[]} items
 * @param {(item: Item) => string[]} namesOf Its title, then its other names.
 * @returns {{item: Item, name: string}[]}
 */
export function findByName(query, items, namesOf) {
  const wanted = joined(query);
  if (!wanted) return items.map((item) => ({ item, name: namesOf(item)[0] }));
  const allowed = Math.min(Math.floor(wanted.length / LETTERS_PER_SLIP), MOST_SLIPS);
  const names = items.flatMap((item) => namesOf(item).map((name, index) => ({ item, name, key: joined(name), isAlias: index > 0 })));
  const fits = names
    .filter(({ key }) => key.length + allowed >= wanted.length)
    .map((one) => ({ ...one, slips: slips(wanted, one.key) }));
  const fewest = Math.min(allowed, ...fits.map((fit) => fit.slips));
  // Whole names come first, then those that start with the query, and a title before an alias.
  const rank = (/** @type {typeof names[0]} */ { key, isAlias }) =>
    (key.length <= wanted.length + fewest ? 0 : key.startsWith(wanted) ? 2 : 4) + Number(isAlias);
  const best = fits.filter((fit) => fit.slips === fewest).sort((a, b) => rank(a) - rank(b));
  return best.filter((fit, index) => best.findIndex(({ item }) => item === fit.item) === index);
}
