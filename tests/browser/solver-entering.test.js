// Entering a puzzle on the solver page's board, and correcting it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { cellOf, contents, games, message, ready, reload, tinted, trace } from "./solver-support.js";
import { enter, press, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();

/**
 * @param {Page} page
 * @param {string} keys
 */
async function type(page, keys) {
  for (const key of keys) await page.locator(".keypad").getByRole("button", { name: key }).tap();
  await settle(page);
}

/**
 * The page with a generated puzzle entered, all but its first shape; and that shape.
 * @param {string} variant
 */
async function allButOne(variant) {
  const { values, shapes, cells } = ask("generate", { variant, level: "Beginner", seed: 1 }).puzzle;
  const [first, ...rest] = shapes;
  const fields = { e: values.map((value) => value || "0").join(""), c: rest.map(({ sum, cells }) => [sum, ...cells].join(".")).join("_"), v: variant };
  const page = await ready(await open(`solver/#${new URLSearchParams(fields)}`, { hasTouch: true }));
  return { page, sum: first.sum, cells: first.cells.map((cell) => cells[cell]) };
}

test("givens that clash are shown as they arise, and cannot be started; Centre mode does not carry over", async () => {
  const page = await ready(await open(`solver/#p=${PUZZLE}`));
  await press(page, "Centre");
  await press(page, "Games");
  await press(page, "Enter it on the board");
  await enter(page, "r1c1", "5");
  await enter(page, "r1c9", "5");
  await press(page, "Start solving");
  assert.equal(await message(page), "r1c1 and r1c9 see each other, so they cannot both be 5.");
  assert.equal(await tinted(page, "clashing"), "r1c1 r1c9");
  await press(page, "Erase");
  await press(page, "Start solving");
  assert.match(await message(page), /several solutions/);
  assert.equal(await contents(page, "r1c1"), "5");
});

test("a given is corrected without losing the reader's digits, marks or history", async () => {
  const { position } = ask("path", { position: PUZZLE }).steps[0];
  const [, extra, digit] = /^(r\dc\d)=(\d)/.exec(ask("next", { position }).step?.effects ?? "") ?? assert.fail();
  const index = ask("read", { position }).cells.indexOf(extra);
  const page = await ready(await open(`solver/#p=${PUZZLE.slice(0, index)}${digit}${PUZZLE.slice(index + 1)}`));
  await press(page, "Auto candidates");
  await enter(page, "r9c1", "4");
  await press(page, "Correct the givens");
  await cellOf(page, extra).click({ force: true });
  await press(page, "Erase");
  await reload(page);
  await press(page, "Start solving");
  assert.deepEqual([await contents(page, extra), await contents(page, "r9c1"), await games(page).count()], ["empty", "4", 1]);
  await press(page, "Undo");
  const marks = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("s")?.split("_").map((cell) => cell.split(".")[1] ?? "");
  assert.deepEqual(marks, ask("read", { position: PUZZLE }).candidates.map((digits, i) => (i === index ? "" : digits)));
});

test("cages are drawn by touch, with an impossible sum shown at once and put right", async () => {
  const page = await ready(await open("solver/?variant=killer", { hasTouch: true }));
  await trace(page, "r1c1 r1c3 r2c3");
  await type(page, "33");
  assert.equal(await message(page), "In the cage at r1c1, no 4 different digits add up to 33.");
  await trace(page, "r1c2");
  await type(page, "20");
  assert.equal(await tinted(page, "clashing"), "");
  await trace(page, "r2c2 r1c2");
  await type(page, "9");
  assert.match(await message(page), /r1c1 is in more than one piece/);
  await reload(page);
  await press(page, "Undo");
  assert.deepEqual(await page.locator(".play .sum text, .play text.sum").allTextContents(), ["20"]);
  await press(page, "Start solving");
  assert.match(await message(page), /^Cells with no cage: 77, starting at r1c4/);
  await press(page, "Start solving");
  assert.match(await message(page), /several solutions/);
});

test("the key tapped straight after a quick drag is not lost", async () => {
  const page = await ready(await open("solver/?variant=killer", { hasTouch: true }));
  await trace(page, "r1c1 r1c2 r1c3 r1c4 r1c5");
  await type(page, "25");
  assert.deepEqual(await page.locator(".play .sum text, .play text.sum").allTextContents(), ["25"]);
});

test("a killer whose last cage is drawn gets hints, once its sums add up", async () => {
  const { page, sum, cells } = await allButOne("killer");
  for (const cell of cells) await trace(page, cell);
  await type(page, "99");
  assert.match(await message(page), /1 more clash/);
  await type(page, String(sum));
  await press(page, "Start solving");
  await press(page, "Hint");
  assert.match(await message(page), /^Technique: /);
});

test("a jigsaw's region is made when nine cells are chosen, and one drawn over it is shown to be short", async () => {
  const { page, cells } = await allButOne("jigsaw");
  await trace(page, "r9c1 r9c9");
  assert.notEqual(await tinted(page, "clashing"), "");
  await press(page, "Undo");
  for (const cell of cells) await trace(page, cell);
  await press(page, "Start solving");
  await press(page, "Hint");
  assert.match(await message(page), /^Technique: /);
});

test("a killer technique's Try it opens on a killer, though the last game was classic", async () => {
  const page = await ready(await open(`solver/#p=${PUZZLE}`));
  await page.goto(page.url().replace(/#.*/, "?technique=cage-combinations"));
  await ready(page);
  assert.equal(await page.locator("[aria-pressed=true]:visible").innerText(), "Cages");
});
