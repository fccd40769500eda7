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
  assert.match(await figure.locator(".proof:visible").innerText(), /^Turbot Fish/);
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
