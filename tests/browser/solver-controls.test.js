// The solver page's keys, buttons and layout.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask } from "./engine.js";
import { cellOf, contents, message, ready, reload, tinted } from "./solver-support.js";
import { BASE, enter, press, PUZZLE, settle, SITE, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();
const playing = async () => ready(await open(`solver/#p=${PUZZLE}`));
const SIZES = [[360, 640], [360, 560], [640, 360]];

test("Check shows a mark that clashes with a digit beside it", async () => {
  const page = await playing();
  await press(page, "Centre");
  for (const digit of "167") await enter(page, "r1c3", digit);
  await press(page, "Check");
  assert.equal(await message(page), "The mark 7 in r1c3 clashes with the 7 in r1c1.");
  assert.equal(await tinted(page, "clashing"), "r1c1 r1c3");
});

test("erasing wrong digits brings back the candidates that they rubbed out, whenever those were filled in", async () => {
  const page = await playing();
  await press(page, "Auto candidates");
  const whole = page.url();
  await enter(page, "r1c3", "9");
  await enter(page, "r2c5", "9");
  await enter(page, "r1c8", "3");
  await enter(page, "r1c8", "6");
  await reload(page);
  const erase = async (/** @type {string} */ cell) => (await contents(page, cell), press(page, "Erase"));
  await erase("r1c3");
  assert.equal(await contents(page, "r1c5"), "empty, centre marks 1 2", "r2c5 still rules out the 9");
  await erase("r2c5");
  await press(page, "Auto candidates");
  await erase("r1c8");
  assert.equal(page.url(), whole);
});

test("H gives a hint, which Escape or its button closes at any stage", async () => {
  const page = await playing();
  const board = page.getByRole("application");
  const own = await board.innerHTML();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("h").then(() => settle(page));
  assert.notEqual(await board.innerHTML(), own);
  await press(page, "Close the hint");
  assert.deepEqual([await board.innerHTML(), await message(page)], [own, ""]);
  await page.keyboard.press("h").then(() => settle(page));
  assert.match(await message(page), /^Technique: /);
  await page.keyboard.press("Escape");
  assert.equal(await message(page), "");
});

test("a double tap or a held key leaves a digit or a mark in place", async () => {
  const page = await playing();
  const one = page.locator(".keypad").getByRole("button", { name: "1" });
  await contents(page, "r1c3");
  await one.dblclick();
  await one.click();
  assert.equal(await contents(page, "r1c3"), "1");
  await press(page, "Centre");
  await contents(page, "r9c1");
  await one.dblclick();
  await page.keyboard.down("4");
  await page.keyboard.down("4");
  assert.equal(await contents(page, "r9c1"), "empty, centre marks 1 4");
});

test("the keypad's 4 is a digit, a corner mark with Shift as Windows sends it, and an arrow with Num Lock off", async () => {
  const page = await playing();
  /** @type {(key: string, modifierNumLock: boolean) => Promise<string | null>} */
  const send = async (key, modifierNumLock) => {
    await page.getByRole("application").dispatchEvent("keydown", { key, code: "Numpad4", modifierNumLock });
    return page.locator(".play .spoken").textContent();
  };
  await cellOf(page, "r4c2").click({ force: true });
  assert.equal(await send("ArrowLeft", true), "r4c2: empty, corner marks 4");
  assert.equal(await send("ArrowLeft", false), "r4c1: empty");
  assert.equal(await send("4", true), "r4c1: 4");
});

/**
 * What is not wholly on the screen at each size, or is too small to touch.
 * @param {Page} page
 */
async function misfits(page) {
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const names = await page.evaluate(() => {
      document.querySelector(".play")?.scrollIntoView();
      const words = document.querySelector(".saying")?.getBoundingClientRect();
      const sentence = document.querySelector(".message [aria-current], .message:not(:has(li))");
      const isOut = (/** @type {Element} */ part) => {
        const { top, left, right, bottom, width, height } = part.getBoundingClientRect();
        const isSmall = part.matches("button") ? Math.min(width, height) < 43.5 : part.matches(".board") && height < 240;
        return top < -1 || left < 0 || right > innerWidth || bottom > (part === sentence ? (words?.bottom ?? 0) : innerHeight) + 1 || isSmall;
      };
      const parts = [...document.querySelectorAll(".screen .board, .screen button"), ...(sentence ? [sentence] : [])];
      return parts.filter((part) => part.checkVisibility() && isOut(part)).map((part) => part.textContent?.slice(0, 20));
    });
    found.push(...names.map((name) => `${width}×${height}: ${name}`));
  }
  return found;
}

for (const variant of ["classic", "killer", "16x16", "samurai"]) {
  test(`on a ${variant} grid, the board, the keypad and the sentence share a phone's screen`, async () => {
    const page = await ready(await open(`solver/?variant=${variant}`));
    assert.deepEqual(await misfits(page), []);
    const { position } = ask("generate", { variant, level: "Beginner", seed: 1 }).puzzle;
    await page.getByLabel("type or paste your own").fill(position);
    for (const name of ["Load", "Hint", "More", "More"]) await press(page, name);
    assert.deepEqual(await misfits(page), []);
    for (const name of ["More", "Show it", "Next"]) await press(page, name);
    assert.equal(await page.locator(".message li:visible").count(), 1);
    assert.deepEqual(await misfits(page), []);
  });
}

test("a lesson's puzzle stays the lesson's after a visit elsewhere, and solving it is recorded and leads on", async () => {
  const lessons = ["first", "second"].map((id) => ({ id, title: `The ${id}`, url: `${BASE}${id}/`, technique: null, drill: false, puzzle: PUZZLE }));
  const last = ask("path", { position: PUZZLE }).steps.at(-1) ?? assert.fail();
  const html = readFileSync(join(SITE, "solver/index.html"), "utf8").replace("<html", `<html data-course="${BASE}learn/"`);
  /** @param {Page} page */
  async function prepare(page) {
    await page.route("**/learn/course.json", (route) => route.fulfill({ json: { version: 1, stages: [{ id: "all", title: "All", main: true, lessons }] } }));
    await page.route(/solver\/(\?.*)?$/, (route) => route.fulfill({ body: html, contentType: "text/html" }));
  }
  const page = await ready(await open(`solver/?lesson=first#${new URLSearchParams({ p: last.position })}`, { prepare, serviceWorkers: "block" }));
  await page.goto(page.url().split("?")[0]);
  await ready(page);
  const [cell, digit] = last.effects.split("=");
  await enter(page, cell, digit);
  assert.equal(await page.locator(".message a").getAttribute("href"), `${BASE}second/`);
  const others = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes(":game:")).join());
  assert.match(others, /"first":\{[^}]*"puzzle":true/);
});

test("a template with controls of its own, as the first release had, gets the same page", async () => {
  const old = '<details class="setup"><textarea name="text"></textarea></details><div class="play" hidden><button data-do="hint">Hint</button></div>';
  const body = readFileSync(join(SITE, "solver/index.html"), "utf8").replace("<datalist", `${old}<datalist`);
  const page = await ready(await open(`solver/#p=${PUZZLE}`, { prepare: (page) => page.route("**/solver/", (route) => route.fulfill({ body, contentType: "text/html" })) }));
  await press(page, "Hint");
  assert.match((await page.locator(".message a").getAttribute("href")) ?? "", /\/techniques\//);
});
