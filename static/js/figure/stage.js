// A board with its buttons and its sentence. The stylesheet fits the three on one screen.

import { make } from "../dom.js";

/**
 * Puts a board and what goes with it into one element.
 * @param {HTMLElement} board
 * @param {HTMLElement} tools
 */
export function addStage(board, tools) {
  const stage = make("div", { class: "stage" });
  board.replaceWith(stage);
  stage.append(board, tools);
  return stage;
}

/**
 * Unfolds whatever hides an element, and scrolls no further than it takes to show all of it.
 * @param {Element} element
 */
export function bringIntoView(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  element.scrollIntoView({ block: "nearest" });
}
