// Everything that the scripts say. The build makes messages.js from the site's Fluent files.

import source, { fallback, language } from "./messages.js";
import * as vendored from "./vendor/fluent-bundle.js";

const { FluentBundle, FluentNumber, FluentResource } = /** @type {typeof import("@fluent/bundle")} */ (/** @type {unknown} */ (vendored));

/** Brackets an element's name while its message is formatted. Unicode keeps it out of all text. */
const SLOT = "\uFDD0";

const own = new FluentResource(source);
const translated = new Set(own.body.map(({ id }) => id));
const standIn = new FluentResource(fallback);
const [bundle, english] = [bundleOf(language, standIn, own), bundleOf("en", standIn)];
if (fallback) import("./fallback.js").then(({ markEnglish }) => markEnglish(), () => {});

/**
 * Set up as the engine's messages are: no isolation marks, and a wrapped sentence is one line.
 * @param {string} tag
 * @param {import("@fluent/bundle").FluentResource[]} files
 */
function bundleOf(tag, ...files) {
  const made = new FluentBundle(tag, { useIsolating: false, transform: (text) => text.replaceAll("\n", " ") });
  for (const file of files) made.addResource(file, { allowOverrides: true });
  return made;
}

/**
 * A message as text. A mistake in a site's own message shows in the text and never throws.
 * @param {string} id A literal, so that the tests can compare every use with scripts.ftl.
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
  const from = translated.has(id) ? bundle : english;
  const pattern = from.getMessage(id)?.value;
  if (!pattern) return id;
  const plainly = { useGrouping: false, numberingSystem: "latn" };
  const typed = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? new FluentNumber(value, plainly) : value]);
  const text = from.formatPattern(pattern, Object.fromEntries(typed), []);
  // fallback.js turns these brackets into lang="en".
  return from === english ? `\u206A${text}\u206B` : text;
}

/**
 * Joins items as the language does.
 * @param {string[]} items
 */
export function list(items) {
  if (items.length < 2) return items.join("");
  return t("script-list", { others: items.slice(0, -1).join(t("script-list-separator")), last: items[items.length - 1] });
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
