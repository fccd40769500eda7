// The practice positions, dealt like cards: none comes round again until all have been seen.

import { root } from "../dom.js";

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
    if (!response?.ok) throw new Error("The practice positions could not be loaded. Check your connection and press Next board.");
    deck = await response.json();
  }
  const position = anyOf(deck);
  decks.set(technique, deck.filter((other) => other !== position));
  return position;
}
