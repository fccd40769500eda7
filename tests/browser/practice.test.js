// The practice page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { enter, press, seedRandom, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();
const SEED = 7;
const message = (/** @type {Page} */ page) => page.locator(".message").innerText();

/**
 * Opens a drill whose bank holds only this position, with the page's seed fixed and no decoys.
 * @param {string} technique
 * @param {string} position
 * @param {() => void} script Runs before the page's own.
 */
async function drill(technique, position, script = () => {}) {
  const page = await open(`practice/?technique=${technique}`, {
    serviceWorkers: "block",
    async prepare(page) {
      await page.route(`**/bank/${technique}.json`, (route) => route.fulfill({ json: [position] }));
      await page.addInitScript(`crypto.getRandomValues = () => [${SEED}]`);
      await page.addInitScript("Math.random = () => 0.9");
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

const single = dealt(({ technique }) => technique === "hidden-single");
const bare = ask("read", { position: ask("read", single.place).values.map((digit) => digit || ".").join("") });

test("a single has no pencil marks, and any instance is judged as soon as its digit is tapped", async () => {
  const hinted = ask("step", { position: bare.position, step: { technique: "hidden-single" } })?.effects;
  const other = bare.cells
    .flatMap((cell, i) => [...bare.candidates[i]].map((digit) => `${cell}=${digit}`))
    .find((effects) => effects !== hinted && ask("step", { position: bare.position, step: { technique: "hidden-single", effects } }));
  const [cell, digit] = (other ?? assert.fail()).split("=");
  const page = await drill("hidden-single", single.bank);
  const digits = (await page.locator(".play .board text").allTextContents()).filter((text) => /^\d+$/.test(text));
  // The rest of the digits are the labels of the rows and columns.
  assert.ok(digits.join("").length <= bare.values.filter(Boolean).length + 18);
  assert.equal(await page.getByRole("button", { name: /^(Answer|Remove|Place)$/ }).count(), 0);
  const row = bare.values.slice(9 * (Number(cell[1]) - 1), 9 * Number(cell[1]));
  await enter(page, cell, row.find(Boolean) ?? "");
  assert.match(await message(page), new RegExp(`^Wrong. ${cell} cannot be \\d`));
  await enter(page, cell, digit);
  assert.match(await message(page), /^Right/);
  await page.getByText("0 of 1 right first time").waitFor();
});

test("a missed board counts however it is left, and one that was not tried does not", async () => {
  const page = await drill("naked-pair", pair.bank);
  await answer(page, effects);
  for (const leave of [() => press(page, "Next board"), () => page.selectOption("#pm-drill", "hidden-pair"), () => page.reload()]) {
    await page.selectOption("#pm-drill", "naked-pair");
    await settle(page);
    await press(page, "None here");
    assert.match(await message(page), /^Wrong/);
    await leave();
    await settle(page);
  }
  await press(page, "Next board");
  assert.equal(await page.locator("#pm-progress").innerText(), "1 of 4 right first time");
});

test("None here is right on a decoy, whose question is the same", async () => {
  const page = await open("practice/?technique=x-wing", { prepare: (page) => page.addInitScript(seedRandom, 3) });
  const [questions, verdicts] = [new Set(), new Set()];
  for (let boards = 0; boards < 30 && verdicts.size < 2; boards++) {
    await page.locator(".play svg").first().waitFor();
    questions.add(await message(page));
    await press(page, "None here");
    verdicts.add((await message(page)).split(".")[0]);
    await press(page, "Next board");
  }
  assert.deepEqual([...verdicts].sort(), ["Right", "Wrong"]);
  assert.equal(questions.size, 1);
});

test("a drill that cannot be loaded leaves no board, and Next board tries again", async () => {
  const url = "**/bank/full-house.json";
  const page = await open("practice/?technique=naked-pair", { serviceWorkers: "block", prepare: (page) => page.route(url, (route) => route.abort()) });
  await page.locator(".play svg").first().waitFor();
  await page.selectOption("#pm-drill", "full-house");
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await page.locator(".play .board svg").count(), 0);
  assert.ok(await page.getByRole("button", { name: "Hint" }).isDisabled());
  await page.unroute(url);
  await press(page, "Next board");
  assert.match(await message(page), /^Find one Full House/);
});

test("Brute Force is no drill", async () => {
  const page = await open("practice/?technique=brute-force");
  await page.getByText("There is no drill for that technique").waitFor();
  assert.equal(await page.locator("option[value=brute-force]").count(), 0);
});

test("board, sentence and buttons share one screen, and every button is 44 px", async () => {
  const page = await drill("naked-pair", pair.bank);
  for (const [width, height] of [[360, 640], [360, 560], [640, 360], [568, 320]]) {
    await page.setViewportSize({ width, height });
    await press(page, "Next board");
    for (const part of await page.locator(".play :is(.board, .message, button):visible").all()) {
      const box = (await part.boundingBox()) ?? assert.fail();
      const where = `${await part.textContent()} at ${width}×${height}: ${JSON.stringify(box)}`;
      assert.ok(box.y >= -1 && box.y + box.height <= height + 1 && box.x >= 0 && box.x + box.width <= width, where);
      assert.ok(Math.min(box.width, box.height) >= 44, where);
    }
    assert.ok(await page.locator(".message").evaluate((text) => text.scrollHeight <= text.clientHeight + 1), `the question at ${width}×${height}`);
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
    assert.match(await page.locator(".storage").innerText(), state === "blocked" ? /not letting the guide store/ : /was damaged/);
    await page.getByText("0 of 1 right first time").waitFor();
  });
}
