// Pointing at or focusing a cell's name lights that cell on the board it belongs to.

import { all, make, tint } from "./dom.js";

const NAME = /\b(r\d+c\d+)\b/;
const LARGE = '[data-variant="16x16"], [data-variant="samurai"]';
/** How long a mouse rests on a name, in milliseconds, before an off-screen board is previewed. */
const PREVIEW_DELAY = 300;

const preview = make("div", { class: "peek", "aria-hidden": "true" });
let timer = 0;

/**
 * The figure that the build tied the name to, or else the one that holds it.
 * @param {HTMLElement} name
 */
function boardOf(name) {
  const own = name.closest("figure.sudoku, .play");
  const tied = document.getElementById(name.closest("[data-figure]")?.getAttribute("data-figure") ?? "");
  // An exercise has two figures, and a name in its answer means the answer's.
  return tied && !own?.closest(".exercise")?.contains(tied) ? tied : own;
}

/**
 * `r15c2` is two cells, unless the grid has more than nine rows.
 * @param {string} name
 * @param {Element} board
 */
function cellsOf(name, board) {
  if (all(board, "[data-cell]").some(({ dataset }) => /\d\d/.test(dataset.cell ?? "")) || board.matches(LARGE)) return [name];
  const [rows, columns] = name.slice(1).split("c");
  return [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`));
}

/**
 * If the lit cells are off the screen, shows a small copy of their board clear of the name.
 * @param {HTMLElement} name
 * @param {Element} board
 */
function showPreview(name, board) {
  // A folded answer is not to be shown.
  if (board.closest("details:not([open])")) return;
  const lit = all(board, ".lit").filter((cell) => cell.getBoundingClientRect().height > 0);
  const hidden = lit.map((cell) => cell.getBoundingClientRect()).some(({ top, bottom }) => top < 0 || bottom > innerHeight);
  const svg = lit[0]?.closest("div.board > svg");
  if (!hidden || !svg || !name.isConnected) return;
  preview.replaceChildren(make("div", { class: "board" }, svg.cloneNode(true)));
  preview.style.insetBlock = name.getBoundingClientRect().top > innerHeight / 2 ? "0.5rem auto" : "auto 0.5rem";
  document.body.append(preview);
  addEventListener("wheel", hidePreview, { once: true, passive: true });
  addEventListener("touchmove", hidePreview, { once: true, passive: true });
}

function hidePreview() {
  clearTimeout(timer);
  preview.remove();
}

/** @param {HTMLElement} name */
function makeInteractive(name) {
  name.classList.add("cell-name");
  name.tabIndex = 0;
  const light = (/** @type {Event} */ event) => {
    const board = boardOf(name);
    if (!board) return;
    hidePreview();
    tint(board, "lit", name.dataset.cells?.split(" ") ?? cellsOf(name.textContent ?? "", board));
    timer = window.setTimeout(() => showPreview(name, board), event.type === "pointerenter" ? PREVIEW_DELAY : 0);
  };
  const dim = () => {
    hidePreview();
    tint(document, "lit", []);
  };
  name.addEventListener("keydown", ({ key }) => key === "Escape" && hidePreview());
  for (const type of ["pointerenter", "focus", "click"]) name.addEventListener(type, light);
  for (const type of ["pointerleave", "blur"]) {
    name.addEventListener(type, () => name.matches(":focus") || dim());
  }
  return name;
}

/** @param {Element} parent */
export function linkCellNames(parent) {
  // The build ties the names in prose to their figures. Those inside a figure are found here.
  for (const name of all(parent, "[data-cells]:not(.cell-name, a *, svg *)")) makeInteractive(name);
  const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const holder = text.parentElement;
    if (!NAME.test(text.data) || holder?.closest("svg, pre, a, button, summary, .notation, .cell-name")) continue;
    if (holder?.closest(".prose") && !holder.closest("figure.sudoku")) continue;
    text.replaceWith(...text.data.split(NAME).map((part, i) => (i % 2 ? makeInteractive(make("span", {}, part)) : part)));
  }
}
