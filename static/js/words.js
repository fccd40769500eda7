// Everything that the scripts say. The build makes messages.js from the site's Fluent files.

import source from "./messages.js";
import * as vendored from "./vendor/fluent-bundle.js";

const { FluentBundle, FluentNumber, FluentResource } = /** @type {typeof import("@fluent/bundle")} */ (/** @type {unknown} */ (vendored));

/** Brackets an element's name while its message is formatted. Unicode keeps it out of all text. */
const SLOT = "\uFDD0";

// Set up as the engine's messages are: no isolation marks, and a wrapped sentence is one line.
const bundle = new FluentBundle("en", { useIsolating: false, transform: (text) => text.replaceAll("\n", " ") });
bundle.addResource(new FluentResource(source));

/**
 * A message as text. A mistake in a site's own message shows in the text and never throws.
 * @param {string} id A literal, so that the tests can compare every use with scripts.ftl.
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return id;
  const typed = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? new FluentNumber(value, { useGrouping: false }) : value]);
  return bundle.formatPattern(pattern, Object.fromEntries(typed), []);
}

/**
 * A message with elements in it, such as links. All the rest stays text.
 * @param {string} id
 * @param {Record<string, string | number | Node>} values
 * @returns {(Node | string)[]}
 */
export function tNodes(id, values) {
  const slots = Object.entries(values).map(([name, value]) => [name, value instanceof Node ? SLOT + name + SLOT : value]);
  const pieces = t(id, Object.fromEntries(slots)).split(SLOT);
  return pieces.map((piece, i) => {
    const value = i % 2 ? values[piece] : piece;
    // A copy, since a message may use an argument twice.
    return value instanceof Node ? value.cloneNode(true) : piece;
  });
}
