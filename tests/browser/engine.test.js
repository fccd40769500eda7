// The committed module: current, small, and in agreement with the native build.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ask, bytes } from "./engine.js";
import { htmlOf, PAGES, SITE } from "./support.js";

/** @type {Record<string, string>} */
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'", "#x27": "'" };
const plain = (/** @type {string} */ html) => html.replace(/<[^>]*>/g, "").replace(/&([^;]+);/g, (_, name) => ENTITIES[name]);

/** Every example of the built site, as the native build wrote it. */
function* examples() {
  for (const file of PAGES) {
    for (const [html] of htmlOf(file).matchAll(/<figure class="sudoku example.*?<\/figure>/gs)) {
      const part = (/** @type {RegExp} */ pattern) => html.match(pattern)?.slice(1).map(plain)[0];
      const data = (/** @type {string} */ name) => part(new RegExp(`data-${name}="([^"]*)"`));
      const notation = part(/<p class="notation">(.*?)<\/p>/s);
      const list = html.match(/<ol class="reasons">(.*?)<\/ol>/s)?.[1] ?? "";
      yield {
        file,
        place: { position: data("position") ?? "", variant: data("variant") },
        step: { technique: data("technique") ?? "", effects: data("effects"), chain: data("chain"), notation },
        reasons: list.split("</li>").slice(0, -1).map(plain),
        // Its author has hidden the explanation.
        isBare: /^<figure class="[^"]* bare/.test(html),
        readings: [...html.matchAll(/data-reading="([^"]*)"/g)].map(([, id]) => id),
      };
    }
  }
}

/**
 * @param {string} checkout
 * @param {string} option
 */
const buildWasm = (checkout, option) => spawnSync(join(checkout, ".ci/build-wasm"), [option], { encoding: "utf8" });

test("the committed module is built from the present sources", () => {
  const { status, stderr } = buildWasm("../..", "--check");
  assert.equal(status, 0, stderr);
  assert.equal(ask("about", {}).sources, buildWasm("../..", "--hash").stdout.trim());
});

test("a change to the engine makes the module stale, and a change to the generator does not", (t) => {
  const copy = mkdtempSync(join(tmpdir(), "pencilmark-"));
  t.after(() => rmSync(copy, { recursive: true }));
  for (const path of [".ci", "src", "static/locales", "Cargo.toml", "Cargo.lock"]) cpSync(join("../..", path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, "static/engine.wasm"), buildWasm(copy, "--hash").stdout);
  appendFileSync(join(copy, "src/site/mod.rs"), "\n");
  assert.equal(buildWasm(copy, "--check").status, 0);
  appendFileSync(join(copy, "src/find/mod.rs"), "\n");
  const { status, stderr } = buildWasm(copy, "--check");
  assert.equal(status, 1);
  assert.match(stderr, /run \.ci\/build-wasm/);
});

test("the module is at most 800 KB gzipped", (t) => {
  const size = gzipSync(bytes, { level: 9 }).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 800 * 1024);
});

test("the module gives the native step, and the last of its readings, on every example", (t) => {
  let count = 0;
  for (const { file, place, step, reasons, readings, isBare } of examples()) {
    const shown = ask("step", { ...place, step, frames: true });
    assert.equal(shown?.effects, step.effects, file);
    if (!isBare) assert.deepEqual([shown?.reasons, shown?.notation], [reasons, step.notation ?? ""], file);
    assert.equal(shown?.frames.length, shown?.reasons.length, file);
    for (const reading of readings.slice(-1)) assert.equal(ask("step", { ...place, step, reading })?.technique, reading, file);
    count++;
  }
  t.diagnostic(`${count} examples`);
  assert.ok(count > 0);
});

test("every practice bank deals a board on which the hinted answer is right", () => {
  const files = readdirSync(join(SITE, "practice/bank"));
  assert.ok(files.length > 0);
  for (const file of files) {
    const technique = file.replace(".json", "");
    const { position } = ask("deal", { position: JSON.parse(readFileSync(join(SITE, "practice/bank", file), "utf8"))[0], seed: 1 });
    const effects = ask("step", { position, step: { technique } })?.effects.split(", ") ?? assert.fail(`no ${technique} in ${position}`);
    const eliminations = effects.filter((effect) => effect.includes("<>")).map((effect) => effect.replace("<>", "="));
    const placements = effects.filter((effect) => effect.includes("="));
    assert.equal(ask("judge", { position, technique, answer: { eliminations, placements } }).verdict, "right", technique);
  }
});
