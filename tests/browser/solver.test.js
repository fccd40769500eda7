// The solver page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { ask } from "./engine.js";
import { EASTER_MONSTER, enter, press, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();

const message = (/** @type {Page} */ page) => page.locator(".message").innerText();

/** @param {string} text */
async function paste(text, path = "solver/") {
  const page = await open(path);
  await settle(page);
  await page.getByLabel("type or paste your own").fill(text);
  await press(page, "Load");
  return page;
}

test("hints lead from a pasted puzzle to its solution", async () => {
  const page = await paste(PUZZLE.replace(/.{9}/g, "$&\n"));
  await press(page, "Hint");
  assert.match((await page.locator(".message a").getAttribute("href")) ?? "", /\/techniques\//);
  // Some 350 presses, made from within the page to spare as many round trips.
  await page.locator("[data-do=hint]").evaluate(async (/** @type {HTMLElement} */ hint) => {
    for (let presses = 0; presses < 600 && !document.querySelector(".message.good, .message.bad"); presses++) {
      hint.click();
      while (!document.querySelector('[data-running="0"]')) await new Promise((resume) => setTimeout(resume));
    }
  });
  assert.match(await message(page), /^Solved/);
});

test("a puzzle with no solution, several or too few cells is refused with the reason", async () => {
  /** @type {[string, RegExp][]} */
  const cases = [[`789${PUZZLE.slice(3)}`, /no solution/i], [".".repeat(81), /several solutions/i], [PUZZLE.slice(1), /80/]];
  for (const [text, reason] of cases) assert.match(await (await paste(text)).getByRole("alert").innerText(), reason);
});

test("Check tints a wrong digit and marks that lack the true one; undo, redo and the address keep them", async () => {
  const page = await paste(PUZZLE);
  await enter(page, "r1c3", "9");
  await press(page, "Centre");
  await enter(page, "r1c5", "3");
  await page.reload();
  await page.locator(".play svg").first().waitFor();
  await press(page, "Check");
  assert.equal(await page.locator(".wrong").getAttribute("data-cell"), "r1c3");
  assert.equal(await page.locator(".lost").getAttribute("data-cell"), "r1c5");

  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Delete", "ArrowRight", "ArrowRight", "Delete"]) await page.keyboard.press(key);
  await press(page, "Check");
  assert.equal(await message(page), "No mistakes so far.");
  await press(page, "Undo");
  await press(page, "Check");
  assert.match(await message(page), /r1c5 have lost/);
  await press(page, "Redo");
  await press(page, "Check");
  assert.equal(await message(page), "No mistakes so far.");
});

test("a step chosen under Steps can be exported, and played from, where Scan lists it", async () => {
  const page = await paste(PUZZLE);
  await press(page, "Steps");
  const crux = (await page.locator(".listing p").innerText()).match(/score \d+ .* The crux is step \d+, (.*)\./)?.[1];
  await press(page, /\(crux\)/);
  await page.locator("summary", { hasText: "Share and export" }).click();
  await press(page, "Copy as a block");
  assert.match(await page.locator(".exported").innerText(), /^```sudoku technique=\S+ expect=".+"\n[^]+\n```$/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as SVG")]);
  assert.match(await readFile(await download.path(), "utf8"), /<svg[^>]* xmlns=/);
  await press(page, "Play from here");
  await press(page, "Scan");
  assert.ok((await page.locator(".choices li").first().innerText()).startsWith(crux ?? "a crux"));
});

test("a technique's page leads to that technique in the reader's own puzzle", async () => {
  const page = await paste(PUZZLE, "solver/?technique=skyscraper");
  assert.match(await message(page), /^Skyscraper\. This is later in the puzzle/);
});

for (const variant of ["", "x", "jigsaw", "killer", "16x16", "samurai"]) {
  test(`a new ${variant || "classic"} puzzle is dealt, survives a reload, loads as text and gets a hint`, async () => {
    const page = await open("solver/", { prepare: (page) => page.addInitScript("crypto.getRandomValues = () => [1]") });
    await settle(page);
    await page.getByLabel("Grid").selectOption(variant);
    await settle(page);
    await page.getByLabel("Level").selectOption({ index: 0 });
    await press(page, "New puzzle");
    assert.equal(await message(page), "A new puzzle, rated Beginner.");
    await page.reload();
    await page.locator(".play svg").first().waitFor();
    await press(page, "Hint");
    assert.match(await message(page), /^Technique: /);
    assert.equal(await page.locator(".keypad button").count(), ask("read", placeOf(page)).digits.length + 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    await page.getByText("A new puzzle, or your own").click();
    await page.getByLabel("type or paste your own").fill(placeOf(page).position);
    await press(page, "Load");
    assert.equal(placeOf(page).variant, variant || undefined);
    for (const name of ["Hint", "More", "More", "More", "Show it", "Apply it"]) await press(page, name);
    assert.match(await message(page), /^Applied r\d+c\d+=/);
  });
}

/** @param {Page} page */
function placeOf(page) {
  const fields = new URLSearchParams(new URL(page.url()).hash.slice(1));
  return { position: fields.get("p") ?? "", variant: fields.get("v") ?? undefined };
}

test("a large grid zooms to the chosen cell, with cells big enough to touch and their numbers in sight", async () => {
  const page = await open("solver/", { hasTouch: true });
  await settle(page);
  await page.getByLabel("Grid").selectOption("samurai");
  await press(page, "Enter it on the board");
  await page.locator('[data-cell="r20c20"]').tap({ force: true });
  await press(page, "Zoom in");
  await press(page.locator(".keypad"), "5");
  const box = await page.locator(".selected").boundingBox();
  assert.ok(box && box.width >= 40 && box.x >= 0 && box.x + box.width <= 360);
  assert.equal(await page.locator(".play .spoken").textContent(), "r20c20: 5");
  const frame = (await page.getByRole("application").boundingBox()) ?? assert.fail();
  const [row, column] = await Promise.all(["rows", "columns"].map(async (name) => (await page.locator(`.ruler.${name}`).getByText("20").boundingBox()) ?? assert.fail()));
  assert.ok(row.x >= frame.x && row.y > box.y && row.y < box.y + box.height);
  assert.ok(column.y >= frame.y && column.x > box.x && column.x < box.x + box.width);
});

test("a hint reasons from the reader's marks only once they say so", async () => {
  const { position } = ask("path", { position: PUZZLE }).steps.find((step) => step.technique === "skyscraper") ?? assert.fail();
  const page = await paste(position);
  await press(page, "Hint");
  assert.equal(await message(page), "Technique: Skyscraper.");
  await page.getByLabel("My centre marks are my candidates").uncheck();
  await press(page, "Hint");
  assert.match(await message(page), /^Technique: (?!Skyscraper)/);
});

test("the board still answers while Easter Monster is being solved", async () => {
  const page = await paste(EASTER_MONSTER);
  const before = await page.getByRole("application").innerText();
  await page.getByRole("button", { name: "Steps" }).click();
  await enter(page, "r1c2", "7");
  assert.notEqual(await page.getByRole("application").innerText(), before);
  await press(page, "Check");
  assert.equal(await message(page), "No mistakes so far.");
});
