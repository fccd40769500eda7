// One exercise being answered: its keypad, and the engine's verdict.

import { recordExercise } from "../course/progress.js";
import { Desk } from "../desk.js";
import { all, enable, make, one } from "../dom.js";
import { Engine } from "../engine.js";
import { Marking } from "../marking.js";
import { t } from "../words.js";
import { bringIntoView } from "./stage.js";

const engine = new Engine();

/**
 * The keypad and buttons, in the markup that `Board` and `Desk` look for.
 * @param {boolean} bare A board with no candidates has nothing to remove.
 */
function makeKeys(bare) {
  const mode = (/** @type {string} */ name, /** @type {string} */ label) => make("button", { type: "button", "data-mode": name, ...(bare && { hidden: "" }) }, label);
  const check = make("button", { type: "button", class: "primary", "data-do": "answer" }, t("script-exercise-check"));
  const buttons = make("div", { class: "buttons" }, mode("remove", t("script-exercise-remove")), mode("place", t("script-exercise-place")), check);
  return make("div", { class: "keys" }, make("div", { class: "keypad", role: "group", "aria-label": t("script-exercise-keypad") }), buttons);
}

/**
 * Changes nothing if the engine cannot be loaded.
 * @param {HTMLElement} exercise
 * @param {HTMLElement} opener The button whose place the keypad takes.
 * @param {string} cell The one to start from, or empty.
 */
export async function attempt(exercise, opener, cell) {
  const { position = "", variant, technique = "", view = "all", start, annotations } = exercise.dataset;
  const puzzle = await engine.ask("read", { position, variant });

  const figure = one(exercise, "figure.question", HTMLElement);
  const [stage, board] = [".stage", "div.board"].map((part) => one(figure, part, HTMLElement));
  const keys = makeKeys(view === "none");
  opener.replaceWith(keys);
  stage.after(make("p", { class: "spoken", "aria-live": "polite" }));
  figure.append(make("div", { class: "proof listing" }));
  const desk = new Desk(figure);
  const places = start === "place";
  const prompt = places ? t("script-exercise-how-to-place") : t("script-exercise-how-to-remove");

  /** @param {string} sentence */
  const say = (sentence) => {
    desk.say("", sentence);
    bringIntoView(stage);
  };
  const marking = new Marking(figure, engine, desk, say);

  async function judge() {
    if (marking.isBlank) return say(prompt);
    const judged = await marking.judge(technique);
    if (!judged) return;
    const right = judged.verdict === "right";
    const lesson = document.querySelector("[data-lesson]")?.getAttribute("data-lesson");
    if (lesson) recordExercise(lesson, right);
    if (right) {
      marking.close(judged.step);
      for (const key of all(keys, "button")) enable(key, false);
    }
    bringIntoView(stage);
  }

  desk.bind({ answer: judge });
  board.addEventListener("keydown", ({ key }) => key === "Enter" && desk.button("answer").click());
  Object.assign(board, { tabIndex: 0, role: "application", ariaLabel: t("script-exercise-board") });
  board.focus({ preventScroll: true });
  const drawn = marking.set({ puzzle, view, places, annotations: annotations ? JSON.parse(annotations) : undefined });
  if (view.length === 1) marking.board.setKeys(view);
  marking.board.select([puzzle.cells.indexOf(cell)].filter((index) => index >= 0));
  desk.say("", prompt);
  await drawn;
}
