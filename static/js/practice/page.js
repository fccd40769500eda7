// The practice page: deals a board, takes the reader's answer and has the engine judge it.

import { Board, modes } from "../board.js";
import { Desk } from "../desk.js";
import { enable, make, one } from "../dom.js";
import { Engine, seed } from "../engine.js";
import { proof } from "../proof.js";
import { t, tNodes } from "../words.js";
import { anyOf, draw } from "./bank.js";
import { record, tallyOf } from "./progress.js";

/** @import {Answer, Puzzle, Shown} from "../types.js" */

/**
 * @typedef {object} Round
 * @property {string} drill
 * @property {{technique: string, name: string}} wanted
 * @property {Puzzle} puzzle
 * @property {Answer} answer
 * @property {number} hints
 * @property {boolean} missed
 * @property {boolean} over
 */

/** How often a mixed drill deals a board from another technique's bank. */
const DECOYS = 0.35;

/** @param {HTMLElement} app */
function start(app) {
  const area = one(app, ".play", HTMLElement);
  const drill = one(app, "#pm-drill", HTMLSelectElement);
  const techniques = [...drill.options].filter((option) => option.dataset.level);
  const engine = new Engine();
  const desk = new Desk(app);
  const mode = modes(area);
  /** @type {Round} */
  let round;
  let deals = 0;

  const board = new Board(area, {
    enter: (digit, event) => desk.run(() => toggle(digit, event?.shiftKey || mode() === "place")),
    erase: () => desk.run(() => answerWith((kept) => kept.filter((name) => !chosen().some((cell) => name.startsWith(`${cell}=`))))),
    describe(cell) {
      const { values, candidates, cells } = round.puzzle;
      const say = (/** @type {string} */ digit) => {
        const name = `${cells[cell]}=${digit}`;
        if (round.answer.eliminations.includes(name)) return t("script-spoken-removed", { digit });
        return round.answer.placements.includes(name) ? t("script-spoken-placed", { digit }) : digit;
      };
      return values[cell] || t("script-spoken-candidates", { candidates: [...candidates[cell]].map(say).join(", ") });
    },
  });

  const chosen = () => board.selected.map((cell) => round.puzzle.cells[cell]);
  const place = () => ({ position: round.puzzle.position, variant: round.puzzle.variant });
  const mixed = () => drill.selectedOptions[0].dataset.mix;

  function task() {
    const technique = desk.link(round.wanted);
    return mixed() ? tNodes("script-practice-task-mixed", { technique }) : tNodes("script-practice-task", { technique });
  }

  /** @param {(candidates: string[], kind: keyof Answer) => string[]} change */
  async function answerWith(change) {
    if (round.over) return;
    const { eliminations, placements } = round.answer;
    round.answer = { eliminations: change(eliminations, "eliminations"), placements: change(placements, "placements") };
    board.announce();
    board.show(await engine.ask("draw", { ...place(), answer: round.answer }));
  }

  /**
   * @param {string} digit
   * @param {boolean} placing
   */
  async function toggle(digit, placing) {
    if (round.over) return;
    const { cells, candidates } = round.puzzle;
    const names = board.selected.filter((cell) => candidates[cell].includes(digit)).map((cell) => `${cells[cell]}=${digit}`);
    if (names.length === 0) return desk.say("", ...task(), " ", t("script-practice-no-candidate", { digit }));
    const target = placing ? "placements" : "eliminations";
    const add = !names.every((name) => round.answer[target].includes(name));
    await answerWith((kept, kind) => [...kept.filter((name) => !names.includes(name)), ...(add && kind === target ? names : [])]);
  }

  function showState() {
    const { tried, right } = tallyOf(round.drill);
    one(app, "#pm-progress", HTMLElement).textContent = tried ? t("script-practice-tally", { right, tried }) : "";
    for (const name of ["answer", "none", "hint"]) enable(desk.button(name), !round.over);
    desk.button("answer").classList.toggle("primary", !round.over);
    desk.button("next").classList.toggle("primary", round.over);
    desk.button("none").hidden = !mixed();
  }

  async function deal() {
    const turn = ++deals;
    engine.cancel();
    const pool = mixed() ? techniques.filter((option) => option.dataset.level === mixed()) : [drill.selectedOptions[0]];
    const { value: technique, text: name, dataset } = anyOf(pool);
    const source = mixed() && Math.random() < DECOYS ? anyOf(techniques).value : technique;
    const puzzle = await engine.ask("deal", { position: await draw(source), seed: seed() });
    const picture = await engine.ask("draw", { position: puzzle.position, variant: puzzle.variant });
    if (turn !== deals) return;
    const answer = { eliminations: [], placements: [] };
    round = { drill: drill.value, wanted: { technique, name }, puzzle, answer, hints: 0, missed: false, over: false };
    board.setPuzzle(puzzle);
    board.show(picture);
    const places = dataset.family === t("script-practice-placing-family");
    one(area, `[data-mode=${places ? "place" : "remove"}]`, HTMLElement).click();
    desk.list();
    desk.say("", ...task());
    showState();
    // A reader who has not chosen a drill yet needs to see the menu.
    if (turn > 1 || asked) board.bringIntoView();
  }

  /**
   * @param {Shown | null} step
   * @param {boolean} unaided
   */
  function finish(step, unaided) {
    if (round.over) return;
    round.over = true;
    record(round.drill, unaided);
    board.selected = [];
    board.setTints({});
    if (step) board.show(step);
    desk.list(...(step ? proof(step) : []));
    showState();
  }

  /** @param {Answer} answer Empty for "none here". */
  async function judge(answer) {
    const judged = round;
    const { verdict, text, step } = await engine.ask("judge", { ...place(), technique: round.wanted.technique, answer });
    if (judged !== round) return;
    desk.say(verdict === "right" ? "good" : "bad", make("strong", {}, t("script-practice-verdict", { verdict })), ` ${text}`);
    if (verdict === "right") finish(step, !round.missed && round.hints === 0);
    else round.missed = true;
  }

  async function hint() {
    const hinted = round;
    const step = await engine.ask("step", { ...place(), step: { technique: round.wanted.technique } });
    if (hinted !== round) return;
    const stage = step?.stages[round.hints++];
    if (stage) {
      board.setTints({ hinted: stage.cells });
      return desk.say("", ...tNodes("script-practice-hint", { technique: desk.link(round.wanted), hint: stage.text }));
    }
    desk.say("", step ? t("script-practice-answer", { effects: step.effects }) : t("script-practice-none", { technique: round.wanted.name }));
    finish(step, false);
  }

  desk.bind({
    next: deal,
    hint,
    none: () => judge({ eliminations: [], placements: [] }),
    answer() {
      if (Object.values(round.answer).flat().length > 0) return judge(round.answer);
      desk.say("", ...task(), " ", t("script-practice-no-answer"));
    },
  });
  drill.addEventListener("change", () => {
    history.replaceState(null, "", `?technique=${drill.value}`);
    desk.run(deal);
  });

  const asked = new URLSearchParams(location.search).get("technique");
  drill.value = ([...drill.options].find((option) => option.value === asked) ?? techniques[0]).value;
  for (const name of ["answer", "none", "hint"]) enable(desk.button(name), false);
  app.hidden = false;
  desk.run(deal);
}

const app = document.getElementById("pm-practice");
if (app) start(app);
