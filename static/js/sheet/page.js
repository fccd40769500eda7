// Sets a lesson's worksheet, in the markup that worksheet.html gives a sheet from the command line.

import { all, make, messageOf, one } from "../dom.js";
import { seed as freshSeed } from "../engine.js";
import { t } from "../words.js";
import { addressOf, fromBank, fromLesson } from "./exercises.js";

/** @import {Exercise} from "./exercises.js" */

const main = one(document, "main", HTMLElement);
const form = one(main, "form", HTMLFormElement);
const [status, heading, answers] = [".status", ".prose > h2", ".answers"].map((part) => one(main, part, HTMLElement));
const perSheet = one(form, "select", HTMLSelectElement);
const another = one(form, "[name=another]", HTMLElement);
const asked = new URLSearchParams(location.search);
const technique = asked.get("technique")?.match(/^[\w-]+$/)?.[0];
const address = addressOf(asked.get("lesson"));

/**
 * @param {string} name
 * @param {string} markup The engine's own.
 */
const drawn = (name, markup) => Object.assign(make("div", { class: name }), { innerHTML: markup });
/** @param {HTMLElement[]} parts */
const panel = (...parts) => make("div", { class: "panels" }, make("div", { class: "panel" }, ...parts));

/** @type {(exercise: Exercise, index: number) => HTMLElement} */
function question({ board, step }, index) {
  const ask = step.eliminates ? t("script-sheet-removes", { technique: step.name }) : t("script-sheet-places", { technique: step.name });
  const label = make("p", { class: "label" }, make("strong", {}, t("script-sheet-exercise", { number: index + 1 })));
  const caption = make("figcaption", {}, make("span", { class: "ask" }, ask));
  return make("div", { class: "exercise" }, make("figure", { class: "sudoku question" }, caption, label, panel(drawn("board", board))));
}

/** @type {(exercise: Exercise, index: number) => HTMLElement} */
function answer({ step }, index) {
  const title = make("p", { class: "solution-title" }, make("strong", {}, t("script-sheet-answer", { number: index + 1 })), " ", make("code", { dir: "ltr" }, step.effects));
  const proof = make("div", { class: "proof" }, make("ol", { class: "reasons" }, ...step.reasons.map((reason) => make("li", {}, reason))));
  return make("div", { class: "solution" }, title, make("figure", { class: "sudoku" }, panel(drawn("board", step.svg), drawn("key", step.legend)), proof));
}

/** @param {number} seed */
async function choose(seed) {
  const wanted = { count: Number(perSheet.value), seed, bare: main.dataset.bare?.split(" ") ?? [] };
  if (technique) {
    const exercises = await fromBank(technique, wanted);
    return { exercises, subject: exercises[0]?.step.name };
  }
  if (!address) return { exercises: [], subject: "" };
  const response = await fetch(address).catch(() => Promise.reject(new Error(t("script-load-failed"))));
  const lesson = new DOMParser().parseFromString(await response.text(), "text/html");
  return { exercises: await fromLesson(lesson, wanted), subject: lesson.querySelector("h1")?.textContent ?? "" };
}

/** @param {number} seed */
async function set(seed) {
  const { exercises, subject } = await choose(seed);
  if (exercises.length === 0) throw new Error(t("script-sheet-none"));
  for (const old of all(main, ".exercise")) old.remove();
  heading.before(...exercises.map(question));
  answers.replaceChildren(...exercises.map(answer));
  answers.dataset.perSheet = exercises.length > 4 ? "6" : "4";
  document.title = one(main, "h1", HTMLElement).textContent = t("script-sheet-title", { subject });
  heading.hidden = form.hidden = false;
  // The address gives this sheet again, to whoever has it.
  asked.set("seed", String(seed));
  asked.set("per-sheet", perSheet.value);
  history.replaceState(null, "", `?${asked}`);
}

let queue = Promise.resolve();

/** Sheets are set in turn, so that the last one asked for is the one that stays. @param {number} seed */
function request(seed) {
  queue = queue.then(async () => {
    main.setAttribute("aria-busy", "true");
    status.textContent = t("script-sheet-working");
    const problem = await set(seed).then(() => "", messageOf);
    status.replaceChildren(problem && make("span", { class: "problem" }, problem));
    main.removeAttribute("aria-busy");
  });
}

const keptSeed = () => Number(asked.get("seed")) >>> 0 || freshSeed();
if (asked.get("per-sheet") === "4") perSheet.value = "4";
another.hidden = !technique;
another.addEventListener("click", () => request(freshSeed()));
perSheet.addEventListener("change", () => request(keptSeed()));
one(form, "[name=print]", HTMLElement).addEventListener("click", () => print());
request(keptSeed());
