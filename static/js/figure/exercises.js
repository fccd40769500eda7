// Lets the reader answer a page's exercises on their boards. The engine loads when one is begun.

import { recordExercise } from "../course/progress.js";
import { Desk } from "../desk.js";
import { all, button, enable, make, one } from "../dom.js";
import { Engine } from "../engine.js";
import { Marking } from "../marking.js";
import { t } from "../words.js";
import { addStage, bringIntoView } from "./stage.js";

const engine = new Engine();

/** The keypad and buttons, in the markup that `Board` and `Desk` look for. */
function makeKeys() {
  const mode = (/** @type {string} */ name, /** @type {string} */ label) => make("button", { type: "button", "data-mode": name }, label);
  const modes = [mode("remove", t("script-exercise-remove")), mode("place", t("script-exercise-place"))];
  const check = make("button", { type: "button", class: "primary", "data-do": "answer" }, t("script-exercise-check"));
  const keypad = make("div", { class: "keypad", role: "group", "aria-label": t("script-exercise-keypad") });
  return { modes, check, keys: make("div", { class: "keys", hidden: "" }, keypad, make("div", { class: "buttons" }, ...modes, check)) };
}

/** @param {HTMLElement} exercise */
function offer(exercise) {
  const { position = "", variant, technique = "", view = "all", start } = exercise.dataset;
  const figure = one(exercise, "figure.question", HTMLElement);
  const board = one(figure, "div.board", HTMLElement);
  const { modes, check, keys } = makeKeys();
  const opener = button(t("script-exercise-begin"), () => desk.run(begin), { class: "primary" });
  const message = make("div", { class: "message", role: "status" });
  const stage = addStage(board, make("div", { class: "tools" }, opener, keys, message));
  stage.after(make("p", { class: "spoken", "aria-live": "polite" }));
  figure.append(make("div", { class: "proof listing" }));
  const desk = new Desk(figure);
  const marking = new Marking(figure, engine, desk, (sentence) => say(sentence));
  const places = start === "place";
  const prompt = places ? t("script-exercise-how-to-place") : t("script-exercise-how-to-remove");
  let begun = false;

  /** @param {string} sentence */
  function say(sentence) {
    desk.say("", sentence);
    bringIntoView(stage);
  }

  /** @param {string} [cell] The one that was tapped, if any was. */
  async function begin(cell) {
    if (begun) return;
    begun = true;
    try {
      const puzzle = await engine.ask("read", { position, variant });
      await marking.set({ puzzle, view, places });
      marking.board.selected = [puzzle.cells.indexOf(cell ?? "")].filter((index) => index >= 0);
      marking.board.setTints({});
    } catch (error) {
      begun = false;
      throw error;
    }
    for (const mode of modes) mode.hidden = view === "none";
    if (view.length === 1) for (const key of all(keys, ".keypad button:not(.erase)")) key.hidden = key.textContent !== view;
    Object.assign(board, { tabIndex: 0, role: "application", ariaLabel: t("script-exercise-board") });
    opener.hidden = true;
    keys.hidden = false;
    board.focus({ preventScroll: true });
    say(prompt);
  }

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
  board.addEventListener("keydown", ({ key }) => key === "Enter" && check.click());
  board.addEventListener("click", ({ clientX, clientY }) => {
    const cell = document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute("data-cell"));
    if (!begun) desk.run(() => begin(cell?.getAttribute("data-cell") ?? undefined));
  });
}

for (const exercise of all(document, ".exercise[data-position]")) offer(exercise);
