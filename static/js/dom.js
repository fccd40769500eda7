// Small helpers for building and finding elements. Text always goes in as text.

/** The site's path, ending in a slash. */
export const root = document.documentElement.dataset.root ?? "/";

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * The element that the templates promise is there.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function one(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The template has no ${selector}.`);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Gives `name` to just these cells of the diagrams in `parent`.
 * @param {ParentNode} parent
 * @param {string} name A class.
 * @param {string[]} cells
 */
export function tint(parent, name, cells) {
  for (const cell of all(parent, "[data-cell]")) {
    cell.classList.toggle(name, cells.includes(cell.dataset.cell ?? ""));
  }
}

/**
 * Dims a button but leaves it focusable, so that the keyboard keeps its place.
 * @param {Element} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  const sentence = text.replace(/^[¿¡\u206A]*(?!r\d)\p{L}/u, (start) => start.toUpperCase());
  return /\p{Sentence_Terminal}\u206B*$/u.test(sentence) ? sentence : `${sentence}.`;
}

/**
 * Lower case, without accents or punctuation, so that "x wing" finds "X-Wing".
 * @param {string} text
 */
export function fold(text) {
  // The two marks that voice a Japanese syllable make another word of it, so they stay.
  const bare = text.normalize("NFKD").toLowerCase().replace(/[^\P{M}\u3099\u309A]/gu, "").normalize("NFC");
  return bare.replaceAll("ß", "ss").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}
