// Shows a glossary term's definition beside it, on tap or focus.

import { all, make } from "./dom.js";
import { t } from "./words.js";

const MARGIN = 8;

/** @type {{term: HTMLElement, note: HTMLElement} | null} */
let shown = null;

function hide() {
  const last = shown;
  shown = null;
  last?.term.removeAttribute("aria-describedby");
  last?.note.remove();
}

/** @param {HTMLElement} term */
function show(term) {
  if (shown?.term === term) return;
  hide();
  const text = make("span", { id: "pm-definition" }, term.dataset.definition ?? "");
  const more = make("a", { href: term.getAttribute("href") ?? "" }, t("script-definition-link"));
  const note = make("span", { class: "definition", role: "note" }, text, more);
  // Straight after the term, so that Tab reaches the link.
  term.after(note);
  term.setAttribute("aria-describedby", "pm-definition");
  note.style.inset = "0 auto auto 0";
  const origin = note.getBoundingClientRect();
  const box = term.getBoundingClientRect();
  const left = Math.min(box.left, document.documentElement.clientWidth - origin.width - MARGIN);
  const fitsBelow = box.bottom + origin.height + MARGIN < innerHeight;
  const top = fitsBelow ? box.bottom + MARGIN : box.top - origin.height - MARGIN;
  note.style.inset = `${top - origin.top}px auto auto ${Math.max(left, MARGIN) - origin.left}px`;
  shown = { term, note };
}

export function showDefinitions() {
  for (const term of all(document, "a.term[data-definition]")) {
    term.addEventListener("focus", () => show(term));
    term.addEventListener("click", (event) => {
      // Enter and modified clicks still follow the link.
      if (event.detail === 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(term);
    });
  }
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Node && !shown?.term.contains(target) && !shown?.note.contains(target)) hide();
    });
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
}
