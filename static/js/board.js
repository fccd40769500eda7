// A board that the reader works on. The engine draws it; this adds selection and the keys.

import { all, button, make, one, tint } from "./dom.js";
import { keyOf } from "./keys.js";
import { rulers } from "./rulers.js";
import { t } from "./words.js";

/** @import {Held} from "./keys.js" */
/** @import {Picture, Puzzle} from "./types.js" */

/**
 * @typedef {object} Handlers
 * @property {(digit: string, held?: Held) => void} enter
 * @property {() => void} erase
 * @property {(cell: number) => string} describe What a screen reader says of a cell's contents.
 * @property {(cell: number, event?: PointerEvent) => void} [chose] The reader has moved the cursor here.
 * @property {(cells: number[]) => void} [traced] While `tracing`, a finger or the mouse has passed over these.
 */

/** The widest grid whose cells can still be touched on a phone. */
const WIDEST_UNZOOMED = 12;
/** A trace is sampled this often, in pixels, so that a quick one skips no cell. */
const TRACE_STEP = 6;
/** How far into a cell a trace must go, as a share of its width, so that cutting a corner adds nothing. */
const TRACE_MARGIN = 0.15;

/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and swallows the next tap as
 * the one that stops it. A cancelled move starts no fling.
 * @param {Event} event
 */
const preventFling = (event) => event.preventDefault();

export class Board {
  /** Cell numbers, the cursor last. @type {number[]} */
  selected = [];
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {Record<string, string[]>} */
  #tints = {};
  /** The digits on the keypad. */
  #keys = "";
  /** @type {{cells: number[], x: number, y: number} | null} */
  #trace = null;
  #play;
  #board;
  #handlers;
  #zoom = button(t("script-board-zoom-in"), () => this.#setZoom(!this.#board.matches(".zoomed")), { class: "zoom", hidden: "" });

