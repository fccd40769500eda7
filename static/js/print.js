// Unfolds answers for the printer, in the browsers where the stylesheet cannot.

import { all } from "./dom.js";

export function unfoldForPrinting() {
  addEventListener("beforeprint", () => {
    const folded = all(document, ".prose details:not([open])");
    const unfold = (/** @type {boolean} */ open) => folded.forEach((fold) => fold.toggleAttribute("open", open));
    unfold(true);
    addEventListener("afterprint", () => unfold(false), { once: true });
  });
}
