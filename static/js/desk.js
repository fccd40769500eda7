// The buttons and messages beside a board, shared by the solver and practice pages.

import { linkCellNames } from "./cell-names.js";
import { make, messageOf, one } from "./dom.js";
import { Cancelled } from "./engine.js";
import { t } from "./words.js";

/** How long a task may run, in milliseconds, before the reader is told to wait. */
const WAIT_NOTICE_DELAY = 400;

export class Desk {
  #app;
  #message;
  #listing;
  #running = 0;

  /** @param {HTMLElement} app */
  constructor(app) {
    this.#app = app;
    this.#message = one(app, ".message", HTMLElement);
    this.#listing = one(app, ".listing", HTMLElement);
  }

  /** @param {string} name */
  button(name) {
    return one(this.#app, `[data-do="${name}"]`, HTMLButtonElement);
  }

  /** @param {Record<string, () => unknown>} actions By their buttons' `data-do`. */
  bind(actions) {
    for (const [name, action] of Object.entries(actions)) {
      const button = this.button(name);
      button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || this.run(action));
    }
  }

  /**
   * Runs a task, and reports it if it is slow or fails.
   * @param {() => unknown} task
   */
  async run(task) {
    const waiting = make("p", {}, t("script-working"));
    const timer = setTimeout(() => this.#message.append(waiting), WAIT_NOTICE_DELAY);
    this.#app.setAttribute("data-running", String(++this.#running));
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Cancelled)) this.say("bad", messageOf(error));
    }
    clearTimeout(timer);
    waiting.remove();
    this.#app.setAttribute("data-running", String(--this.#running));
  }

  /**
   * @param {"" | "good" | "bad"} tone
   * @param {(Node | string)[]} parts None clears the message.
   */
  say(tone, ...parts) {
    this.#message.className = `message ${tone}`;
    this.#message.replaceChildren(...parts);
    linkCellNames(this.#message);
  }

  /** @param {Node[]} parts What goes below the buttons: a list, or a proof. */
  list(...parts) {
    this.#listing.replaceChildren(...parts);
  }

  /**
   * A technique's name, linked to its page if the site has one.
   * @param {{technique: string, name: string}} step
   */
  link({ technique, name }) {
    const href = this.#app.querySelector(`option[value="${CSS.escape(technique)}"]`)?.getAttribute("data-url");
    return href ? make("a", { href }, name) : name;
  }
}
