// Random choices.

/**
 * @template T
 * @param {T[]} items
 */
export function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/**
 * @template T
 * @param {T[]} items
 */
export function shuffled(items) {
  return items.map((item) => ({ item, key: Math.random() })).sort((a, b) => a.key - b.key).map(({ item }) => item);
}
