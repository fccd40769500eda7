// The solver page: loads a puzzle, and ties the game to the board and its buttons.

import { Board, modes } from "../board.js";
import { Desk } from "../desk.js";
import { all, enable, make, messageOf, one } from "../dom.js";
import { Cancelled, Engine, seed } from "../engine.js";
import { t } from "../words.js";
import { addressOf, placeIn, playIn } from "./address.js";
import { Game, playOf } from "./game.js";
import { Help } from "./help.js";
import { copyBlock, copyLink, saveSvg } from "./share.js";

/** @import {Play, Puzzle} from "../types.js" */

const app = one(document, "#pm-solver", HTMLElement);
const area = one(app, ".play", HTMLElement);
const setup = one(app, ".setup", HTMLDetailsElement);
const text = one(app, "[name=text]", HTMLTextAreaElement);
const variant = one(app, "[name=variant]", HTMLSelectElement);
const level = one(app, "[name=level]", HTMLSelectElement);
const problem = one(app, ".problem", HTMLElement);
const trust = one(app, "#pm-trust", HTMLInputElement);

// Two instances, so that the board answers at once while a long search runs.
const painter = new Engine();
const engine = new Engine();
const desk = new Desk(app);
const mode = modes(area);

/** @type {Help} */
let help;
/** Whether the reader is still entering the givens. */
let entering = false;

const board = new Board(area, {
  enter(digit, event) {
    const kind = event?.shiftKey ? "corner" : event?.altKey ? "centre" : mode();
    if (board.selected.length === 0) desk.say("", t("script-solver-choose-cell"));
    else if (kind === "corner" || kind === "centre") help.game.mark(board.selected, kind, digit);
    else help.game.write(board.selected, digit);
  },
  erase: () => help.game.erase(board.selected),
  describe: (cell) => help.game.describe(cell),
});

/** The technique whose page sent the reader here. */
const wanted = [...one(app, "datalist", HTMLDataListElement).options]
  .filter((option) => option.value === new URLSearchParams(location.search).get("technique"))
  .map((option) => ({ technique: option.value, name: option.text }))
  .at(0);

function refresh() {
  const { game } = help;
  const { play } = game;
  help.reset();
  board.announce();
  trust.checked = play.trusted;
  enable(desk.button("undo"), game.canUndo);
  enable(desk.button("redo"), game.canRedo);
  if (!entering) history.replaceState(null, "", addressOf(game.place, play));
  desk.run(async () => {
    const picture = await painter.ask("draw", game.played);
    if (play !== help.game.play || help.drawn) return;
    board.show(picture);
    if (!entering && !play.values.includes("")) await help.place();
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {{play?: Play | null, blank?: boolean}} options
 */
function begin(puzzle, { play, blank = false } = {}) {
  entering = blank;
  help = new Help(new Game(puzzle, play ?? playOf(puzzle, puzzle.marked), refresh), { engine, board, desk });
  board.setPuzzle(puzzle);
  desk.list();
  variant.value = puzzle.variant ?? "";
  setup.open = false;
  area.hidden = false;
  one(app, "#pm-entering", HTMLElement).hidden = !blank;
  for (const part of all(app, "#pm-study, #pm-help")) part.hidden = blank;
  refresh();
  one(area, ".board", HTMLElement).focus({ preventScroll: true });
  board.bringIntoView();
}

/**
 * Opens a puzzle. If that fails, the reason goes in the form and the current game stays.
 * @param {string} doing
 * @param {() => Promise<unknown>} task
 */
async function open(doing, task) {
  engine.cancel();
  const note = make("span", { class: "meta" }, doing);
  problem.replaceChildren(note);
  try {
    await task();
    problem.textContent = "";
  } catch (error) {
    if (error instanceof Cancelled) return note.remove();
    problem.textContent = messageOf(error);
    setup.open = true;
  }
}

/** @param {string} position */
async function load(position) {
  begin(await engine.ask("read", { position, variant: variant.value || undefined }));
  if (wanted) desk.run(() => help.seek(wanted));
}

/** The levels are the engine's, so the menu is empty until that has loaded. */
async function listLevels() {
  const { levels } = await painter.ask("about", {});
  if (level.length === 0) level.append(...levels.map((name) => make("option", {}, name)));
}

async function deal() {
  await listLevels();
  const asked = level.value;
  const dealt = await engine.ask("generate", { variant: variant.value || undefined, level: asked, seed: seed() });
  begin(dealt.puzzle);
  desk.say("", dealt.level === asked ? t("script-solver-made", { level: asked }) : t("script-solver-made-other", { asked, level: dealt.level }));
}

async function blank() {
  begin(await engine.ask("blank", { variant: variant.value || undefined }), { blank: true });
  desk.say("", t("script-solver-enter-givens"));
}

function follow() {
  const { hash } = location;
  const place = placeIn(hash);
  if (!place) return;
  text.value = place.position;
  variant.value = place.variant ?? "";
  desk.run(() =>
    open(t("script-solver-reading"), async () => {
      const puzzle = await engine.ask("read", place);
      const play = playIn(hash, puzzle);
      begin(puzzle, { play });
      if (play === null) desk.say("bad", t("script-solver-damaged-link"));
      else if (wanted && !play) desk.run(() => help.seek(wanted));
    }),
  );
}

desk.bind({
  deal: () => open(t("script-solver-making"), deal),
  blank: () => open("", blank),
  start: () => load(help.game.play.values.map((value) => value || ".").join("")),
  undo: () => help.game.undo(),
  redo: () => help.game.redo(),
  auto: async () => help.game.update({ centre: await painter.ask("candidates", help.game.played), trusted: true }),
  hint: () => help.hint(),
  check: () => help.check(),
  steps: () => help.steps(),
  scan: () => help.scan(),
  link: () => copyLink(help),
  svg: () => saveSvg(help),
  block: () => copyBlock(help),
});
trust.addEventListener("change", () => help.game.update({ trusted: trust.checked }));
one(app, "#pm-load", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  desk.run(() => open(t("script-solver-reading"), () => load(text.value)));
});
area.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  desk.button(key === "y" || event.shiftKey ? "redo" : "undo").click();
});
addEventListener("hashchange", follow);

if (wanted) one(setup, "summary", HTMLElement).textContent = t("script-solver-find", { technique: wanted.name });
app.hidden = false;
follow();
listLevels().catch((error) => (problem.textContent = messageOf(error)));
