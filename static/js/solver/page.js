// The solver page: opens a game, and ties the buttons, the keys and the address to it.

import { Desk } from "../desk.js";
import { button, make, messageOf, one } from "../dom.js";
import { Cancelled, Engine } from "../engine.js";
import { isInField } from "../keys.js";
import { t } from "../words.js";
import { addressIn, placeIn } from "./address.js";
import { Games } from "./games.js";
import { changedElsewhere, isBlank, revive } from "./keeper.js";
import { freshGame, Opener } from "./opener.js";
import { Rating } from "./rating.js";
import { copyBlock, copyLink, listOutlinks, saveSvg } from "./share.js";
import { listSteps, scan, seek } from "./steps.js";
import * as store from "./store.js";
import { Table } from "./table.js";
import { buildView, grids } from "./view.js";

/** @import {Game} from "./game.js" */
/** @import {Opened} from "./opener.js" */

/** A screen on which the tools can stay out. */
const ROOMY = "(min-width: 48rem) and (min-height: 38rem)";

const app = one(document, "#pm-solver", HTMLElement);
const area = buildView(app);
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
const rating = new Rating(one(app, ".rated", HTMLElement), desk.button("rate"));
const opener = new Opener(engine);
const games = new Games(one(app, ".games", HTMLElement), {
  current: () => (table.isOpen ? table.game.about.id : undefined),
  resume: (saved) => open(() => opener.resume(saved)),
  removed(id) {
    if (!table.isOpen) return;
    if (id === table.game.about.id) open(() => opener.blank(chosenVariant()), { push: false, quiet: true });
    // There may be room for it now.
    else table.keep();
  },
});
/** @type {Table} */
const table = new Table(area, { engine, painter, desk, branch: (place) => open(() => opener.place(place)), kept: (id) => games.update(id) });

const asked = (/** @type {string} */ name) => new URLSearchParams(location.search).get(name) || undefined;
const chosenVariant = () => variant.value || undefined;

/** The technique whose page sent the reader here. */
const wanted = [...(app.querySelector("datalist")?.options ?? [])]
  .filter((option) => option.value === asked("technique"))
  .map((option) => ({ technique: option.value, name: option.text }))
  .at(0);

/**
 * Opens a game. If that fails, the reason goes in the form and the game on the board stays.
 * @param {() => Promise<Opened>} task
 * @param {{doing?: string, push?: boolean, quiet?: boolean}} options If `quiet`, the page does not move.
 * @returns {Promise<unknown>} The error, if it failed.
 */
async function open(task, { doing = "", push = true, quiet = false } = {}) {
  let fault;
  await desk.run(async () => {
    engine.cancel();
    const note = make("span", { class: "meta" }, doing);
    problem.replaceChildren(note);
    try {
      const opened = await task();
      note.remove();
      await begin(opened, push, quiet);
    } catch (error) {
      if (error instanceof Cancelled) note.remove();
      else complain((fault = error));
    }
  });
  return fault;
}

/** @param {unknown} error */
function complain(error) {
  problem.textContent = messageOf(error);
  setup.open = true;
  problem.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Opened} opened
 * @param {boolean} push
 * @param {boolean} quiet
 */
async function begin({ game, note, faulty, found, continued }, push, quiet) {
  const leavesOne = table.isOpen && !isBlank(table.game) && game.about.id !== table.game.about.id;
  const drawn = table.open(game, push && leavesOne ? "push" : "replace");
  variant.value = game.puzzle.variant ?? "";
  desk.button("rate").hidden = Boolean(game.puzzle.variant);
  rating.keepFor(game.place);
  games.show();
  if (!quiet) {
    setup.open = Boolean(game.about.draft || wanted) && !game.about.corrects;
    one(area, ".board", HTMLElement).focus({ preventScroll: true });
    table.board.bringIntoView();
  }
  await drawn;
  if (game !== table.game || game.about.draft) return;
  if (note) desk.say(faulty ? "bad" : "", note);
  else if (found) desk.say("", t("script-solver-found"), " ", button(t("script-solver-again"), startAgain));
  else if (game.about.lesson && !game.about.solved) desk.say("", t("script-solver-lesson"));
  if (wanted && !faulty && !continued && !quiet) desk.run(() => seek(table.help, wanted));
}

function startAgain() {
  const { puzzle, about } = table.game;
  return open(async () => ({ game: freshGame(puzzle, { level: about.level, lesson: about.lesson }), note: t("script-solver-started-again") }));
}

/** Opens what the address holds; failing that, the last game or an empty grid. */
async function follow() {
  const { hash } = location;
  // This tab has been here before, and the game may have moved on since.
  const visited = history.state?.hash === hash ? store.load(history.state.game) : undefined;
  const kind = grids().has(asked("variant") ?? "none") ? asked("variant") : undefined;
  const last = () => opener.last({ variant: kind, technique: wanted?.technique });
  const addressed = async () => (visited ? { ...(await opener.resume(visited)), continued: true } : ((await opener.link(hash, asked("lesson"))) ?? last()));
  const fault = await open(addressed, { doing: t("script-solver-reading"), push: false, quiet: !table.isOpen && hash !== "" && !addressIn(hash) });
  if (!fault) return;
  const place = placeIn(hash);
  if (!table.isOpen) await open(() => opener.blank(grids().has(place?.variant ?? "") ? place?.variant : undefined), { push: false, quiet: true });
  text.value = place?.position ?? "";
  complain(fault);
}

