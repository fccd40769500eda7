// The reader's progress: its store, its file, the stages' tests and the review.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { blank, NO_WORK, write } from "../../static/js/course/record.js";
import { dueAt, firstReview, reviewed } from "../../static/js/course/review.js";
import { drillBoard, KEY, noteBoards, playRun, solveDrill, STAGES, TOUCH } from "./learner.js";
import { BASE, seedRandom, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();
const DAY = 24 * 60 * 60 * 1000;
const PRACTICE_KEY = `pencilmark:${BASE}:practice`;
const DONE = { ...NO_WORK, read: true, drills: 3, puzzle: true };

/**
 * @param {string} path
 * @param {Record<string, string>} storage What the browser holds at the start.
 */
const visit = (path, storage = {}) =>
  open(path, {
    ...TOUCH,
    async prepare(page) {
      await page.addInitScript(noteBoards);
      await page.addInitScript(seedRandom, 5);
      await page.addInitScript((storage) => localStorage.length || Object.assign(localStorage, storage), storage);
    },
  });

/** @type {(page: Page, key?: string) => Promise<string>} */
const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key) ?? "", key);
/** @type {(page: Page, path: string) => Promise<unknown>} */
const go = (page, path) => page.goto(new URL(BASE + path, page.url()).href);
/** @type {(page: Page, id: string) => Promise<string>} */
const stateOf = (page, id) => page.locator(`[data-lesson="${id}"] .state`).innerText();
/** @type {(page: Page, ...ids: string[]) => Promise<unknown>} */
const solvePuzzles = (page, ...ids) => page.evaluate(`import("${BASE}js/course/progress.js").then((progress) => ${JSON.stringify(ids)}.forEach(progress.recordPuzzle))`);

test("the waits grow with each review that is due, and a miss brings the next one forward", () => {
  let review = firstReview(0);
  assert.deepEqual(reviewed(review, true, DAY / 2), review);
  const waits = [];
  while (waits.length < 7) {
    waits.push((dueAt(review) - review.at) / DAY);
    review = reviewed(review, true, dueAt(review));
  }
  assert.deepEqual(waits, [1, 3, 7, 16, 35, 90, 90]);
  assert.equal(dueAt(reviewed(review, false, review.at)) - review.at, DAY / 24);
});

test("the practice tallies are taken over once, and so is what an old page adds to them", async () => {
  const old = (/** @type {number} */ tried) => JSON.stringify({ version: 1, drills: { "full-house": { tried, right: 2 }, "mixed-hard": { tried: 9, right: 4 } } });
  const page = await visit("practice/?technique=full-house", { [PRACTICE_KEY]: old(5) });
  await solveDrill(page, await drillBoard(page));
  await page.reload();
  await page.getByText("3 of 6 right first time").waitFor();
  assert.equal(await stored(page, PRACTICE_KEY), old(5));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PRACTICE_KEY, old(6)]);
  await page.reload();
  await page.getByText("3 of 7 right first time").waitFor();
  await page.evaluate((key) => localStorage.removeItem(key), PRACTICE_KEY);
  await go(page, "practice/?technique=mixed-hard");
  await page.getByText("4 of 9 right first time").waitFor();
});

test("a later version's records are left as they are, and the page says so", async () => {
  const later = { [KEY]: '{"format":"pencilmark-progress","version":2,"all":[]}', [PRACTICE_KEY]: '{"version":2}' };
  const page = await visit("practice/?technique=full-house", later);
  await solveDrill(page, await drillBoard(page));
  await page.getByText("1 of 1 right first time").waitFor();
  assert.match(await page.locator(".storage").innerText(), /^A newer version/);
  for (const [key, text] of Object.entries(later)) assert.equal(await stored(page, key), text);
});

test("what is sound in a damaged record is kept, and the record is put aside", async () => {
  const damaged = JSON.stringify({ ...JSON.parse(write(blank())), lessons: { pointing: DONE, claiming: 7 }, reviews: null });
  const page = await visit("learn/", { [KEY]: damaged });
  await page.getByText("was damaged").waitFor();
  await solvePuzzles(page, "x-wing");
  assert.equal(await stored(page, `${KEY}:damaged`), damaged);
  await page.reload();
  assert.equal(await stateOf(page, "pointing"), "Done");
  assert.ok(await page.locator(".storage").isHidden());
});

