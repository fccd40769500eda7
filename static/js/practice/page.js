// The practice page: deals one board after another, and keeps its buttons in step.

import { storageNotice } from "../course/notice.js";
import { recordBoard } from "../course/progress.js";
import { watch } from "../course/store.js";
import { Desk } from "../desk.js";
import { enable, make, one } from "../dom.js";
import { Engine, seed } from "../engine.js";
import { Marking } from "../marking.js";
import { t } from "../words.js";
import { loadBank } from "./bank.js";
import { Dealer } from "./dealer.js";
import { Round } from "./round.js";
import { courseRun, freeRun } from "./runs.js";

/** @import {Drill} from "./dealer.js" */
/** @import {Run} from "./runs.js" */

/**
 * The techniques in the menu.
 * @param {HTMLSelectElement} menu
 * @returns {Drill[]}
 */
function drillsIn(menu) {
  return [...menu.options].flatMap(({ value, text, dataset: { level, family, score }, index }) => {
    const bare = family === t("script-practice-bare-family");
    return level ? [{ technique: value, name: text, level, score: Number(score ?? index), bare }] : [];
  });
}

/** @param {HTMLElement} app */
function start(app) {
  const area = one(app, ".play", HTMLElement);
  const menu = one(app, "#pm-drill", HTMLSelectElement);
  const message = one(app, ".message", HTMLElement);
  const drills = drillsIn(menu);
  const engine = new Engine();
  const desk = new Desk(app);
  // No pattern applies on a board that needs brute force, so that bank is the last resort for decoys.
  const hardest = menu.dataset.hardest ? [{ technique: menu.dataset.hardest, score: Infinity }] : [];
  const dealer = new Dealer([...drills, ...hardest], { ask: (op, fields) => engine.ask(op, fields), load: loadBank, seed });
  const onward = make("a", { class: "button primary onward", hidden: "" });
  /** @type {Run | null} */
  let run = null;
  /** Null while a board is on its way, or if it did not come. @type {Round | null} */
  let round = null;
  let deals = 0;

  /** @param {(round: Round) => unknown} action */
  const playing = (action) => round && !round.over && action(round);
  const marking = new Marking(area, engine, desk, (sentence, clash) => round?.refuse(sentence, clash));

  function showState() {
    const open = round !== null && !round.over;
    const ending = open ? null : run?.ending?.();
    one(app, "#pm-progress", HTMLElement).replaceChildren(...(run?.status() ?? []));
    area.dataset.state = round ? (open ? "open" : "over") : ending?.last ? "ended" : "empty";
    for (const name of ["answer", "none", "hint"]) enable(desk.button(name), open);
    for (const name of ["none", "hint"]) desk.button(name).hidden = Boolean(ending);
    desk.button("answer").hidden = Boolean(ending || round?.drill.bare);
    desk.button("answer").classList.toggle("primary", open);
    desk.button("next").hidden = Boolean(ending?.last);
    desk.button("next").classList.toggle("primary", Boolean(round?.over) && !ending);
    onward.hidden = !ending;
    if (ending) Object.assign(onward, { href: ending.href, textContent: ending.label });
  }

  /**
   * Gives the run's last words, if its work is done, and returns whether it did.
   * @param {boolean} solved Whether a board's answer is on show, which those words then follow.
   */
  function sayEnding(solved) {
    const ending = run?.ending?.();
    if (!ending) return false;
    if (solved) message.append(make("p", {}, ending.text));
    else desk.say("", ending.text);
    // The button that was pressed has gone.
    onward.focus({ preventScroll: true });
    return true;
  }

  function chosenRun() {
    const { value, dataset } = menu.selectedOptions[0];
    const mixed = drills.filter(({ level }) => level === dataset.mix);
    return freeRun(value, dataset.mix ? mixed.map(({ technique }) => technique) : [value]);
  }

  async function deal() {
    const turn = ++deals;
    engine.cancel();
    // The last board goes first, so that it cannot stay under a new name if the next does not come.
    round?.leave();
    round = null;
    marking.close(null);
    one(area, ".board", HTMLElement).replaceChildren();
    one(area, ".key", HTMLElement).replaceChildren();
    desk.say("");
    showState();
    const lesson = run ? null : await courseRun(new URLSearchParams(location.search));
    if (turn !== deals) return;
    if (lesson) app.classList.add("in-course");
    const dealing = (run ??= lesson ?? chosenRun());
    showState();
    const next = dealing.next();
    if (!next) return sayEnding(false);
    const drill = drills.find(({ technique }) => technique === next.technique);
    // If the reader has moved on meanwhile, a failure is no longer news.
    const dealt = drill && (await dealer.deal(drill, next.decoy).catch((error) => (turn === deals ? Promise.reject(error) : null)));
    if (turn !== deals) return;
    if (!dealt) throw new Error(t("script-practice-no-board"));
    const fresh = new Round({ marking, desk, engine }, drill, dealt.puzzle, {
      tried: (right) => recordBoard(next.tally, { technique: drill.technique, present: dealt.present, right }),
      ended(outcome) {
        dealing.ended?.(outcome, dealt.present);
        showState();
        if (outcome === "left") return;
        if (!sayEnding(true) && dealing.ending && !dealt.present) message.append(make("p", {}, t("script-run-not-counted")));
        // The reasons take the keypad's room, so that they are read beside the board.
        message.append(...one(app, ".listing", HTMLElement).children);
      },
    });
    await fresh.begin();
    if (turn !== deals) return;
    round = fresh;
    area.classList.toggle("bare", drill.bare);
    round.ask();
    showState();
    // A reader who has not chosen a drill yet needs to see the menu.
    if (turn > 1 || location.search) bringIntoView();
  }

  function bringIntoView() {
    const fits = area.getBoundingClientRect().top >= 0 && desk.button("next").getBoundingClientRect().bottom <= innerHeight;
    if (!fits || one(area, ".board", HTMLElement).getBoundingClientRect().bottom > innerHeight) area.scrollIntoView();
  }

  desk.bind({
    next: deal,
    hint: () => playing((round) => round.hint()),
    none: () => playing((round) => round.none()),
    answer: () => playing((round) => round.submit()),
  });
  menu.addEventListener("change", () => {
    history.replaceState(null, "", `?technique=${menu.value}`);
    run = null;
    desk.run(deal);
  });

  const asked = new URLSearchParams(location.search).get("technique");
  const known = [...menu.options].some((option) => option.value === asked);
  menu.value = asked && known ? asked : drills[0].technique;
  if (asked && !known) {
    history.replaceState(null, "", location.pathname);
    app.prepend(make("p", { class: "notice" }, t("script-practice-no-such-drill")));
  }
  desk.button("none").before(onward);
  area.before(storageNotice());
  app.hidden = false;
  watch(showState);
  desk.run(deal);
}

const app = document.getElementById("pm-practice");
if (app) start(app);
