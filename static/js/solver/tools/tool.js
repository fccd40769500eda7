// How the tools plug into the solver page, and what they have in common.

import { button } from "../../dom.js";
import { t } from "../../words.js";

/** @import {Held} from "../../keys.js" */
/** @import {Marking, Picture, Place, Shown} from "../../types.js" */
/** @import {Board} from "../../board.js" */
/** @import {Desk} from "../../desk.js" */
/** @import {Engine} from "../../engine.js" */
/** @import {Game} from "../game.js" */
/** @import {Help} from "../help.js" */

/**
 * What the page gives the tools. `game` and `help` change with each game and are not there until
 * `opened`, so read them when they are needed.
 * @typedef {object} Bench
 * @property {Game} game `game.update({notes})` is one move, stored and undoable. `game.about.lesson` is its lesson.
 * @property {Help} help `help.place()` is the reader's position, and `help.reveal(step)` draws a step to apply.
 * @property {Board} board
 * @property {Desk} desk
 * @property {Engine} engine For searches. Each move cancels them.
 * @property {Engine} painter For quick requests, which are never cancelled.
 * @property {{buttons: HTMLElement, options: HTMLElement, settings: HTMLElement}} slots A row for up to six
 *   buttons and a row for the options of the tool in use, both on the board's screen; and a place below it.
 * @property {() => unknown} redraw Draws the reader's board again.
 * @property {() => unknown} keep Stores the game, after a change that is no move.
 * @property {() => unknown} close Puts away any hint and message, then redraws.
 */

/**
 * What the page asks of the tools. None is called while a puzzle is being entered.
 * @typedef {object} Hooks
 * @property {() => void} [opened] Another game is on the board. `changed` follows.
 * @property {() => void} [changed] After a move, Undo or Redo, once the message is cleared.
 * @property {(digit: string, held?: Held) => boolean} [enter] True if a tool took the digit.
 * @property {() => boolean} [erase] True if a tool took the key.
 * @property {(cell: number, event?: PointerEvent) => void} [chose] The cursor has moved here.
 * @property {() => Promise<Picture>} [draw] The reader's board, in place of the plain one.
 * @property {(place: Place) => Promise<Shown | null>} [next] The step to hint at; or null, with the reason said.
 */

/**
 * A tool that takes over the keypad.
 * @typedef {object} Tool
 * @property {HTMLElement[]} options Its row of buttons.
 * @property {(digit: string) => unknown} enter
 * @property {() => unknown} erase
 * @property {() => string} [prompt] What to do with it.
 * @property {() => unknown} [taken] The reader has just picked it up.
 * @property {(cell: number, event?: PointerEvent) => unknown} [chose]
 * @property {(marking: Marking) => Promise<Picture | null>} [draw] A board of its own, if it has one.
 */

/**
 * A button whose action may be slow or fail, and which does nothing while it is dimmed.
 * @param {Bench} bench
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
export function option({ desk }, label, action, attributes = {}) {
  const element = button(label, () => element.ariaDisabled === "true" || desk.run(action), attributes);
  return element;
}

/**
 * The selected cells, with the cursor last. If there is none, the reader is told.
 * @param {Bench} bench
 */
export function chosenCells({ board, desk }) {
  if (board.selected.length === 0) desk.say("", t("script-solver-choose-cell"));
  return board.selected;
}
