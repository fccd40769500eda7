// Figures on a phone: what is in view, where a tap lands, enlarging, and the links to frames.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onScreen, PHONES, press, settle, useBrowser } from "./support.js";

/** @import {Locator, Page} from "playwright-core" */

const open = useBrowser();
const PAGE = "techniques/skyscraper/";

/** @param {Page} page */
const firstExample = (page) => page.locator("figure.example").first();

/** @param {Locator} figure */
const frameOf = async (figure) => [await figure.getByRole("status").innerText(), await figure.locator("div.board").innerHTML()];

/** @param {Locator} figure */
async function assertInView(figure) {
  for (const part of ["div.board > svg", ".steps", "[role=status]"]) assert.ok(await onScreen(figure.locator(part)), `${part} at ${figure.page().url()}`);
}

for (const viewport of PHONES) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size}, each frame has its board, buttons and sentence in view, also from its link`, async () => {
    const page = await open("techniques/als-xz/", { viewport });
    const figure = firstExample(page);
    const count = await figure.locator(".reasons li").count();
    for (let frame = 1; frame <= count; frame++) {
      await press(figure, frame === 1 ? "Walk through" : "Next");
      await assertInView(figure);
    }
    await page.goto(`${page.url().replace("als-xz/", "als-xz/?shared")}`);
    await settle(page);
    assert.match((await frameOf(figure))[0], new RegExp(`^${count} of`));
    await assertInView(figure);
  });

  test(`at ${size}, no second tap on Walk through or Apply it can land on Back or Undo`, async () => {
    const figure = firstExample(await open(PAGE, { viewport }));
    const box = async (/** @type {string} */ name) => (await figure.getByRole("button", { name }).boundingBox()) ?? assert.fail(name);
    for (const name of ["Apply it", "Walk through"]) {
      const tapped = await box(name);
      await press(figure, name);
      for (const other of [await box("Back"), await box("Undo")]) assert.ok(other.x + other.width <= tapped.x || other.x >= tapped.x + tapped.width, name);
    }
  });
}

test("a frame's link works after Apply it, and with its colons encoded", async () => {
  const page = await open(PAGE);
  for (const name of ["Apply it", "Apply it", "Walk through"]) await press(firstExample(page), name);
  const expected = await frameOf(firstExample(page));
  const { hash } = new URL(page.url());
  for (const address of [hash, hash.replaceAll(":", "%3A")]) {
    const shared = await open(PAGE + address);
    await settle(shared);
    assert.deepEqual(await frameOf(firstExample(shared)), expected);
  }
  await page.evaluate((address) => (location.hash = address), `${hash.split(":")[0]}:2`);
  await page.getByText(/^2 of /).waitFor();
  assert.ok(await firstExample(page).getByRole("button", { name: "Undo" }).isDisabled());
});

test("a frame's link unfolds the answer that holds it", async () => {
  const page = await open("techniques/x-wing/#figure-try-answer:2");
  await settle(page);
  const figure = page.locator(".answer figure");
  assert.match((await frameOf(figure))[0], /^2 of/);
  await assertInView(figure);
});

test("a dropped connection gets a sentence, and the button works once it is back", async () => {
  const page = await open(PAGE, { serviceWorkers: "block" });
  const figure = firstExample(page);
  await page.context().setOffline(true);
  await press(figure, "Walk through");
  assert.match((await frameOf(figure))[0], /Check your connection/);
  await page.context().setOffline(false);
  await press(figure, "Walk through");
  assert.match((await frameOf(figure))[0], /^1 of/);
});

test("a module that fails halfway through loading gets a sentence too", async () => {
  const page = await open(PAGE, { serviceWorkers: "block" });
  await page.context().route("**/js/engine.js", (route) => route.abort());
  await press(firstExample(page), "Walk through");
  assert.match((await frameOf(firstExample(page)))[0], /Reload the page/);
});

test("every figure can be enlarged, moved by touch and left by keyboard", async () => {
  const page = await open("variants/16x16/", { hasTouch: true });
  const buttons = page.getByRole("button", { name: "Enlarge" });
  assert.equal(await buttons.count(), await page.locator("figure .panel:visible").count());
  await buttons.first().tap();
  const pane = page.locator("dialog.enlarged .board");
  assert.ok(((await pane.locator("[data-cell]").first().boundingBox())?.width ?? 0) >= 72);
  const left = () => pane.evaluate((element) => element.scrollLeft);
  const before = await left();
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of /** @type {const} */ ([["touchStart", 300], ["touchMove", 200], ["touchMove", 100]])) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: 300 }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction((start) => (document.querySelector(".enlarged .board")?.scrollLeft ?? 0) > start, before);
  await page.keyboard.press("Escape");
  await pane.waitFor({ state: "detached" });
  assert.ok(await buttons.first().evaluate((button) => button === document.activeElement));
});

test("a cell's name lights the board that its sentence means, not the nearest", async () => {
  const page = await open("techniques/finned-x-wing/");
  await page.locator("p", { hasText: "On the first board" }).locator(".cell-name", { hasText: "r9c3" }).first().focus();
  assert.equal(await page.locator("figure .lit").count(), 1);
  assert.equal(await firstExample(page).locator(".lit").getAttribute("data-cell"), "r9c3");
});
