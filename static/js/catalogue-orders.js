// The catalogue's orderings, each of which puts its cards under headings.

import { make } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Ordering
 * @property {(card: DOMStringMap) => string} heading
 * @property {(card: DOMStringMap, all: DOMStringMap[]) => number} rank Lower comes first, and equals keep their order.
 */

/** @param {number} percent */
function frequencyHeading(percent) {
  if (percent >= 10) return t("script-catalogue-common");
  if (percent >= 1) return t("script-catalogue-occasional");
  return percent > 0 ? t("script-catalogue-rare") : t("script-catalogue-unused");
}

/** @type {Ordering} */
const LEARNING = { heading: (card) => card.group ?? "", rank: () => 0 };

/** @type {Record<string, Ordering>} */
const ORDERINGS = {
  match: { heading: () => t("script-catalogue-matches"), rank: () => 0 },
  family: {
    heading: (card) => card.family ?? "",
    rank: (card, all) => all.findIndex((other) => other.family === card.family),
  },
  graded: {
    heading: ({ gradedLevel: level }) => (level ? t("script-catalogue-graded", { level }) : t("script-catalogue-ungraded")),
    rank: (card) => Number(card.gradedRank ?? Number.MAX_SAFE_INTEGER),
  },
  frequency: {
    heading: (card) => frequencyHeading(Number(card.frequency)),
    rank: (card) => -Number(card.frequency),
  },
};

/**
 * Headings, each followed by the list of its cards.
 * @param {HTMLElement[]} cards In learning order, or the best match for a name first.
 * @param {string} order
 */
export function arrange(cards, order) {
  const { heading, rank } = ORDERINGS[order] ?? LEARNING;
  const all = cards.map((card) => card.dataset);
  /** @type {HTMLElement[]} */
  const parts = [];
  let last;
  for (const card of [...cards].sort((a, b) => rank(a.dataset, all) - rank(b.dataset, all))) {
    const title = heading(card.dataset);
    // A site's own template may give its cards no group.
    if (title !== last) parts.push(...(title ? [make("h2", {}, title)] : []), make("ol", { class: "cards" }));
    last = title;
    parts[parts.length - 1].append(card);
  }
  return parts;
}
