// Answering an exercise on a lesson's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onScreen, PHONES, press, settle, useBrowser } from "./support.js";

/** @import {Locator} from "playwright-core" */

const open = useBrowser();
const X_WING = "techniques/x-wing/";

/**
 * Taps a cell of the question's board, then a digit.
 * @param {Locator} exercise
 * @param {string} cell
 * @param {string} digit
 */
async function mark(exercise, cell, digit) {
  await exercise.locator(`.question [data-cell="${cell}"]`).tap({ force: true });
  await settle(exercise.page());
  await press(exercise.locator(".keypad"), digit);
}

/** @param {Locator} exercise */
async function verdict(exercise) {
  await press(exercise, "Check");
  return exercise.locator(".message").innerText();
}

test("without JavaScript the answer is folded away, and unfolds", async () => {
  const exercise = (await open(X_WING, { javaScriptEnabled: false })).locator(".exercise");
  assert.doesNotMatch(await exercise.ariaSnapshot(), /r8c/);
  await exercise.getByText("Show the answer").click();
  assert.match(await exercise.locator(".reasons").innerText(), /r8c6 and r8c9/);
});

for (const viewport of PHONES) {
  test(`at ${viewport.width}×${viewport.height}, a wrong, an incomplete and a right answer are judged by touch`, async () => {
    const page = await open(X_WING, { viewport, hasTouch: true });
    const exercise = page.locator(".exercise");
    assert.equal(page.workers().length, 0);
    await mark(exercise, "r8c6", "8");
    assert.match(await verdict(exercise), /^Incomplete/);
    for (const cell of ["r2c2", "r2c8"]) await mark(exercise, cell, "8");
    assert.match(await verdict(exercise), /^Wrong/);
    for (const part of ["div.board", ".keys", ".message"]) assert.ok(await onScreen(exercise.locator(`.question ${part}`)), part);
    for (const cell of ["r2c2", "r2c8", "r8c9"]) await mark(exercise, cell, "8");
    assert.match(await verdict(exercise), /^Right/);
    assert.match(await exercise.locator(".question .reasons").innerText(), /r8c6 and r8c9/);
  });
}

test("a single is answered by keyboard on a board with no candidates, and the course remembers it", async () => {
  const page = await open("techniques/naked-single/");
  const exercise = page.locator(".exercise");
  const type = async (/** @type {string[]} */ ...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => settle(page));
    return exercise.locator(".message").innerText();
  };
  const done = () => page.evaluate(async () => (await import(`${document.documentElement.dataset.root}js/course/store.js`)).current().lessons["naked-single"]?.exercise);
  await exercise.getByRole("button", { name: "Answer on the board" }).focus();
  assert.match(await type("Enter", "ArrowRight", "9"), /^r1c1 cannot be 9/);
  await type("1");
  assert.equal(await exercise.locator(".question .pencil").count(), 0);
  assert.ok(!(await done()));
  assert.match(await type("Enter"), /^Right/);
  assert.ok(await done());
});

test("a cell's name in the question lights the question, and one in the answer the answer", async () => {
  const exercise = (await open("techniques/hidden-rectangle/")).locator(".exercise");
  const lit = () => Promise.all([".question", ".answer"].map((part) => exercise.locator(`${part} .lit`).count()));
  await exercise.locator(".ask .cell-name").focus();
  assert.deepEqual(await lit(), [1, 0]);
  await exercise.getByText("Show the answer").click();
  await exercise.locator(".answer figcaption .cell-name").focus();
  assert.deepEqual(await lit(), [0, 1]);
});

test("an exercise begun with no connection says so, and can be begun again", async () => {
  const page = await open(X_WING, { serviceWorkers: "block" });
  const exercise = page.locator(".exercise");
  await page.context().route("**/js/worker.js", (route) => route.abort(), { times: 1 });
  await press(exercise, "Answer on the board");
  assert.match(await exercise.locator(".message").innerText(), /Check your connection/);
  await press(exercise, "Answer on the board");
  assert.ok(await exercise.locator(".keypad").isVisible());
});