  /**
   * @param {HTMLElement} play Holds the board, its key and its keypad.
   * @param {Handlers} handlers
   */
  constructor(play, handlers) {
    this.#play = play;
    this.#handlers = handlers;
    this.#board = one(play, ".board", HTMLElement);
    this.#board.addEventListener("pointerdown", (event) => this.#down(event));
    this.#board.addEventListener("pointermove", (event) => this.#moved(event));
    this.#board.addEventListener("pointerup", (event) => this.#up(event));
    this.#board.addEventListener("pointercancel", () => this.#endTrace());
    play.addEventListener("keydown", (event) => this.#key(event));
    const corner = play.querySelector(".beside");
    if (corner) corner.append(this.#zoom);
    else this.#board.after(this.#zoom);
  }

  /** @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    this.#puzzle = puzzle;
    this.selected = [];
    this.#tints = {};
    this.#zoom.hidden = puzzle.side <= WIDEST_UNZOOMED;
    this.#setZoom(false);
    this.setKeys(puzzle.digits);
  }

  /**
   * @param {string} digits
   * @param {boolean} doubles Whether a double tap counts twice, as it must to type 11.
   */
  setKeys(digits, doubles = false) {
    this.#keys = digits;
    const keys = [...digits].map((digit) => {
      const key = make("button", { type: "button" }, digit);
      key.addEventListener("click", ({ detail }) => (doubles || detail < 2) && this.#handlers.enter(digit));
      return key;
    });
    const erase = button(t("script-board-erase"), () => this.#handlers.erase(), { class: "erase" });
    const keypad = one(this.#play, ".keypad", HTMLElement);
    keypad.classList.toggle("long", keys.length > 9);
    keypad.replaceChildren(...keys, erase);
  }

  /** Whether a drag traces cells, for the `traced` handler, and does not scroll or select. */
  get tracing() {
    return this.#board.matches(".tracing");
  }

  set tracing(on) {
    this.#board.classList.toggle("tracing", on);
    if (on) this.#board.addEventListener("touchmove", preventFling, { passive: false });
    else this.#board.removeEventListener("touchmove", preventFling);
  }

  /** @param {number[]} cells */
  select(cells) {
    this.selected = cells;
    this.#paint();
  }

  /** @param {Picture} picture */
  show({ svg, legend }) {
    const { scrollLeft, scrollTop } = this.#board;
    this.#board.innerHTML = svg;
    const picture = one(this.#board, "svg", SVGSVGElement);
    // A step on a large grid is cropped, so the zoomed width comes from the picture.
    this.#board.style.setProperty("--width", String(picture.viewBox.baseVal.width));
    if (!this.#zoom.hidden) this.#board.append(...rulers(picture));
    this.#board.scrollTo(scrollLeft, scrollTop);
    one(this.#play, ".key", HTMLElement).innerHTML = legend;
    this.#paint();
  }

  /**
   * @param {Record<string, string[]>} tints Cell names, by class. These replace the last.
   * @param {boolean} follow Whether a zoomed board scrolls to the first of them.
   */
  setTints(tints, follow = true) {
    for (const name of Object.keys(this.#tints)) tint(this.#board, name, []);
    this.#tints = tints;
    this.#paint();
    if (follow) this.#centre(Object.values(tints).flat()[0]);
  }

  /** Scrolls so that the board is at the top of a screen that cannot show all of the page. */
  bringIntoView() {
    const board = this.#board.getBoundingClientRect();
    const keys = one(this.#play, ".controls, [data-do=hint]", HTMLElement).getBoundingClientRect();
    if (board.top < 0 || Math.max(board.bottom, keys.bottom) > innerHeight) this.#play.scrollIntoView();
  }

  /** Says what is in the cell at the cursor. */
  announce() {
    const cell = this.selected.at(-1);
    if (cell === undefined) return;
    const name = this.#puzzle?.cells[cell] ?? "";
    one(this.#play, ".spoken", HTMLElement).textContent = t("script-spoken-cell", { cell: name, contents: this.#handlers.describe(cell) });
  }

  /** @param {boolean} zoomed */
  #setZoom(zoomed) {
    this.#board.classList.toggle("zoomed", zoomed);
    this.#zoom.textContent = zoomed ? t("script-board-zoom-out") : t("script-board-zoom-in");
    this.#centre(this.#puzzle?.cells[this.selected.at(-1) ?? -1]);
  }

  /**
   * Scrolls a zoomed board, and not the page, to a cell.
   * @param {string | undefined} name
   */
  #centre(name) {
    const cell = this.#board.querySelector(`[data-cell="${name}"]`)?.getBoundingClientRect();
    const { x, y, width, height } = this.#board.getBoundingClientRect();
    if (cell) this.#board.scrollBy(cell.x - x - (width - cell.width) / 2, cell.y - y - (height - cell.height) / 2);
  }

  #paint() {
    const selected = [...this.selected, ...(this.#trace?.cells ?? [])].map((cell) => this.#puzzle?.cells[cell] ?? "");
    for (const [name, cells] of Object.entries({ ...this.#tints, selected })) tint(this.#board, name, cells);
  }

  /**
   * @param {number} cell
   * @param {boolean} extend
   * @param {PointerEvent} [event]
   */
  #select(cell, extend, event) {
    this.select([...(extend ? this.selected.filter((other) => other !== cell) : []), cell]);
    this.announce();
    this.#handlers.chose?.(cell, event);
  }

  /**
   * The number of the cell at a point of the screen, or -1.
   * @param {number} x
   * @param {number} y
   * @param {number} margin The share of a cell, at each edge, that does not count.
   */
  #cellAt(x, y, margin = 0) {
    const under = document.elementsFromPoint(x, y).find((element) => element.matches("[data-cell], .ruler"));
    if (!under) return -1;
    const { left, top, width, height } = under.getBoundingClientRect();
    const inside = [(x - left) / width, (y - top) / height].every((share) => share >= margin && share <= 1 - margin);
    return margin === 0 || inside ? (this.#puzzle?.cells.indexOf(under.getAttribute("data-cell") ?? "") ?? -1) : -1;
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} extend
   */
  #point(event, extend) {
    const cell = this.#cellAt(event.clientX, event.clientY);
    if (cell >= 0 && !(extend && cell === this.selected.at(-1))) this.#select(cell, extend, event);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { clientX: x, clientY: y } = event;
    if (this.tracing) {
      this.#board.setPointerCapture(event.pointerId);
      this.#trace = { cells: [this.#cellAt(x, y)].filter((cell) => cell >= 0), x, y };
      this.#paint();
    } else if (event.pointerType === "mouse") this.#point(event, event.shiftKey || event.ctrlKey || event.metaKey);
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const trace = this.#trace;
    if (trace) {
      const [across, down] = [event.clientX - trace.x, event.clientY - trace.y];
      const steps = Math.ceil(Math.hypot(across, down) / TRACE_STEP);
      for (let step = 1; step <= steps; step++) {
        const cell = this.#cellAt(trace.x + (across * step) / steps, trace.y + (down * step) / steps, TRACE_MARGIN);
        if (cell >= 0 && !trace.cells.includes(cell)) trace.cells.push(cell);
      }
      [trace.x, trace.y] = [event.clientX, event.clientY];
      this.#paint();
    } else if (!this.tracing && event.pointerType === "mouse" && event.buttons === 1) this.#point(event, true);
  }

  /**
   * A finger chooses on lifting, since it may have come down to scroll.
   * @param {PointerEvent} event
   */
  #up(event) {
    const cells = this.#endTrace();
    if (cells.length > 0) this.#handlers.traced?.(cells);
    else if (!this.tracing && event.pointerType !== "mouse") this.#point(event, false);
  }

  #endTrace() {
    const cells = this.#trace?.cells ?? [];
    this.#trace = null;
    this.#paint();
    return cells;
  }

  /**
   * Moves the cursor, wrapping at the edges and crossing a samurai's gaps.
   * @param {Puzzle} puzzle
   * @param {[number, number]} direction
   * @param {boolean} extend
   */
  #move({ cells, side }, [down, right], extend) {
    const from = this.selected.at(-1);
    if (from === undefined) return this.#select(0, false);
    let [row, column] = cells[from].slice(1).split("c").map(Number);
    let cell = -1;
    while (cell < 0) {
      row = ((row + down + side - 1) % side) + 1;
      column = ((column + right + side - 1) % side) + 1;
      cell = cells.indexOf(`r${row}c${column}`);
    }
    this.#select(cell, extend);
    this.#board.querySelector(`[data-cell="${cells[cell]}"]`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const key = keyOf(event, this.#keys);
    if (!this.#puzzle || !key) return;
    if (key.digit) this.#handlers.enter(key.digit, key);
    else if (key.erase) this.#handlers.erase();
    else if (key.direction) this.#move(this.#puzzle, key.direction, key.shiftKey);
    event.preventDefault();
  }
}

/**
 * Makes the `data-mode` buttons a set of which one is pressed.
 * @param {HTMLElement} play
 * @returns {() => string} The mode now chosen.
 */
export function modes(play) {
  const buttons = all(play, "[data-mode]");
  let chosen = buttons[0];
  const choose = (/** @type {HTMLElement} */ next) => {
    chosen = next;
    for (const other of buttons) other.setAttribute("aria-pressed", String(other === next));
  };
  for (const next of buttons) next.addEventListener("click", () => choose(next));
  one(play, ".board", HTMLElement).addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    const offered = buttons.filter((other) => !other.closest("[hidden]"));
    if (offered.length === 0) return;
    offered[(offered.indexOf(chosen) + 1) % offered.length].click();
    one(play, ".spoken", HTMLElement).textContent = t("script-spoken-mode", { mode: chosen.textContent ?? "" });
  });
  return () => chosen.dataset.mode ?? "";
}
