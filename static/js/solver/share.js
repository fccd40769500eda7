// Taking a position away: as a link, an SVG file, or a block for a page.

import { make, one } from "../dom.js";
import { t } from "../words.js";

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
 * The text is shown as well, since a browser may refuse the clipboard.
 * @param {Help} help
 * @param {string} text
 */
async function copy(help, text) {
  const shown = one(document, ".exported", HTMLElement);
  shown.hidden = false;
  shown.textContent = text;
  try {
    await navigator.clipboard.writeText(text);
    help.desk.say("good", t("script-solver-copied"));
  } catch {
    help.desk.say("", t("script-solver-not-copied"));
  }
}

/** @param {Help} help */
export function copyLink(help) {
  return copy(help, location.href);
}

/** @param {Help} help */
export async function copyBlock(help) {
  const { block } = await exported(help);
  if (block) await copy(help, block);
  else await help.place();
}

/** @param {Help} help */
export async function saveSvg(help) {
  const href = URL.createObjectURL(new Blob([(await exported(help)).svg], { type: "image/svg+xml" }));
  make("a", { href, download: `${help.drawn?.technique ?? "sudoku"}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
