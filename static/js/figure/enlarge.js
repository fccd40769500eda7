// Shows a figure's board over the whole screen, large enough to read every candidate.

import { all, button, enable, make } from "../dom.js";
import { t } from "../words.js";

/** The widths of a cell that the reader can choose from, in pixels. */
const CELL_WIDTHS = [36, 54, 80, 120, 160];
const FIRST_WIDTH = 2;

/** @param {SVGSVGElement} picture */
function enlarge(picture) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const cells = all(picture, "[data-cell]").map((cell) => Number(cell.getAttribute("width")));
  // A face of the cube has no named cells, and is nine wide.
  const across = cells.length ? picture.viewBox.baseVal.width / Math.max(...cells) : 9;
  const pane = make("div", { class: "board", tabindex: "0", role: "group", "aria-label": t("script-enlarged-pane"), autofocus: "" }, copy);
  let size = FIRST_WIDTH;

  /** Keeps the same point in the middle of the screen. @param {number} by */
  const resize = (by, { x, y } = middle()) => {
    size = Math.min(Math.max(size + by, 0), CELL_WIDTHS.length - 1);
    copy.style.width = `${across * CELL_WIDTHS[size]}px`;
    pane.scrollTo(x * pane.scrollWidth - pane.clientWidth / 2, y * pane.scrollHeight - pane.clientHeight / 2);
    enable(smaller, size > 0);
    enable(larger, size < CELL_WIDTHS.length - 1);
  };
  const middle = () => ({ x: (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth, y: (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight });
  const smaller = button(t("script-enlarged-smaller"), () => resize(-1));
  const larger = button(t("script-enlarged-larger"), () => resize(1));
  const close = button(t("script-enlarged-close"), () => dialog.close(), { class: "primary" });
  const dialog = make("dialog", { class: "enlarged", "aria-label": t("script-enlarged") }, pane, make("div", { class: "buttons" }, smaller, larger, close));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  resize(0, { x: 0.5, y: 0.5 });
}

/**
 * Adds a button to each of a figure's boards, among its switches if it has some.
 * @param {HTMLElement} figure
 */
export function offerEnlarging(figure) {
  for (const panel of all(figure, ".panel")) {
    const open = button(t("script-enlarge"), () => {
      const picture = panel.querySelector("div.board > svg");
      if (picture instanceof SVGSVGElement) enlarge(picture);
    });
    const switches = panel.querySelector(".switches .buttons");
    if (switches) switches.prepend(open);
    else panel.append(make("div", { class: "tools switches" }, make("div", { class: "buttons" }, open)));
  }
}
