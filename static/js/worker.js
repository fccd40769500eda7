// Runs the WebAssembly engine off the page's thread.

import * as site from "./engine-messages.js";
import { call } from "./wasm.js";

async function load() {
  const response = await fetch(new URL("../engine.wasm", import.meta.url));
  // Not every static host sends the media type that streaming compilation demands.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  call(instance, { op: "messages", source: site.default, language: site.language, fallback: site.fallback });
  call(instance, { op: "settings", ...site.settings });
  return instance;
}

const loading = load().catch(() => null);

addEventListener("message", async ({ data: { id, request } }) => {
  const instance = await loading;
  if (!instance) return postMessage({ id, broken: "load" });
  try {
    postMessage({ id, ...call(instance, request) });
  } catch {
    postMessage({ id, broken: "trap" });
  }
});
