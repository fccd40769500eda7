// Hints that keep to what the reader has learnt in the course.

import { learntTechniques, lessonOf, techniquesUpTo } from "../../course/progress.js";
import { make } from "../../dom.js";
import { t, tNodes } from "../../words.js";
import { option } from "./tool.js";

/** @import {Place, Shown} from "../../types.js" */
/** @import {Bench} from "./tool.js" */

export class Hints {
  #bench;
  #limit = make("input", { type: "checkbox", id: "pm-limit" });
  /** Set while the reader has asked for a hint beyond the limit. */
  #anyway = false;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    if (!document.documentElement.dataset.course) return;
    bench.slots.settings.append(make("label", { class: "tick" }, this.#limit, t("script-tools-limit")));
    this.#limit.addEventListener("change", () => {
      bench.game.about.limited = this.#limit.checked;
      bench.keep();
      bench.close();
    });
  }

  opened() {
    const { limited, lesson } = this.#bench.game.about;
    this.#limit.checked = limited ?? Boolean(lesson);
  }

  /**
   * The step to hint at; or null, with the reason said.
   * @param {Place} place
   * @returns {Promise<Shown | null>}
   */
  async next(place) {
    const { engine, desk, game } = this.#bench;
    const { play } = game;
    const known = this.#limit.checked && !this.#anyway ? await this.#known() : undefined;
    this.#anyway = false;
    if (play !== this.#bench.game.play) return null;
    const { step, beyond, note } = await engine.ask("next", { ...place, known });
    if (!step) desk.say("", t("script-hint-none"));
    else if (beyond && !note) await this.#offerLesson(step);
    else return { ...step, note: note ?? undefined };
    return null;
  }

  /** A lesson's puzzle may also use all that leads up to that lesson. */
  async #known() {
    const { lesson } = this.#bench.game.about;
    const learnt = await learntTechniques();
    return learnt ? [...learnt, ...(lesson ? [lesson, ...(await techniquesUpTo(lesson))] : [])] : undefined;
  }

  /** @param {Shown} step */
  async #offerLesson(step) {
    const bench = this.#bench;
    const found = await lessonOf(step.technique);
    const lesson = found ? make("a", { href: found.url }, found.title) : bench.desk.link(step);
    const anyway = option(bench, t("script-tools-limit-anyway"), () => {
      this.#anyway = true;
      bench.desk.button("hint").focus({ preventScroll: true });
      return bench.help.hint();
    });
    anyway.className = "anyway";
    bench.desk.say("", anyway, ...tNodes("script-tools-limit-lesson", { lesson }));
  }
}
