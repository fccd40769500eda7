// Pointing at or focusing a cell's name lights that cell on the board it belongs to.

import { all, make, tint } from "./dom.js";

const NAME = /\b(r\d+c\d+)\b/;

/**
 * The figure that holds the name or that the build tied it to; failing that, the nearest.
 * @param {HTMLElement} name
 */
function boardOf(name) {
  const id = name.closest("[data-figure]")?.getAttribute("data-figure");
  const own = name.closest("figure.sudoku, .play") ?? (id && document.getElementById(id));
  if (own) return own;
  const { top } = name.getBoundingClientRect();
  const distance = (/** @type {Element} */ figure) => {
    const box = figure.getBoundingClientRect();
    return Math.min(Math.abs(box.top - top), Math.abs(box.bottom - top));
  };
  return all(document, "figure.sudoku").sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * `r15c2` is two cells, unless the grid has a tenth row.
 * @param {string} name
 * @param {Element} board
 */
function cellsOf(name, board) {
  if (board.querySelector('[data-cell^="r10c"]')) return [name];
  const [rows, columns] = name.slice(1).split("c");
  return [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`));
}

/** @param {HTMLElement} name */
function enliven(name) {
  name.classList.add("cell-name");
  name.tabIndex = 0;
  const light = () => {
    const board = boardOf(name);
    if (board) tint(board, "lit", name.dataset.cells?.split(" ") ?? cellsOf(name.textContent ?? "", board));
  };
  for (const type of ["pointerenter", "focus"]) name.addEventListener(type, light);
  for (const type of ["pointerleave", "blur"]) {
    name.addEventListener(type, () => name.matches(":focus") || tint(document, "lit", []));
  }
  return name;
}

/** @param {Element} parent */
export function linkCellNames(parent) {
  // The build marks the names that it has checked; the rest are found here.
  for (const name of all(parent, "[data-cells]:not(.cell-name, a *, svg *)")) enliven(name);
  const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    if (!NAME.test(text.data) || text.parentElement?.closest("svg, pre, a, button, summary, .notation, .cell-name")) continue;
    text.replaceWith(...text.data.split(NAME).map((part, i) => (i % 2 ? enliven(make("span", {}, part)) : part)));
  }
}
