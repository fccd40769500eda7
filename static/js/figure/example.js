// One example in use: its walkthrough, its switches, and the steps applied from it.

import { linkCellNames } from "../cell-names.js";
import { all, enable, make, one } from "../dom.js";
import { Engine } from "../engine.js";
import { proof } from "../proof.js";
import { addressOf } from "../solver/address.js";
import { t } from "../words.js";
import { frameAddress } from "./address.js";
import { bringIntoView } from "./stage.js";

/** @import {Choice, Shown} from "../types.js" */
/** @import {Spot} from "./address.js" */
/** @import {Controls} from "./tools.js" */

/**
 * A position that the reader has reached, and its step unless none is left.
 * @typedef {{position: string, step: Choice | null, status: string}} Visited
 */

const engine = new Engine();

export class Example {
  /** The page's own position, then one for each step applied. @type {Visited[]} */
  #history;
  /** From 1; 0 is the whole step. */
  #frame = 0;
  #all = false;
  #reading = "";
  /** @type {{key: string, shown: Shown} | null} */
  #cached = null;
  #figure;
  #controls;
  /** Takes the place of the page's proof while another step is on the board. */
  #proof = make("div", { class: "proof", hidden: "" });
  /** The label's two parts, and what the page says in each. */
  #label;
  /** The page's own board and key, which may hold its author's marks. */
  #own;

