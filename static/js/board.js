// A board that the reader works on. The engine draws it; this adds selection and the keys.

import { all, button, one, tint } from "./dom.js";
import { t } from "./words.js";

/** @import {Picture, Puzzle} from "./types.js" */

/**
 * @typedef {object} Handlers
 * @property {(digit: string, event?: KeyboardEvent) => void} enter
 * @property {() => void} erase
 * @property {(cell: number) => string} describe What a screen reader says of a cell's contents.
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** The widest grid whose cells can still be touched on a phone. */
const WIDEST_UNZOOMED = 12;

export class Board {
  /** Cell numbers, the cursor last. @type {number[]} */
  selected = [];
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {Record<string, string[]>} */
  #tints = {};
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
    // A finger chooses on lifting, since it may have come down to scroll.
    this.#board.addEventListener("pointerup", (event) => event.pointerType === "mouse" || this.#point(event, false));
    this.#board.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse") this.#point(event, event.shiftKey || event.ctrlKey || event.metaKey);
    });
    this.#board.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1) this.#point(event, true);
    });
    play.addEventListener("keydown", (event) => this.#key(event));
    this.#board.after(this.#zoom);
  }

  /** @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    this.#puzzle = puzzle;
    this.selected = [];
    this.#tints = {};
    this.#zoom.hidden = puzzle.side <= WIDEST_UNZOOMED;
    this.#setZoom(false);
    const keys = [...puzzle.digits].map((digit) => button(digit, () => this.#handlers.enter(digit)));
    const erase = button(t("script-board-erase"), () => this.#handlers.erase(), { class: "erase" });
    const keypad = one(this.#play, ".keypad", HTMLElement);
    keypad.classList.toggle("long", keys.length > 9);
    keypad.replaceChildren(...keys, erase);
  }

  /** @param {Picture} picture */
  show({ svg, legend }) {
    const { scrollLeft, scrollTop } = this.#board;
    this.#board.innerHTML = svg;
    // A step on a large grid is cropped, so the zoomed width comes from the picture.
    this.#board.style.setProperty("--width", String(one(this.#board, "svg", SVGSVGElement).viewBox.baseVal.width));
    this.#board.scrollTo(scrollLeft, scrollTop);
    one(this.#play, ".key", HTMLElement).innerHTML = legend;
    this.#paint();
  }

  /** @param {Record<string, string[]>} tints Cell names, by class. These replace the last. */
  setTints(tints) {
    for (const name of Object.keys(this.#tints)) tint(this.#board, name, []);
    this.#tints = tints;
    this.#paint();
    this.#centre(Object.values(tints).flat()[0]);
  }

  /** Scrolls so that the board is at the top of a screen that cannot show all of the page. */
  bringIntoView() {
    const board = this.#board.getBoundingClientRect();
    const keys = one(this.#play, "[data-do=hint]", HTMLElement).getBoundingClientRect();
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
    const selected = this.selected.map((cell) => this.#puzzle?.cells[cell] ?? "");
    for (const [name, cells] of Object.entries({ ...this.#tints, selected })) tint(this.#board, name, cells);
  }

  /**
   * @param {number} cell
   * @param {boolean} extend
   */
  #select(cell, extend) {
    this.selected = [...(extend ? this.selected.filter((other) => other !== cell) : []), cell];
    this.#paint();
    this.announce();
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} extend
   */
  #point({ clientX, clientY }, extend) {
    const under = document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute("data-cell"));
    const cell = this.#puzzle?.cells.indexOf(under?.getAttribute("data-cell") ?? "") ?? -1;
    if (cell >= 0) this.#select(cell, extend);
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
    const puzzle = this.#puzzle;
    if (!puzzle || event.metaKey || event.ctrlKey) return;
    // Shift and Alt change the character that a key types, but not its code.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? (event.altKey ? event.code.replace("Key", "") : event.key.toUpperCase());
    if (digit.length === 1 && puzzle.digits.includes(digit)) this.#handlers.enter(digit, event);
    else if (["Backspace", "Delete"].includes(event.key)) this.#handlers.erase();
    else if (event.key in ARROWS && !event.altKey) this.#move(puzzle, ARROWS[event.key], event.shiftKey);
    else return;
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
    choose(buttons[(buttons.indexOf(chosen) + 1) % buttons.length]);
    one(play, ".spoken", HTMLElement).textContent = t("script-spoken-mode", { mode: chosen.textContent ?? "" });
  });
  return () => chosen.dataset.mode ?? "";
}
