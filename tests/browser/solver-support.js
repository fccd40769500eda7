// Reading and touching the solver page.

import assert from "node:assert/strict";
import { settle } from "./support.js";

/** @import {Page} from "playwright-core" */

export const message = (/** @type {Page} */ page) => page.locator(".message").innerText();
export const games = (/** @type {Page} */ page) => page.locator(".games li");

/** @param {Page} page */
export async function ready(page) {
  await page.locator(".play .board > svg").waitFor();
  await settle(page);
  return page;
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await ready(page);
}

/**
 * @param {Page} page
 * @param {string} cell
 */
export const cellOf = (page, cell) => page.locator(`.play [data-cell="${cell}"]`).first();

/**
 * Chooses a cell, and gives what a screen reader says is in it.
 * @param {Page} page
 * @param {string} cell
 */
export async function contents(page, cell) {
  await cellOf(page, cell).click({ force: true });
  return ((await page.locator(".play .spoken").textContent()) ?? "").replace(`${cell}: `, "");
}

/**
 * @param {Page} page
 * @param {string} name A class.
 */
export const tinted = (page, name) => page.locator(`.play [data-cell].${name}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).join(" "));

/** @param {Page} page */
export async function openSetup(page) {
  await page.getByRole("button", { name: "Games" }).click();
}

/** Seconds between a drag's events: a flick, however slowly the machine delivers them. */
const TOUCH_INTERVAL = 0.016;

/**
 * Puts a finger on the first cell and drags it quickly through the others.
 * @param {Page} page
 * @param {string} cells
 */
export async function trace(page, cells) {
  const events = [];
  for (const [i, cell] of cells.split(" ").entries()) {
    const { x, y, width, height } = (await cellOf(page, cell).boundingBox()) ?? assert.fail(cell);
    events.push({ type: i ? "touchMove" : "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
  }
  events.push({ type: "touchEnd", touchPoints: [] });
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [i, event] of events.entries()) await session.send("Input.dispatchTouchEvent", { ...event, timestamp: start + i * TOUCH_INTERVAL });
  await session.detach();
  await settle(page);
}
