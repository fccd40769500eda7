// Runs the WebAssembly engine off the page's thread.

import { call } from "./wasm.js";

async function load() {
  const response = await fetch(new URL("../engine.wasm", import.meta.url));
  // Not every static host sends the media type that streaming compilation demands.
  return (await WebAssembly.instantiate(await response.arrayBuffer())).instance;
}

const loading = load().catch(() => null);

addEventListener("message", async ({ data: { id, request } }) => {
  const instance = await loading;
  if (!instance) return postMessage({ id, broken: "The solver could not be loaded. Check your connection and try again." });
  try {
    postMessage({ id, ...call(instance, request) });
  } catch {
    postMessage({ id, broken: "The solver failed on this position. Nothing on your board is lost." });
  }
});