  /**
   * @param {HTMLElement} figure
   * @param {Controls} controls
   */
  constructor(figure, controls) {
    const { position = "", technique = "", effects, chain } = figure.dataset;
    const notation = figure.querySelector(".notation")?.textContent ?? figure.dataset.notation;
    this.#history = [{ position, step: { technique, effects, chain, notation }, status: "" }];
    this.#figure = figure;
    this.#controls = controls;
    this.#label = all(figure, ".label > *").map((part) => ({ part, own: part.textContent }));
    const [svg, legend] = ["div.board", ".key"].map((part) => one(figure, part, HTMLElement).innerHTML);
    this.#own = { svg, legend };
    one(figure, ".proof", HTMLElement).after(this.#proof);
  }

  /** @param {number} by Frames forwards. Past either end is the whole step again. */
  async turn(by) {
    const count = (await this.#shown())?.frames.length ?? 0;
    this.#frame = this.#frame + by > count ? 0 : Math.max(this.#frame + by, 0);
    await this.#present();
  }

  async switchView() {
    this.#all = !this.#all;
    await this.#render();
  }

  /** @param {Spot} spot */
  async goTo({ frame, reading, moves }) {
    const offered = [...this.#controls.reading.options].some((option) => option.value === reading.replace(/\.[2-9]$/, ""));
    this.#history.length = 1;
    this.#reading = offered ? reading : "";
    while (this.#history.length <= moves && this.#current.step) await this.#advance();
    this.#frame = Math.min(frame, (await this.#shown())?.frames.length ?? 0);
    await this.#render();
  }

  async apply() {
    await this.#advance();
    await this.#present();
  }

  async undo() {
    if (this.#history.length > 1) this.#history.pop();
    this.#frame = 0;
    await this.#render();
    if (!this.#moved) this.#controls.status.textContent = t("script-example-returned");
    bringIntoView(one(this.#figure, ".stage", HTMLElement));
  }

  /** Makes the step on the board, and finds the next. */
  async #advance() {
    const shown = await this.#shown();
    if (!shown) return;
    const { step, unlocked, solved } = await engine.ask("next", { ...this.#place(shown.after), before: shown.position });
    const { effects } = shown;
    let status = solved ? t("script-example-solved", { effects }) : t("script-example-stuck", { effects });
    if (step && unlocked) status = t("script-example-unlocked", { effects, technique: step.name, next: step.effects });
    else if (step) status = t("script-example-continued", { effects, technique: step.name, next: step.effects });
    const choice = step && { technique: step.technique, effects: step.effects, notation: step.notation };
    this.#history.push({ position: shown.after, step: choice, status });
    this.#frame = 0;
  }

  async #present() {
    await this.#render();
    bringIntoView(one(this.#figure, ".stage", HTMLElement));
  }

  get #current() {
    return this.#history[this.#history.length - 1];
  }

  get #moved() {
    return this.#history.length > 1;
  }

  /** @param {string} position */
  #place(position) {
    return { position, variant: this.#figure.dataset.variant };
  }

  async #shown() {
    const { position, step } = this.#current;
    if (!step) return null;
    const [reading, part = 1] = this.#reading && !this.#moved ? this.#reading.split(".") : [];
    const request = { ...this.#place(position), step, reading, part: Number(part) - 1, all: this.#all, frames: true };
    const key = JSON.stringify(request);
    if (this.#cached?.key !== key) {
      const shown = await engine.ask("step", request);
      if (!shown) throw new Error(t("script-example-not-found"));
      this.#cached = { key, shown };
      this.#offerParts(shown);
    }
    return this.#cached.shown;
  }

  /**
   * A reading that takes several steps gets an option for each: `id`, `id.2` and so on.
   * @param {Shown} shown
   */
  #offerParts({ technique, name, parts = 1 }) {
    const options = [...this.#controls.reading.options].filter((option) => option.value.split(".")[0] === technique);
    if (parts < 2 || options.length !== 1) return;
    const option = (/** @type {unknown} */ _, /** @type {number} */ i) =>
      make("option", { value: i ? `${technique}.${i + 1}` : technique }, t("script-example-reading-part", { technique: name, number: i + 1, count: parts }));
    options[0].replaceWith(...Array.from({ length: parts }, option));
  }

  async #render() {
    const figure = this.#figure;
    const shown = await this.#shown();
    const elsewhere = this.#moved || this.#reading !== "";
    // The first of several boards need not be the step as the engine draws it.
    const isOwn = !elsewhere && !this.#all && this.#frame === 0 && !figure.querySelector(".panel-label");
    const picture = isOwn ? this.#own : shown ?? (await engine.ask("draw", this.#place(this.#current.position)));
    const buttonsAt = () => this.#controls.next.getBoundingClientRect().top;
    const top = buttonsAt();
    one(figure, "div.board", HTMLElement).innerHTML = shown?.frames[this.#frame - 1] ?? picture.svg;
    one(figure, ".key", HTMLElement).innerHTML = picture.legend;

    const own = one(figure, ".proof", HTMLElement);
    for (const part of [own, ...all(figure, ".panel-label, .note, .panel + .panel, .tabbed > .above")]) part.hidden = elsewhere;
    for (const caption of all(figure, "figcaption")) caption.hidden = this.#moved;
    const moves = this.#history.length - 1;
    const label = [shown?.name ?? t("script-example-end"), moves ? t("script-example-moved", { count: moves }) : t("script-example-other-reading")];
    this.#label.forEach(({ part, own }, i) => (part.textContent = elsewhere ? label[i] : own));
    this.#proof.hidden = !elsewhere;
    this.#proof.replaceChildren(...(shown && elsewhere ? proof(shown) : []));
    all(elsewhere ? this.#proof : own, ".reasons li").forEach((reason, i) => {
      if (i + 1 === this.#frame) reason.setAttribute("aria-current", "step");
      else reason.removeAttribute("aria-current");
    });

    this.#renderControls(shown);
    // Boards and captions differ in height, but the button must stay under the reader's finger.
    if (this.#controls.next.parentElement?.matches(":hover, :focus-within")) scrollBy(0, buttonsAt() - top);
    history.replaceState(null, "", frameAddress(figure.id, { frame: this.#frame, reading: this.#reading, moves }));
  }

  /** @param {Shown | null} shown */
  #renderControls(shown) {
    const { back, next, apply, undo, view, reading, solve, status, room } = this.#controls;
    const focused = document.activeElement;
    const frame = this.#frame;
    enable(back, frame > 0);
    next.textContent = frame === 0 ? t("script-example-start") : frame === shown?.frames.length ? t("script-example-finish") : t("script-example-next");
    enable(undo, this.#moved);
    for (const control of [next, apply, view]) enable(control, shown !== null);
    view.setAttribute("aria-pressed", String(this.#all));
    reading.value = this.#reading;
    reading.hidden = this.#moved || reading.length < 2;
    const solver = document.documentElement.dataset.solver;
    solve.hidden = !solver || !shown;
    solve.href = `${solver}${addressOf(this.#place(this.#current.position))}`;
    if (focused instanceof HTMLElement && focused.hidden) next.focus();

    const count = (/** @type {number} */ number) => t("script-example-frame", { number, count: shown?.frames.length ?? 0 });
    // Unseen copies keep room for the longest sentence, so that nothing moves from frame to frame.
    const sentences = shown && frame > 0 ? shown.reasons : [];
    room.replaceChildren(...sentences.map((reason, i) => make("p", { "data-text": `${count(i + 1)} ${reason}` })));
    if (shown && frame > 0) {
      status.replaceChildren(make("span", { class: "count" }, count(frame)), " ", shown.reasons[frame - 1]);
    } else {
      status.textContent = this.#current.status;
    }
    linkCellNames(status);
  }
}
