// The address of a frame: #figure:frame:reading:moves, without the parts at the end that are empty.

/**
 * @typedef {object} Spot
 * @property {number} frame From 1; 0 is the whole step.
 * @property {string} reading Empty for the page's own.
 * @property {number} moves How many steps have been applied.
 */

/**
 * @param {string} id The figure's.
 * @param {Spot} spot
 */
export function frameAddress(id, { frame, reading, moves }) {
  const parts = frame || reading || moves ? `:${frame}:${reading}:${moves || ""}` : "";
  return `#${encodeURIComponent(id)}${parts.replace(/:+$/, "")}`;
}

/**
 * The frame of this figure that the page's address names, if it names one.
 * @param {string} id
 * @returns {Spot | null}
 */
export function addressedFrame(id) {
  // Mail and chat programs often encode the colons.
  const [, figure, frame, reading = "", moves = 0] = /^#([^:]+):(\d+)(?::([^:]*)(?::(\d+))?)?$/.exec(location.hash.replace(/%3A/gi, ":")) ?? [];
  return figure === encodeURIComponent(id) ? { frame: Number(frame), reading, moves: Number(moves) } : null;
}
