// The committed module: current, small, and in agreement with the native build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ask, bytes } from "./engine.js";
import { SITE } from "./support.js";

/** @type {Record<string, string>} */
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'", "#x27": "'" };
const plain = (/** @type {string} */ html) => html.replace(/<[^>]*>/g, "").replace(/&([^;]+);/g, (_, name) => ENTITIES[name]);

/** Every example of the built site, as the native build wrote it. */
function* examples() {
  for (const file of readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"))) {
    for (const [html] of readFileSync(join(SITE, file), "utf8").matchAll(/<figure class="sudoku example.*?<\/figure>/gs)) {
      const part = (/** @type {RegExp} */ pattern) => html.match(pattern)?.slice(1).map(plain)[0];
      const data = (/** @type {string} */ name) => part(new RegExp(`data-${name}="([^"]*)"`));
      const notation = part(/<p class="notation">(.*?)<\/p>/s);
      const list = html.match(/<ol class="reasons">(.*?)<\/ol>/s)?.[1] ?? "";
      yield {
        file,
        place: { position: data("position") ?? "", variant: data("variant") },
        step: { technique: data("technique") ?? "", effects: data("effects"), chain: data("chain"), notation },
        reasons: list.split("</li>").slice(0, -1).map(plain),
        readings: [...html.matchAll(/data-reading="([^"]*)"/g)].map(([, id]) => id),
      };
    }
  }
}

test("the committed module is built from the present sources", () => {
  assert.doesNotThrow(() => execFileSync("../../.ci/build-wasm", ["--check"], { stdio: "pipe" }));
});

test("the module is at most 300 KB gzipped", (t) => {
  const size = gzipSync(bytes, { level: 9 }).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 300 * 1024);
});

test("the module gives the native step, and the last of its readings, on every example", (t) => {
  let count = 0;
  for (const { file, place, step, reasons, readings } of examples()) {
    const shown = ask("step", { ...place, step, frames: true });
    assert.deepEqual([shown?.effects, shown?.reasons], [step.effects, reasons], file);
    assert.equal(shown?.frames.length, reasons.length, file);
    for (const reading of readings.slice(-1)) assert.equal(ask("step", { ...place, step, reading })?.technique, reading, file);
    count++;
  }
  t.diagnostic(`${count} examples`);
  assert.ok(count > 0);
});
