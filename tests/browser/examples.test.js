// What a reader can do with an example on a technique's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, settle, useBrowser } from "./support.js";

const open = useBrowser();
const PAGE = "techniques/skyscraper/";

/** @param {import("playwright-core").Page} page */
function firstExample(page) {
  const figure = page.locator("figure.example").first();
  const picture = () => figure.locator("div.board").first().innerHTML();
  return { figure, picture, status: () => figure.getByRole("status").innerText() };
}

test("a walkthrough gives one reason and a new picture a frame, each with its own address", async () => {
  const page = await open(PAGE);
  const { figure, picture, status } = firstExample(page);
  const reasons = await figure.locator(".reasons li").allInnerTexts();
  const pictures = [];
  await press(figure, "Walk through");
  for (const [i, reason] of reasons.entries()) {
    assert.equal(await status(), `${i + 1} of ${reasons.length}. ${reason}`);
    assert.ok(page.url().endsWith(`:${i + 1}`));
    pictures.push(await picture());
    await page.keyboard.press("ArrowRight");
    await settle(page);
  }
  assert.equal(new Set(pictures).size, reasons.length);
  assert.equal(await status(), "");

  const shared = await open(`${PAGE}#${await figure.getAttribute("id")}:2`);
  await shared.getByText(`2 of ${reasons.length}.`).waitFor();
  assert.equal(await firstExample(shared).picture(), pictures[1]);
});

test("Apply it makes the move, Undo takes it back, and the solver page carries on", async () => {
  const page = await open(PAGE);
  const { figure, picture, status } = firstExample(page);
  await press(figure, "Apply it");
  assert.ok((await status()).startsWith(`Applied ${await figure.getAttribute("data-effects")}.`));
  const once = await picture();
  await press(figure, "Apply it");
  assert.notEqual(await picture(), once);
  await press(figure, "Undo");
  assert.equal(await picture(), once);
  const next = (await status()).match(/this (.*?):/)?.[1];

  await figure.getByRole("link", { name: "Open in the solver" }).click();
  await page.locator(".play svg").first().waitFor();
  await press(page, "Hint");
  assert.equal(await page.locator(".message").innerText(), `Technique: ${next}.`);
});

test("the view and the reading can be switched", async () => {
  const page = await open(PAGE);
  const { figure, picture } = firstExample(page);
  await press(figure, "All candidates");
  const everything = await picture();
  await press(figure, "All candidates");
  assert.ok((await picture()).length < everything.length);
  await figure.getByLabel("Reading of this step").selectOption("turbot-fish");
  await settle(page);
  assert.equal(await figure.locator(".label strong").textContent(), "Turbot Fish");
  assert.notEqual(await figure.locator(".proof:visible .reasons").textContent(), await figure.locator(".reasons").first().textContent());
});

for (const variant of ["x", "jigsaw", "killer", "16x16", "samurai"]) {
  test(`an example on ${variant} is walked through, applied and carried to the solver`, async () => {
    const page = await open(`variants/${variant}/`);
    const figure = page.locator(`figure.example[data-variant="${variant}"]`).first();
    assert.equal(await figure.count(), 1);
    const status = () => figure.getByRole("status").innerText();
    const reasons = await figure.locator(".reasons li").allInnerTexts();
    await press(figure, "Walk through");
    assert.equal(await status(), `1 of ${reasons.length}. ${reasons[0]}`);
    await press(figure, "Apply it");
    assert.ok((await status()).startsWith(`Applied ${await figure.getAttribute("data-effects")}.`));
    const next = await figure.locator(".label strong").textContent();
    await figure.getByRole("link", { name: "Open in the solver" }).click();
    await page.locator(".play svg").first().waitFor();
    await press(page, "Hint");
    assert.equal(await page.locator(".message").innerText(), `Technique: ${next}.`);
  });
}

test("on a phone, a figure with several boards shows one at a time, under its caption", async () => {
  const readings = (await open("fit-together/chains/")).locator("figure.switched").first();
  const cube = (await open("fit-together/cube/")).locator("figure.tabbed").first();
  await cube.locator(".above button").last().click();
  assert.ok(await cube.locator("div.board").last().isVisible());
  for (const figure of [readings, cube]) {
    const [caption, board] = await Promise.all(["figcaption", "div.board:visible"].map((part) => figure.locator(part).boundingBox()));
    assert.ok(caption && board && caption.y < board.y && board.y - caption.y < 150);
  }
});

test("a tap on a cell's name far from its board brings the board near", async () => {
  const page = await open("techniques/xy-wing/", { hasTouch: true });
  const name = page.locator(".prose > p .cell-name").first();
  await name.evaluate((element) => element.scrollIntoView());
  await name.tap();
  await page.locator(".peek .lit").first().waitFor();
  await name.blur();
  assert.equal(await page.locator(".peek").count(), 0);
});

test("a cell's name lights that cell", async () => {
  const { figure } = firstExample(await open(PAGE));
  const name = figure.locator(".reasons .cell-name").first();
  await name.focus();
  assert.equal(await figure.locator(".lit").getAttribute("data-cell"), await name.innerText());
  await name.blur();
  assert.equal(await figure.locator(".lit").count(), 0);
});

test("an engine that fails to load is reported, and tried again", async () => {
  const page = await open(PAGE);
  const { figure, status } = firstExample(page);
  await page.context().route("**/engine.wasm", (route) => route.abort(), { times: 1 });
  await press(figure, "Walk through");
  assert.match(await status(), /could not be loaded/);
  await press(figure, "Walk through");
  assert.match(await status(), /^1 of /);
});
