// The buttons under an example. The code behind them, and the engine, load on first use.

import { all, button, make, messageOf, one } from "../dom.js";
import { t } from "../words.js";
import { addMenu, addTabs } from "./panels.js";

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
    act((example) => example.readAs(technique));
  });
  return {
    back: button(t("script-example-back"), () => act((example) => example.turn(-1)), { hidden: "" }),
    next: button(t("script-example-start"), () => act((example) => example.turn(1)), { class: "primary" }),
    apply: button(t("script-example-apply"), () => act((example) => example.apply())),
    undo: button(t("script-example-undo"), () => act((example) => example.undo()), { hidden: "" }),
    view: button(t("script-example-all-candidates"), () => act((example) => example.switchView()), { "aria-pressed": "false" }),
    reading,
    solve: make("a", { class: "button", hidden: "" }, t("script-example-open")),
    status: make("p", { role: "status" }),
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
