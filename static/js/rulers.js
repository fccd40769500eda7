// Row and column numbers that stay in sight while a zoomed board scrolls.

import { make } from "./dom.js";

/** @param {SVGSVGElement} picture */
export function rulers(picture) {
  const box = picture.viewBox.baseVal;
  const [rows, columns] = ["rows", "columns"].map((name) => make("div", { class: `ruler ${name}`, "aria-hidden": "true" }));
  /** @type {[Map<string, number>, Map<string, number>]} */
  const [tops, lefts] = [new Map(), new Map()];
  for (const cell of picture.querySelectorAll("rect")) {
    const [row, column] = cell.dataset.cell?.slice(1).split("c") ?? [];
    if (!row) continue;
    tops.set(row, (cell.y.baseVal.value + cell.height.baseVal.value / 2 - box.y) / box.height);
    lefts.set(column, (cell.x.baseVal.value + cell.width.baseVal.value / 2 - box.x) / box.width);
  }
  for (const [ruler, places] of /** @type {const} */ ([[rows, tops], [columns, lefts]])) {
    for (const [number, share] of places) {
      const label = make("span", {}, number);
      label.style.setProperty("--at", `${share * 100}%`);
      ruler.append(label);
    }
  }
  return [rows, columns];
}
