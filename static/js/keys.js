// What a key means on a board.

/** @typedef {{shiftKey: boolean, altKey: boolean}} Held */
/** @typedef {Held & {digit?: string, erase?: boolean, direction?: [number, number]}} Key With none of the last three, it is swallowed. */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Event} event */
export function isInField({ target }) {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
}

/**
 * @param {KeyboardEvent} event
 * @param {string} digits
 * @returns {Key | null} Null if the key is not the board's.
 */
export function keyOf(event, digits) {
  if (event.metaKey || event.ctrlKey || isInField(event)) return null;
  const { key, code, altKey } = event;
  // Shift and Alt change the character that a key types, but not its code.
  const [, row, number] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const moves = row === "Numpad" && key !== number;
  // With Num Lock on, only Shift makes the keypad move, and Windows then reports no Shift.
  const shifted = moves && event.getModifierState("NumLock");
  const held = { shiftKey: event.shiftKey || shifted, altKey };
  const digit = number && (!moves || shifted) ? number : altKey ? code.replace("Key", "") : key.toUpperCase();
  if (digit.length === 1 && digits.includes(digit)) return event.repeat ? held : { ...held, digit };
  if (key === "Backspace" || key === "Delete") return event.repeat ? held : { ...held, erase: true };
  return key in ARROWS && !altKey ? { ...held, direction: ARROWS[key] } : null;
}
