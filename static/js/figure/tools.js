// The buttons under an example. The code behind them, and the engine, load on first use.

import { all, button, make, messageOf, one } from "../dom.js";
import { load } from "../load.js";
import { t } from "../words.js";
import { addressedFrame } from "./address.js";
import { addMenu, addTabs } from "./panels.js";
import { addStage, bringIntoView } from "./stage.js";

/** @import {Example} from "./example.js" */
/** @typedef {ReturnType<typeof makeControls>} Controls */
/** @typedef {(action: (example: Example) => unknown) => void} Act */

/**
 * @param {HTMLElement} figure
 * @param {Act} act
 */
function makeControls(figure, act) {
  const own = make("option", { value: "" }, t("script-example-reading", { technique: figure.querySelector(".label strong")?.textContent ?? "" }));
  const others = all(figure, "[data-reading]").map(({ dataset, textContent }) =>
    make("option", { value: dataset.reading ?? "" }, t("script-example-reading", { technique: textContent ?? "" })),
  );
  const reading = make("select", { "aria-label": t("script-example-readings") }, own, ...others);
  reading.hidden = others.length === 0;
  reading.addEventListener("change", () => {
    const technique = reading.value;
    act((example) => example.goTo({ frame: 0, reading: technique, moves: 0 }));
  });
  const step = (/** @type {string} */ label, /** @type {Parameters<Act>[0]} */ action, /** @type {Record<string, string>} */ attributes = {}) => {
    const control = button(label, () => control.getAttribute("aria-disabled") === "true" || act(action), attributes);
    return control;
  };
  // All four keep their places, so that a second tap lands on the button that the first did.
  return {
    back: step(t("script-example-back"), (example) => example.turn(-1), { "aria-disabled": "true" }),
    next: step(t("script-example-start"), (example) => example.turn(1), { class: "primary" }),
    apply: step(t("script-example-apply"), (example) => example.apply()),
    undo: step(t("script-example-undo"), (example) => example.undo(), { "aria-disabled": "true" }),
    view: button(t("script-example-all-candidates"), () => act((example) => example.switchView()), { "aria-pressed": "false" }),
    reading,
    solve: make("a", { class: "button", hidden: "" }, t("script-example-open")),
    status: make("p", { role: "status" }),
    room: make("div", { class: "room", "aria-hidden": "true" }),
  };
}

/** @param {HTMLElement} figure */
export function addTools(figure) {
  /** @type {Example | undefined} */
  let example;
  let queue = Promise.resolve();

  /** Actions run in turn, so that quick presses are all handled, in order. @type {Act} */
  const act = (action) => {
    queue = queue.then(async () => {
      figure.setAttribute("aria-busy", "true");
      try {
        const module = /** @type {typeof import("./example.js")} */ (await load("figure/example.js"));
        example ??= new module.Example(figure, controls);
        await action(example);
      } catch (error) {
        controls.status.replaceChildren(make("span", { class: "problem" }, messageOf(error)));
        bringIntoView(stage);
      }
      figure.removeAttribute("aria-busy");
    });
  };

  const controls = makeControls(figure, act);
  const { back, next, apply, undo, view, reading, solve, status, room } = controls;
  const row = (/** @type {HTMLElement[]} */ ...items) => make("div", { class: "buttons" }, ...items);
  const steps = make("div", { class: "buttons steps" }, back, next, apply, undo);
  const stage = addStage(one(figure, "div.board", HTMLElement), make("div", { class: "tools" }, steps, make("div", { class: "sentence" }, status, room)));
  one(figure, ".key", HTMLElement).after(make("div", { class: "tools switches" }, row(view, reading, solve)));
  if (figure.matches(".several")) {
    const [name, first] = all(figure, ".label strong, .panel-label").map((label) => label.textContent);
    if (name === first) addMenu(figure, reading);
    else addTabs(figure);
  }

  figure.addEventListener("keydown", (event) => {
    const forward = document.dir === "rtl" ? -1 : 1;
    const move = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
    if (!move || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey || event.target === reading) return;
    event.preventDefault();
    act((example) => example.turn(move));
  });

  const follow = () => {
    const spot = addressedFrame(figure.id);
    if (!spot) return;
    all(figure, ".tabbed > .above button")[0]?.click();
    bringIntoView(stage);
    act(async (example) => {
      await example.goTo(spot);
      // The text above takes another height in the page's own font.
      await document.fonts.ready;
      bringIntoView(stage);
    });
  };
  addEventListener("hashchange", follow);
  follow();
}
