// The practice positions, in random order. None is repeated until all have been seen.

import { root } from "../dom.js";
import { t } from "../words.js";

/** @type {Map<string, string[]>} */
const decks = new Map();

/**
 * @template T
 * @param {T[]} items
 */
export function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/** @param {string} technique */
export async function draw(technique) {
  let deck = decks.get(technique) ?? [];
  if (deck.length === 0) {
    const response = await fetch(`${root}practice/bank/${technique}.json`).catch(() => null);
    if (!response?.ok) throw new Error(t("script-practice-not-loaded"));
    deck = await response.json();
  }
  const position = anyOf(deck);
  decks.set(technique, deck.filter((other) => other !== position));
  return position;
}
