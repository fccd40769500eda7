// The list of the reader's games.

import { button, make, one } from "../dom.js";
import { t } from "../words.js";
import * as store from "./store.js";
import { grids } from "./view.js";

/** @import {Saved} from "./store.js" */

const WHEN = new Intl.DateTimeFormat(document.documentElement.lang || undefined, { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

/** @param {Saved} saved */
function nameOf({ about, place }) {
  const grid = grids().get(place.variant ?? "") ?? "";
  if (about.lesson) return t("script-games-lesson", { grid });
  return about.level ? t("script-games-rated", { grid, level: about.level }) : grid;
}

/** @param {Saved} saved */
function stateOf({ about, play, updated }) {
  const when = WHEN.format(updated);
  if (about.draft) return t("script-games-draft", { when });
  return about.solved ? t("script-games-solved", { when }) : t("script-games-left", { count: play.values.filter((value) => !value).length, when });
}

export class Games {
  #list;
  #status;
  #page;

  /**
   * @param {HTMLElement} section
   * @param {{current(): string | undefined, resume(saved: Saved): unknown, removed(id: string): unknown}} page
   */
  constructor(section, page) {
    this.#list = one(section, "ul", HTMLElement);
    this.#status = one(section, "[role=status]", HTMLElement);
    this.#page = page;
  }

  show() {
    const games = store.list();
    this.#list.replaceChildren(...games.map((saved) => this.#row(saved)));
    if (!this.#status.querySelector("button")) this.#status.textContent = games.length > 0 ? "" : t("script-games-none");
  }

  /**
   * Brings one game's row up to date, without reading all the others.
   * @param {string} id
   */
  update(id) {
    const [row, saved] = [this.#list.querySelector(`[data-game="${CSS.escape(id)}"]`), store.load(id)];
    if (row && saved) row.replaceWith(this.#row(saved));
    else if (row || saved) this.show();
  }

  /** @param {Saved} saved */
  #row(saved) {
    const { id } = saved.about;
    const resume = button(nameOf(saved), () => this.#page.resume(store.load(id) ?? saved), id === this.#page.current() ? { "aria-current": "true" } : {});
    resume.append(" ", make("span", { class: "meta" }, stateOf(saved)));
    return make("li", { "data-game": id }, resume, button(t("script-games-remove"), () => this.#remove(store.load(id) ?? saved)));
  }

  /** @param {Saved} saved */
  #remove(saved) {
    store.remove(saved.about.id);
    const restore = button(t("script-games-restore"), () => {
      store.save(saved);
      restore.remove();
      this.show();
    });
    this.#status.replaceChildren(t("script-games-removed"), " ", restore);
    this.show();
    restore.focus({ preventScroll: true });
    this.#page.removed(saved.about.id);
  }
}
