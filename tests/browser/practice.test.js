// The practice page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { enter, press, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();
const SEED = 7;
const message = (/** @type {Page} */ page) => page.locator(".message").innerText();

/**
 * Opens a drill whose bank holds only this position, with the page's seed fixed.
 * @param {string} technique
 * @param {string} position
 * @param {() => void} script Runs before the page's own.
 */
async function drill(technique, position, script = () => {}) {
  const page = await open(`practice/?technique=${technique}`, {
    async prepare(page) {
      await page.route("**/bank/*.json", (route) => route.fulfill({ json: [position] }));
      await page.addInitScript(`crypto.getRandomValues = () => [${SEED}]`);
      await page.addInitScript(script);
    },
  });
  await page.locator(".play svg").first().waitFor();
  await settle(page);
  return page;
}

/**
 * @param {Page} page
 * @param {string[]} effects Such as `r1c2<>3`.
 */
async function answer(page, effects) {
  for (const effect of effects) {
    const [cell, digit] = effect.split(/<>|=/);
    await press(page, effect.includes("=") ? "Place" : "Remove");
    await enter(page, cell, digit);
  }
  await press(page, "Answer");
  return message(page);
}

/** The first position, in a fixed series of puzzles, whose next step passes `wanted`. */
function dealt(/** @type {(step: {technique: string, effects: string}) => boolean} */ wanted) {
  for (let seed = 1; ; seed++) {
    const { position } = ask("generate", { level: "Hard", seed }).puzzle;
    const step = ask("path", { position }).steps.find(wanted);
    if (step) return { bank: step.position, place: { position: ask("deal", { position: step.position, seed: SEED }).position } };
  }
}

const pair = dealt(({ technique, effects }) => technique === "naked-pair" && effects.includes(","));
const effects = ask("step", { ...pair.place, step: { technique: "naked-pair" } })?.effects.split(", ") ?? [];

test("part of the answer is incomplete, the whole is right, and the tally is kept", async () => {
  const page = await drill("naked-pair", pair.bank);
  assert.match(await answer(page, effects.slice(0, 1)), /^Incomplete/);
  assert.match(await answer(page, effects.slice(1)), /^Right/);
  await press(page, "Next board");
  assert.match(await answer(page, effects), /^Right/);
  await page.reload();
  await page.getByText("1 of 2 right first time").waitFor();
});

test("removing a true digit is wrong, and placing it is true but unsupported", async () => {
  const [truth] = ask("path", pair.place).steps.filter((step) => step.effects.includes("=")).map((step) => step.effects);
  const page = await drill("naked-pair", pair.bank);
  assert.match(await answer(page, [truth.replace("=", "<>")]), /^Wrong/);
  assert.match(await answer(page, [truth]), /^True, but not by this technique/);
});

test("an instance other than the hinted one is accepted", async () => {
  const { bank, place } = dealt(({ technique }) => technique === "hidden-single");
  const hinted = ask("step", { ...place, step: { technique: "hidden-single" } })?.effects;
  const { cells, candidates } = ask("read", place);
  const other = cells
    .flatMap((cell, i) => [...candidates[i]].map((digit) => `${cell}=${digit}`))
    .find((effects) => effects !== hinted && ask("step", { ...place, step: { technique: "hidden-single", effects } }));
  assert.ok(other);
  assert.match(await answer(await drill("hidden-single", bank), [other]), /^Right/);
});

test("None here is right only on a board without the pattern", async () => {
  const singles = dealt(({ technique }) => technique === "full-house");
  const first = () => void (Math.random = () => 0);
  const level = `mixed-${(await (await open("practice/")).locator("option[value=full-house]").getAttribute("data-level"))?.toLowerCase()}`;
  for (const [bank, verdict] of [[pair.bank, "Right"], [singles.bank, "Wrong"]]) {
    const page = await drill(level, bank, first);
    await press(page, "None here");
    assert.ok((await message(page)).startsWith(verdict));
  }
});

/** @type {Record<string, () => void>} */
const STORAGE = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  corrupt: () => localStorage.setItem("pencilmark:/a/guide/:practice", '{"version":1,"drills":{"naked-pair":null'),
};
for (const [state, script] of Object.entries(STORAGE)) {
  test(`hints lead to the answer with storage ${state}`, async () => {
    const page = await drill("naked-pair", pair.bank, script);
    const hints = new Set();
    while (hints.size < 5 && !(await message(page)).startsWith("The answer is")) {
      await press(page, "Hint");
      assert.ok(!hints.has(await message(page)));
      hints.add(await message(page));
    }
    assert.equal(hints.size, 4);
    await page.getByText("0 of 1 right first time").waitFor();
  });
}
