// A figure with several boards shows one at a time where they would make a long column.

import { all, button, make, one } from "../dom.js";
import { t } from "../words.js";

/**
 * Adds a button for each board. The stylesheet shows them only on a narrow screen.
 * @param {HTMLElement} figure
 */
export function addTabs(figure) {
  const panels = all(figure, ".panel");
  const tabs = panels.map((panel, i) => button(panel.querySelector(".panel-label")?.textContent ?? t("script-example-board", { number: i + 1 }), () => choose(i)));
  const choose = (/** @type {number} */ chosen) => {
    panels.forEach((panel, i) => panel.classList.toggle("chosen", i === chosen));
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === chosen)));
  };
  choose(0);
  figure.classList.add("tabbed");
  one(figure, ".panels", HTMLElement).before(make("div", { class: "tools above" }, make("div", { class: "buttons" }, ...tabs)));
}

/**
 * Shows a step that is drawn in each of its readings as one board, under the menu that switches it.
 * @param {HTMLElement} figure
 * @param {HTMLElement} menu
 */
export function addMenu(figure, menu) {
  figure.classList.replace("several", "switched");
  one(figure, ".stage", HTMLElement).before(make("div", { class: "tools above" }, make("div", { class: "buttons" }, menu)));
}
