// Runs the WebAssembly engine off the page's thread: one JSON request in, one JSON reply out.

/** @typedef {{memory: WebAssembly.Memory, reserve(length: number): number, respond(): number}} Exports */

async function load() {
  const response = await fetch(new URL("../engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Not every static host sends the media type that streaming compilation demands.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}

const loading = load();

addEventListener("message", async ({ data: { id, request } }) => {
  const engine = await loading.catch(() => null);
  if (!engine) return postMessage({ id, broken: "The solver could not be loaded. Check your connection and try again." });
  try {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    const input = engine.reserve(bytes.length);
    new Uint8Array(engine.memory.buffer, input, bytes.length).set(bytes);
    const output = engine.respond();
    const length = new DataView(engine.memory.buffer).getUint32(output, true);
    const reply = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, output + 4, length));
    postMessage({ id, ...JSON.parse(reply) });
  } catch {
    postMessage({ id, broken: "The solver failed on this position. Nothing on your board is lost." });
  }
});
