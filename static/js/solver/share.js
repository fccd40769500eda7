// Taking a position away: as a link, an SVG file, a block for a page, or to another program.

import { make, one } from "../dom.js";
import { t } from "../words.js";
import { hashOf } from "./keeper.js";

/** @import {Engine} from "../engine.js" */
/** @import {Game} from "./game.js" */
/** @import {Help} from "./help.js" */

/** @param {Help} help */
async function exported(help) {
  const step = help.drawn;
  if (step) {
    const { position, technique, effects, notation } = step;
    return help.engine.ask("export", { ...help.game.place, position, step: { technique, effects, notation } });
  }
  return help.engine.ask("export", help.game.played);
}

/**
 * @param {string} text
 * @param {string} outcome
 */
function show(text, outcome) {
  const shown = one(document, ".exported", HTMLElement);
  shown.hidden = !text;
  shown.textContent = text;
  one(document, ".copied", HTMLElement).textContent = outcome;
}

/** Takes down what was copied, since the board has moved on. */
export const clearCopy = () => show("", "");

/**
 * The text is shown as well, since a browser may refuse the clipboard.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    show(text, t("script-solver-copied"));
  } catch {
    show(text, t("script-solver-not-copied"));
  }
}

/** @param {Help} help */
export function copyLink(help) {
  return copy(location.origin + location.pathname + hashOf(help.game));
}

/** Counts listings, so that a late one is dropped. */
let listings = 0;

/**
 * Lists the links that open the board in other programs, if they are in sight.
 * @param {Engine} engine
 * @param {Game} game
 */
export async function listOutlinks(engine, game) {
  const [list, listing] = [one(document, ".outlinks", HTMLElement), ++listings];
  list.replaceChildren();
  if (game.about.draft || !list.closest("details")?.open) return;
  const { links, mistaken } = await engine.ask("links", game.played);
  if (listing !== listings || links.length === 0) return;
  const items = links.map(({ program, url }) => make("li", {}, make("a", { href: url, target: "_blank", rel: "noreferrer" }, t("script-solver-open-in", { program }))));
  list.append(make("ul", {}, ...items));
  if (mistaken) list.append(make("p", { class: "meta" }, t("script-solver-open-mistaken")));
}

/** @param {Help} help */
export async function copyBlock(help) {
  const { block } = await exported(help);
  if (block) return copy(block);
  await help.place();
  help.board.bringIntoView();
}

/** @param {Help} help */
export async function saveSvg(help) {
  const href = URL.createObjectURL(new Blob([(await exported(help)).svg], { type: "image/svg+xml" }));
  make("a", { href, download: `${help.drawn?.technique ?? "sudoku"}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