test("two tabs add to each other's progress, and each shows the other's", async () => {
  const page = await visit("learn/");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await solvePuzzles(page, "pointing");
  assert.equal(await stateOf(other, "pointing"), "3 drills to do");
  await solvePuzzles(other, "claiming");
  assert.equal(await stateOf(page, "claiming"), "3 drills to do");
  assert.deepEqual(Object.keys(JSON.parse(await stored(page)).lessons), ["pointing", "claiming"]);
});

test("a saved file adds to newer progress, and any other file changes nothing", async () => {
  const saved = { ...blank(), lessons: { pointing: DONE, claiming: { ...NO_WORK, drills: 1 } }, drills: { pointing: { tried: 4, right: 3 } } };
  const first = await visit("learn/", { [KEY]: write(saved) });
  const [download] = await Promise.all([first.waitForEvent("download"), first.getByRole("button", { name: "Save to a file" }).tap()]);
  const text = readFileSync(await download.path(), "utf8");

  const page = await visit("learn/", { [KEY]: write({ ...blank(), lessons: { claiming: DONE } }) });
  let files = 0;
  const load = async (/** @type {string} */ text) => {
    const name = `<b>${++files}.json`;
    await page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
    return page.getByRole("status").getByText(name).innerText();
  };
  const before = await stored(page);
  /** @type {[string, RegExp][]} */
  const refused = [
    ["", /not a progress file/],
    ['{"version":1}', /not a progress file/],
    [text + " ".repeat(1_000_000), /not a progress file/],
    [text.slice(0, -20), /is damaged/],
    [text.replace('"right":3', '"right":30'), /is damaged/],
    [text.replace('"version":1', '"version":2'), /newer version/],
  ];
  for (const [bad, sentence] of refused) assert.match(await load(bad), sentence);
  assert.equal(await stored(page), before);
  assert.match(await load(`\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`), /has been added/);
  assert.deepEqual([await stateOf(page, "pointing"), await stateOf(page, "claiming")], ["Done", "Done"]);
  assert.match(await load(text), /already have/);
  assert.deepEqual(JSON.parse(await stored(page)).drills, saved.drills);
});

test("a stage's test passes the lessons whose boards are right first time, and leads to the rest", async () => {
  const page = await visit("learn/");
  await page.locator(".test-out").first().tap();
  assert.equal((await playRun(page, (technique) => technique === "hidden-single")).length, 3);
  assert.match(await page.locator(".message").innerText(), /Still to learn: Hidden Single\.$/m);
  assert.equal(await page.locator(".onward").innerText(), "Go on: Hidden Single");
  await page.reload();
  assert.deepEqual(await playRun(page), ["hidden-single"]);
  assert.equal(await page.locator(".onward").getAttribute("href"), STAGES[1].lessons[0].url);
  await go(page, "learn/");
  for (const { id } of STAGES[0].lessons) assert.equal(await stateOf(page, id), "Passed by test");
});

test("review brings back what is due, and what is missed comes back sooner", async () => {
  const ago = (/** @type {number} */ days) => ({ step: 1, at: Date.now() - days * DAY });
  const reviews = { "full-house": ago(2), "naked-single": ago(3), "hidden-single": ago(0) };
  const page = await visit("", { [KEY]: write({ ...blank(), lessons: { "full-house": DONE }, reviews }) });
  await page.getByRole("link", { name: "Review 2 techniques" }).tap();
  assert.deepEqual((await playRun(page, (technique) => technique === "naked-single")).sort(), ["full-house", "naked-single", "naked-single"]);
  const after = JSON.parse(await stored(page)).reviews;
  assert.deepEqual(Object.keys(reviews).map((technique) => after[technique].step), [2, 0, 1]);
  await go(page, "learn/");
  await page.getByText("Your next review is due within an hour.").waitFor();
});

test("looking a technique up does not move the reader's place", async () => {
  const page = await visit("techniques/x-wing/", { [KEY]: write({ ...blank(), visits: { pointing: 1 }, lessons: { pointing: { ...DONE, puzzle: false } } }) });
  await page.locator(".lesson-end").scrollIntoViewIfNeeded();
  await page.waitForFunction((key) => localStorage.getItem(key)?.includes("x-wing"), KEY);
  await go(page, "");
  assert.match((await page.getByRole("link", { name: /^Continue: .* puzzle$/ }).getAttribute("href")) ?? "", /solver\/\?lesson=pointing#p=/);
});
