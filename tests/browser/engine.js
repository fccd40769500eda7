// The built site's WebAssembly module, run in Node without a browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call } from "../../static/js/wasm.js";
import { SITE } from "./support.js";

/** @import {Requests} from "../../static/js/types.js" */

export const bytes = readFileSync(join(SITE, "engine.wasm"));
const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes));
const site = await import(`data:text/javascript,${encodeURIComponent(readFileSync(join(SITE, "js/engine-messages.js"), "utf8"))}`);
call(instance, { op: "messages", source: site.default, language: site.language });

/**
 * @template {keyof Requests} Op
 * @param {Op} op
 * @param {Requests[Op][0]} fields
 * @returns {Requests[Op][1]}
 */
export function ask(op, fields) {
  const { ok, error } = call(instance, { ...fields, op });
  if (error) throw new Error(error);
  return ok;
}