/**
 * Leaves a draft for the game that it was made to become or to correct.
 * @param {Game} draft
 * @param {Promise<Opened>} opening
 */
async function leaveDraft(draft, opening) {
  const opened = await opening;
  if (draft !== table.game) return;
  store.remove(draft.about.id);
  await begin(opened, false, false);
}

async function start() {
  const { game, entering } = table;
  const position = (await entering?.draw(true))?.();
  if (position) await leaveDraft(game, opener.start(game, position));
}

function cancel() {
  const saved = store.load(table.game.about.corrects ?? "");
  return leaveDraft(table.game, saved ? opener.resume(saved) : opener.blank(chosenVariant()));
}

/** @param {HTMLElement} field */
function goToSetup(field) {
  setup.open = true;
  setup.scrollIntoView();
  field.focus({ preventScroll: true });
}

function load() {
  const read = async () => {
    const opened = await opener.paste(text.value, chosenVariant());
    text.value = "";
    return opened;
  };
  return open(read, { doing: t("script-solver-reading") });
}

/** The levels are the engine's, so the menu is empty until that has loaded. */
async function listLevels() {
  const { levels } = await painter.ask("about", {});
  if (level.length === 0) level.append(...levels.map((name) => make("option", {}, name)));
}

async function deal() {
  const kind = chosenVariant();
  await listLevels();
  return opener.deal(kind, level.value);
}

/** @param {() => unknown} task It needs the reader's own board in sight. */
const onOwnBoard = (task) => () => {
  if (table.help.drawn) table.close();
  return task();
};

desk.bind({
  deal: () => open(deal, { doing: t("script-solver-making") }),
  blank: () => open(() => opener.blank(chosenVariant())),
  correct: () => open(() => opener.correct(table.game)),
  again: startAgain,
  start,
  cancel,
  new: () => goToSetup(variant),
  paste: () => goToSetup(text),
  games: () => goToSetup(one(setup, "summary", HTMLElement)),
  tools: () => desk.button("tools").setAttribute("aria-expanded", String(area.classList.toggle("with-tools"))),
  undo: () => table.game.undo(),
  redo: () => table.game.redo(),
  auto: () => table.autoCandidates(),
  hint: () => table.help.hint(),
  back: () => table.help.walk(-1),
  forward: () => table.help.walk(1),
  close: () => (one(area, ".board", HTMLElement).focus({ preventScroll: true }), table.close()),
  check: onOwnBoard(() => table.help.check()),
  steps: onOwnBoard(() => listSteps(table.help)),
  scan: onOwnBoard(() => scan(table.help)),
  // It has a notice of its own, so the desk does not wait for it.
  rate: () => void rating.show(table.game.place),
  link: () => copyLink(table.help),
  svg: () => saveSvg(table.help),
  block: () => copyBlock(table.help),
});
one(app, ".share", HTMLElement).addEventListener("toggle", () => desk.run(() => listOutlinks(painter, table.game)));
trust.addEventListener("change", () => table.game.update({ trusted: trust.checked }));
variant.addEventListener("change", () => table.isOpen && isBlank(table.game) && open(() => opener.blank(chosenVariant()), { quiet: true }));
one(app, "#pm-load", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  load();
});

area.addEventListener("keydown", (event) => {
  if (!table.isOpen || isInField(event) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    desk.button(key === "y" || event.shiftKey ? "redo" : "undo").click();
  } else if (key === "escape") desk.button("close").click();
  else if (key === "h" && !event.repeat && !table.entering) desk.button("hint").click();
  else return;
  event.preventDefault();
});

document.addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.getData("text").trim();
  if (!pasted || isInField(event)) return;
  text.value = pasted;
  load();
});

// A link to a part of this page would put its own fragment in place of the game's.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  const target = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
});
addEventListener("popstate", () => (location.hash && !addressIn(location.hash) && table.isOpen ? table.keep() : follow()));

store.watch(() => {
  games.show();
  const saved = table.isOpen && changedElsewhere(table.game);
  if (!saved) return;
  const game = saved.place.position === table.game.place.position && revive(saved, table.game.puzzle);
  if (game) table.open(game, "mirror");
  else open(() => opener.resume(saved), { push: false, quiet: true });
});

if (wanted) one(setup, "summary", HTMLElement).textContent = t("script-solver-find", { technique: wanted.name });
if (matchMedia(ROOMY).matches) desk.button("tools").click();
// The page scrolls to the board itself.
history.scrollRestoration = "manual";
app.hidden = false;
games.show();
desk.run(follow);
listLevels().catch(complain);
