// Steps, Scan, and looking for one technique. They only show: none changes the reader's board.

import { all, button, make } from "../dom.js";
import { t, tNodes } from "../words.js";
import { sentences } from "./help.js";

/** @import {Brief} from "../types.js" */
/** @import {Help} from "./help.js" */

/**
 * A list from which a step is chosen to be drawn.
 * @param {Help} help
 * @param {Brief[]} steps
 * @param {(step: Brief, index: number) => string} label
 * @param {boolean} elsewhere Whether the steps are of other positions than the reader's.
 */
function choices(help, steps, label, elsewhere) {
  const list = make("ol", { class: "choices" });
  steps.forEach(({ technique, effects, position }, i) => {
    const choose = async () => {
      const shown = await help.engine.ask("step", { ...help.game.place, position, step: { technique, effects } });
      if (!shown) return;
      const at = (/** @type {number} */ index) => (steps[index] ? () => all(list, "button")[index].click() : undefined);
      const note = t("script-steps-shown", { number: i + 1, count: steps.length });
      help.reveal(shown, elsewhere ? { elsewhere, note, neighbours: { [-1]: at(i - 1), 1: at(i + 1) } } : {});
      for (const other of all(list, "[aria-current]")) other.removeAttribute("aria-current");
      choice.setAttribute("aria-current", "step");
      list.scrollTop = choice.offsetTop - list.clientHeight / 2;
      help.board.bringIntoView();
    };
    const choice = button(label(steps[i], i), () => help.desk.run(choose));
    const [first, ...rest] = effects.split(", ");
    choice.append(" ", make("span", { class: "meta" }, rest.length ? t("script-steps-effects", { first, count: rest.length }) : first));
    list.append(make("li", {}, choice));
  });
  help.listIsTemporary = !elsewhere;
  return list;
}

/** @param {Help} help */
export async function listSteps(help) {
  const { steps, score, level, crux, note } = await help.engine.ask("path", help.game.place);
  const label = (/** @type {Brief} */ { name: technique }, /** @type {number} */ i) =>
    i === crux ? t("script-steps-item-crux", { number: i + 1, technique }) : t("script-steps-item", { number: i + 1, technique });
  const list = choices(help, steps, label, true);
  const summary = make("p", {}, t("script-steps-summary", { level, score, count: steps.length }));
  if (crux !== null) {
    const step = make("a", { href: "#pm-solver" }, t("script-steps-crux-link", { number: crux + 1, technique: steps[crux].name }));
    summary.append(" ", ...tNodes("script-steps-crux", { step }));
    summary.querySelector("a")?.addEventListener("click", (event) => {
      event.preventDefault();
      all(list, "button")[crux].click();
    });
  }
  if (note) summary.append(" ", note);
  help.desk.say("", t("script-steps-prompt"));
  help.desk.list(summary, list);
  list.scrollIntoView({ block: "nearest" });
}

/** @param {Help} help */
export async function scan(help) {
  const place = await help.place();
  if (!place) return help.board.bringIntoView();
  const found = await help.engine.ask("scan", place);
  const list = choices(help, found, (step) => step.name, false);
  help.desk.say("", found.length ? t("script-scan-prompt") : t("script-scan-none"));
  help.desk.list(make("p", {}, t("script-scan-summary", { count: found.length })), list);
  list.scrollIntoView({ block: "nearest" });
}

/**
 * Finds a technique in the puzzle, solving forwards if it does not apply yet.
 * @param {Help} help
 * @param {{technique: string, name: string}} wanted
 */
export async function seek(help, wanted) {
  const place = await help.place();
  if (!place) return;
  const found = await help.engine.ask("seek", { ...place, technique: wanted.technique });
  if (!found) return help.desk.say("", ...tNodes("script-seek-absent", { technique: help.desk.link(wanted) }));
  const elsewhere = found.step.position !== place.position;
  help.reveal(found.step, { elsewhere, note: sentences(elsewhere && t("script-seek-moved"), found.needed ? t("script-seek-needed") : t("script-seek-not-needed")) });
}
