// Plays the course's boards as a reader would, taking the answers from the engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ask } from "./engine.js";
import { BASE, settle, SITE } from "./support.js";

/** @import {Locator, Page} from "playwright-core" */
/** @import {Stage} from "../../static/js/course/outline.js" */

/** @type {Stage[]} */
export const STAGES = JSON.parse(readFileSync(join(SITE, "learn/course.json"), "utf8")).stages;
export const KEY = `pencilmark:${BASE}:progress`;
export const TOUCH = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, serviceWorkers: /** @type {const} */ ("block") };

/** An init script that notes the position of each board that the page has drawn. */
export function noteBoards() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.request?.op === "draw") document.documentElement.dataset.drawn = message.request.position;
    post.call(this, message);
  };
}

/**
 * Taps a button, and waits for all that it starts.
 * @param {Locator} within
 * @param {string} name
 */
export async function tap(within, name) {
  await within.getByRole("button", { name, exact: true }).first().tap();
  await settle(within.page());
}

/**
 * Taps the cell and the digit of each effect.
 * @param {Locator} within
 * @param {string[]} effects Such as `r1c2<>3`.
 */
export async function tapMarks(within, effects) {
  for (const [cell, digit] of effects.map((effect) => effect.split(/<>|=/))) {
    // By its place on the screen, since a redraw may replace the cell's element at any moment.
    const { x, y, width } = await within.evaluate((area, cell) => area.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect().toJSON(), cell);
    await within.page().touchscreen.tap(x + width / 2, y + width / 2);
    await tap(within.locator(".keypad"), digit);
  }
}

/**
 * The practice board on show, with the effects of its simplest instance: none, on a decoy.
 * @param {Page} page
 */
export async function drillBoard(page) {
  await page.locator('.play[data-state="open"]').waitFor();
  const position = (await page.locator("html").getAttribute("data-drawn")) ?? "";
  const url = await page.locator(".message a").first().getAttribute("href");
  const technique = (await page.locator(`option[data-url="${url}"]`).getAttribute("value")) ?? "";
  return { technique, position, effects: ask("step", { position, step: { technique } })?.effects.split(", ") ?? [] };
}

/**
 * Answers the practice board on show rightly.
 * @param {Page} page
 * @param {Awaited<ReturnType<typeof drillBoard>>} board
 */
export async function solveDrill(page, { effects }) {
  const play = page.locator(".play");
  await tapMarks(play, effects);
  if (effects.length === 0) await tap(play, "None here");
  else if (effects[0].includes("<>")) await tap(play, "Answer");
  assert.match(await page.locator(".message").innerText(), /^Right/);
}

/**
 * Plays boards until the page offers a way on, and gives the techniques that were met.
 * @param {Page} page
 * @param {(technique: string) => boolean} slips Whether to start a board that holds the pattern with a wrong "None here".
 */
export async function playRun(page, slips = () => false) {
  const met = [];
  for (let boards = 0; boards < 40; boards++) {
    const board = await drillBoard(page);
    if (board.effects.length > 0) {
      met.push(board.technique);
      if (slips(board.technique)) await tap(page.locator(".play"), "None here");
    }
    await solveDrill(page, board);
    if (await page.locator(".onward").isVisible()) return met;
    await tap(page.locator(".play"), "Next board");
  }
  return assert.fail("the run did not end");
}
