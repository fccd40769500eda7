// Loads a module when it is first needed, in a way that can be tried again.

import { root } from "./dom.js";
import { t } from "./words.js";

/** @type {Map<string, any>} */
const loaded = new Map();

/** @param {string} path From `js/`. */
export async function load(path) {
  if (loaded.has(path)) return loaded.get(path);
  const url = `${root}js/${path}`;
  // A browser never repeats an import that has failed, so a fetch tries the connection first.
  const reached = await fetch(url).then(({ ok }) => ok, () => false);
  if (!reached) throw new Error(t("script-load-failed"));
  const module = await import(url).catch(() => Promise.reject(new Error(t("script-load-cut-short"))));
  loaded.set(path, module);
  return module;
}
