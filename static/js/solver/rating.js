// Rate: Sudoku Explainer's rating of the puzzle.

import { button, make, messageOf } from "../dom.js";
import { Cancelled, Engine } from "../engine.js";
import { t } from "../words.js";

/** @import {Place} from "../types.js" */

/** How long a rating may take, in milliseconds, before the reader is offered a way to stop it. */
const STOP_DELAY = 300;

export class Rating {
  /** Its own, so that a long search neither holds up a hint nor is cancelled by a move. */
  #engine = new Engine();
  #panel;
  #opener;
  /** The position that the panel is about. */
  #position = "";
  #running = false;

  /**
   * @param {HTMLElement} panel
   * @param {HTMLElement} opener The button that asks for a rating.
   */
  constructor(panel, opener) {
    this.#panel = panel;
    this.#opener = opener;
  }

  /** @param {Place} place */
  async show(place) {
    if (this.#running) return;
    this.#running = true;
    this.#position = place.position;
    const stop = button(t("script-rate-stop"), () => {
      this.#say(make("p", {}, t("script-rate-stopped")));
      this.#engine.cancel();
    });
    const timer = setTimeout(() => this.#say(make("p", {}, t("script-rate-working")), stop), STOP_DELAY);
    try {
      const { text, details } = await this.#engine.ask("rate", place);
      this.#say(make("p", {}, make("strong", {}, text)), details ? make("p", {}, details) : "");
    } catch (error) {
      if (!(error instanceof Cancelled)) this.#say(make("p", {}, messageOf(error)));
    }
    clearTimeout(timer);
    this.#running = false;
  }

  /** Drops the rating, found or not, unless it is this game's. @param {Place} place */
  keepFor(place) {
    if (place.position === this.#position && !place.variant) return;
    this.#engine.cancel();
    this.#panel.replaceChildren();
  }

  /** @param {(Node | string)[]} parts */
  #say(...parts) {
    if (this.#panel.contains(document.activeElement)) this.#opener.focus({ preventScroll: true });
    this.#panel.replaceChildren(...parts);
    // A reader who has gone back to the board is left there.
    if (document.activeElement === this.#opener) this.#panel.scrollIntoView({ block: "nearest" });
  }
}
