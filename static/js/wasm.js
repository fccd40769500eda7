// The module's calling convention: one JSON request in, one JSON reply out.

/** @typedef {{memory: WebAssembly.Memory, reserve(length: number): number, respond(): number}} Exports */

/**
 * Throws if the module traps.
 * @param {WebAssembly.Instance} instance
 * @param {object} request
 * @returns {{ok?: any, error?: string}}
 */
export function call(instance, request) {
  const { memory, reserve, respond } = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  const input = reserve(bytes.length);
  new Uint8Array(memory.buffer, input, bytes.length).set(bytes);
  const output = respond();
  const length = new DataView(memory.buffer).getUint32(output, true);
  return JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, output + 4, length)));
}
