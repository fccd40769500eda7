// A newcomer goes from the first page through three stages, by touch on a small phone, with mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { drillBoard, noteBoards, playRun, STAGES, tap, tapMarks, TOUCH } from "./learner.js";
import { message, ready } from "./solver-support.js";
import { onScreen, seedRandom, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */
/** @import {Lesson} from "../../static/js/course/outline.js" */

const open = useBrowser();

/** The one thing to do next, at the end of a lesson's page. */
async function followLesson(/** @type {Page} */ page, /** @type {string} */ part) {
  await page.locator(".lesson-end").scrollIntoViewIfNeeded();
  const next = page.locator(`.lesson-end .primary[data-part=${part}]`);
  await next.waitFor();
  assert.equal(await page.locator(".lesson-end .primary").count(), 1);
  await next.tap();
}

/** Marks part of the exercise's answer, or something else, before the right one. */
async function doExercise(/** @type {Page} */ page) {
  await followLesson(page, "exercise");
  const exercise = page.locator(".exercise").first();
  const { position = "", technique = "", view = "" } = await exercise.evaluate((element) => ({ ...element.dataset }));
  const { cells, values, candidates } = ask("read", { position });
  const effects = ask("step", { position, step: { technique } })?.effects.split(", ") ?? assert.fail(technique);
  const sign = effects[0].includes("=") ? "=" : "<>";
  const marks = cells.flatMap((cell, i) => (values[i] ? [] : [...candidates[i]].filter((digit) => view.length > 1 || digit === view).map((digit) => cell + sign + digit)));
  const slip = marks.find((mark) => {
    const names = [mark.replace("<>", "=")];
    return ask("judge", { position, technique, answer: sign === "=" ? { placements: names, eliminations: [] } : { placements: [], eliminations: names } }).verdict === "wrong";
  });
  const question = exercise.locator(".question");
  await tap(question, "Answer on the board");
  await tapMarks(question, [slip ?? assert.fail(technique)]);
  await tap(question, "Check");
  assert.match(await question.locator(".message").innerText(), /^Wrong/);
  await tap(question, "Erase");
  await tapMarks(question, effects);
  await tap(question, "Check");
  assert.match(await question.locator(".message").innerText(), /^Right/);
}

/**
 * Gives up on the first board, and starts the second with a wrong answer.
 * @param {Page} page
 * @param {Lesson} lesson
 */
async function doDrills(page, lesson) {
  await followLesson(page, "drills");
  await drillBoard(page);
  for (const part of await page.locator(".play :is(#pm-progress, .board, .message, .drill-buttons)").all()) assert.ok(await onScreen(part));
  await tap(page.locator(".play"), "Hint");
  await tap(page.locator(".play"), "Next board");
  assert.equal(await page.locator("#pm-progress").innerText(), `${lesson.title} · 3 more to find`);
  let boards = 0;
  assert.equal((await playRun(page, () => boards++ === 0)).length, 3);
  assert.ok(await onScreen(page.locator(".onward")));
  assert.match(await page.locator(".onward").innerText(), lesson.puzzle ? /^Solve the puzzle/ : /^Go on: /);
  await page.locator(".onward").tap();
}

/**
 * Taps in a wrong digit and the last three. The rest are entered from within the page, to save time.
 * @param {Page} page
 * @param {string} position
 */
async function doPuzzle(page, position) {
  await ready(page);
  const play = page.locator(".play");
  const placements = ask("path", { position }).steps.flatMap(({ effects }) => effects.split(", ")).filter((effect) => effect.includes("="));
  const [cell, digit] = placements[0].split("=");
  await tapMarks(play, [`${cell}=${(Number(digit) % 9) + 1}`]);
  await tap(play, "Check");
  assert.ok((await message(page)).includes(cell));
  await play.evaluate((play, placements) => {
    for (const [cell, digit] of placements.map((effect) => effect.split("="))) {
      const square = play.querySelector(`[data-cell="${cell}"]`);
      const { x, y, width } = square.getBoundingClientRect();
      square.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerType: "touch", clientX: x + width / 2, clientY: y + width / 2 }));
      play.querySelectorAll(".keypad button")[Number(digit) - 1].click();
    }
  }, placements.slice(0, -3));
  await tapMarks(play, placements.slice(-3));
  await page.locator(".message.good a").tap();
}

test("from the first page through three stages", async () => {
  const page = await open("", {
    ...TOUCH,
    async prepare(page) {
      await page.addInitScript(noteBoards);
      await page.addInitScript(seedRandom, 2);
    },
  });
  const lessons = STAGES.slice(0, 3).flatMap((stage) => stage.lessons);
  await page.getByRole("link", { name: "Start the course" }).tap();
  for (const lesson of lessons) {
    await page.waitForURL((url) => url.pathname === lesson.url);
    if (await page.locator(".exercise").count()) await doExercise(page);
    if (lesson.drill) await doDrills(page, lesson);
    if (lesson.puzzle) await doPuzzle(page, lesson.puzzle);
    else if (!lesson.drill) await followLesson(page, "next");
  }

  const [next] = STAGES[3].lessons;
  await page.waitForURL((url) => url.pathname === next.url);
  await page.locator(".brand").tap();
  assert.equal(await page.getByRole("link", { name: `Continue: ${next.title}` }).getAttribute("href"), next.url);
  await page.getByRole("link", { name: "All the lessons" }).tap();
  await page.getByText(new RegExp(`^${lessons.length} of \\d+ lessons done`)).waitFor();
  assert.equal(await page.locator('[aria-current="step"]').getAttribute("data-lesson"), next.id);
  await page.getByText("Your next review is due").waitFor();
});
