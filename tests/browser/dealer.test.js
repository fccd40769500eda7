// Every drill of the guide can deal both kinds of board. This needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Dealer } from "../../static/js/practice/dealer.js";
import { ask } from "./engine.js";
import { htmlOf, seedRandom, SITE } from "./support.js";

const options = htmlOf("practice/").matchAll(/<option value="([^"]+)" data-level="(\w+)" data-family="([^"]+)" data-score="(\d+)"/g);
const drills = [...options].map(([, technique, level, family, score]) => ({ technique, name: technique, level, score: Number(score), bare: family === "Singles" }));

seedRandom(1);
let seed = 0;
const dealer = new Dealer([...drills, { technique: "brute-force", score: Infinity }], {
  ask: async (op, fields) => ask(op, fields),
  load: async (technique) => JSON.parse(readFileSync(join(SITE, `practice/bank/${technique}.json`), "utf8")),
  seed: () => ++seed,
});

/** @param {string} technique */
const drillOf = (technique) => drills.find((drill) => drill.technique === technique) ?? assert.fail(technique);

/** Deals some boards of one kind. */
async function boards(/** @type {string} */ technique, /** @type {boolean} */ decoy, /** @type {number} */ count) {
  const dealt = [];
  while (dealt.length < count) dealt.push((await dealer.deal(drillOf(technique), decoy))?.puzzle ?? assert.fail(technique));
  return dealt;
}

test("every drill has boards on which the engine finds nothing", async () => {
  assert.ok(drills.length > 80);
  const lacking = [];
  for (const { technique } of drills) {
    const [{ position }] = await boards(technique, true, 1);
    if (ask("step", { position, step: { technique } })) lacking.push(technique);
  }
  assert.deepEqual(lacking, []);
});

test("a decoy is about as full as the boards that hold the pattern", async () => {
  for (const technique of ["full-house", "hidden-single", "pointing", "x-wing", "xy-wing"]) {
    const empty = async (/** @type {boolean} */ decoy) => (await boards(technique, decoy, 8)).flatMap(({ values }) => values).filter((digit) => !digit).length / 8;
    const [real, decoy] = [await empty(false), await empty(true)];
    assert.ok(Math.abs(real - decoy) < 6, `${technique}: ${real} and ${decoy} empty cells`);
  }
});

test("a single can be found from the digits alone, all the way through its bank", async () => {
  for (const technique of ["full-house", "naked-single", "hidden-single"]) {
    for (const { values } of await boards(technique, false, 30)) {
      assert.ok(ask("step", { position: values.map((digit) => digit || ".").join(""), step: { technique } }), technique);
    }
  }
});
