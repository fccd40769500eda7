// The buttons under an example. The code behind them, and the engine, load on first use.

import { all, button, make, messageOf, one } from "../dom.js";
import { addMenu, addTabs } from "./panels.js";

/** @import {Example} from "./example.js" */
/** @typedef {ReturnType<typeof makeControls>} Controls */
/** @typedef {(action: (example: Example) => unknown) => void} Act */

/**
 * @param {HTMLElement} figure
 * @param {Act} act
 */
function makeControls(figure, act) {
  const own = make("option", { value: "" }, `Read as ${figure.querySelector(".label strong")?.textContent}`);
  const others = all(figure, "[data-reading]").map(({ dataset, textContent }) =>
    make("option", { value: dataset.reading ?? "" }, `Read as ${textContent}`),
  );
  const reading = make("select", { "aria-label": "Reading of this step" }, own, ...others);
  reading.hidden = others.length === 0;
  reading.addEventListener("change", () => {
    const technique = reading.value;
    act((example) => example.readAs(technique));
  });
  return {
    back: button("Back", () => act((example) => example.turn(-1)), { hidden: "" }),
    next: button("Walk through", () => act((example) => example.turn(1)), { class: "primary" }),
    apply: button("Apply it", () => act((example) => example.apply())),
    undo: button("Undo", () => act((example) => example.undo()), { hidden: "" }),
    view: button("All candidates", () => act((example) => example.switchView()), { "aria-pressed": "false" }),
    reading,
    solve: make("a", { class: "button", hidden: "" }, "Open in the solver"),
    status: make("p", { role: "status" }),
  };
}

/** @param {HTMLElement} figure */
export function addTools(figure) {
  /** @type {Example | undefined} */
  let example;
  let queue = Promise.resolve();

  /** Actions run in turn, so that quick presses are neither lost nor crossed. @type {Act} */
  const act = (action) => {
    queue = queue.then(async () => {
      figure.setAttribute("aria-busy", "true");
      try {
        example ??= new (await import("./example.js")).Example(figure, controls);
        await action(example);
      } catch (error) {
        controls.status.replaceChildren(make("span", { class: "problem" }, messageOf(error)));
      }
      figure.removeAttribute("aria-busy");
    });
  };

  const controls = makeControls(figure, act);
  const { back, next, apply, undo, view, reading, solve, status } = controls;
  const row = (/** @type {HTMLElement[]} */ ...items) => make("div", { class: "buttons" }, ...items);
  one(figure, "div.board", HTMLElement).after(make("div", { class: "tools" }, row(back, next, apply, undo), status));
  one(figure, ".key", HTMLElement).after(make("div", { class: "tools switches" }, row(view, reading, solve)));
  if (figure.matches(".several")) {
    const [name, first] = all(figure, ".label strong, .panel-label").map((label) => label.textContent);
    if (name === first) addMenu(figure, reading);
    else addTabs(figure);
  }

  figure.addEventListener("keydown", (event) => {
    const move = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!move || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey || event.target === reading) return;
    event.preventDefault();
    act((example) => example.turn(move));
  });

  // A frame's address is #figure:frame, or #figure:frame:reading.
  const follow = () => {
    const [id, frame, technique = ""] = location.hash.slice(1).split(":");
    if (id !== encodeURIComponent(figure.id) || !/^\d+$/.test(frame)) return;
    figure.scrollIntoView();
    act((example) => example.readAs(technique, Number(frame)));
  };
  addEventListener("hashchange", follow);
  follow();
}
