// Offers to take an answer on each exercise's board. The code for that, and the engine, load on first use.

import { all, button, make, messageOf, one } from "../dom.js";
import { load } from "../load.js";
import { t } from "../words.js";
import { addStage, bringIntoView } from "./stage.js";

/** @param {HTMLElement} exercise */
function offer(exercise) {
  const board = one(exercise, ".question div.board", HTMLElement);
  const opener = button(t("script-exercise-begin"), () => begin(), { class: "primary" });
  const message = make("div", { class: "message", role: "status" });
  const stage = addStage(board, make("div", { class: "tools" }, opener, message));

  /** @param {string | null} [cell] The one that was tapped, if any was. */
  async function begin(cell) {
    if (!opener.isConnected || stage.hasAttribute("aria-busy")) return;
    stage.setAttribute("aria-busy", "true");
    try {
      const { attempt } = /** @type {typeof import("./attempt.js")} */ (await load("figure/attempt.js"));
      await attempt(exercise, opener, cell ?? "");
    } catch (error) {
      message.replaceChildren(make("span", { class: "problem" }, messageOf(error)));
    }
    stage.removeAttribute("aria-busy");
    bringIntoView(stage);
  }

  board.addEventListener("click", ({ clientX, clientY }) => {
    begin(document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute("data-cell"))?.getAttribute("data-cell"));
  });
}

for (const exercise of all(document, ".exercise[data-position]")) offer(exercise);
