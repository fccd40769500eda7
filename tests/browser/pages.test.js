// Every kind of page: accessible, light, and whole without scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { EASTER_MONSTER, htmlOf, PAGES, press, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();
const SOLVER = `solver/#p=${EASTER_MONSTER}`;
const KINDS = ["", "learn/", "techniques/", "techniques/skyscraper/", "glossary/", "fit-together/", "fit-together/cube/", "fit-together/map/", "ratings/", "variants/", "variants/killer/", "404.html", SOLVER, "practice/"];

/** The rules whose outcome a change of colours can alter. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/**
 * @param {Page} page
 * @param {string[]} [runOnly]
 */
async function violations(page, runOnly) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const results = await page.evaluate(`axe.run(${JSON.stringify({ resultTypes: ["violations"], runOnly })})`);
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

for (const path of KINDS) {
  test(`/${path.split("#")[0]} passes axe in light and dark`, async () => {
    const page = await open(path);
    await settle(page);
    assert.deepEqual(await violations(page), []);
    await page.emulateMedia({ colorScheme: "dark" });
    assert.deepEqual(await violations(page, COLOUR_RULES), []);
  });
}

test("the heaviest technique page is at most 60 KB gzipped, fonts aside, and does not load the engine", async (t) => {
  const weighed = PAGES.filter((path) => /^techniques\/./.test(path)).map((path) => ({ path, size: gzipSync(htmlOf(path)).length }));
  const [{ path }] = weighed.sort((a, b) => b.size - a.size);
  /** @type {import("playwright-core").Response[]} */
  const responses = [];
  await open(path, { prepare: async (page) => page.on("response", (response) => responses.push(response)) });
  const counted = responses.filter((response) => !response.url().endsWith(".woff2"));
  const sizes = await Promise.all(counted.map(async (response) => gzipSync(await response.body()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${path}: ${total} bytes, of which the page itself is ${sizes[0]}`);
  assert.ok(total <= 60 * 1024);
  assert.ok(!responses.some((response) => /worker|wasm/.test(response.url())));
});

test("an example in use and the solver's lists pass axe, and fit", async () => {
  const example = await open("techniques/xy-wing/");
  for (const name of ["Apply it", "Walk through"]) await press(example, name);
  const solver = await open(`solver/#p=${PUZZLE}`);
  await settle(solver);
  for (const name of ["Steps", /\(crux\)/]) await press(solver, name);
  for (const page of [example, solver]) {
    assert.deepEqual(await violations(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("without JavaScript the diagrams, proofs and lists are there, and no dead button is", async () => {
  for (const [path, content] of [["techniques/skyscraper/", "figure .board svg"], ["techniques/skyscraper/", ".reasons li"], ["techniques/", ".cards a"], ["solver/", ".notice"]]) {
    const page = await open(path, { javaScriptEnabled: false });
    assert.ok(await page.locator(content).first().isVisible(), content);
    assert.equal(await page.locator("button:visible, select:visible").count(), 0);
  }
});

test("search finds a technique by another name, a term, and words in the prose", async () => {
  const page = await open("");
  await press(page, "Search");
  const box = page.getByRole("searchbox");
  for (const [query, href] of [["conjugate pair", "glossary/#conjugate-pair"], ["y wing", "techniques/xy-wing/"]]) {
    await box.fill(query);
    await page.locator(`dialog li:first-child a[href$="${href}"]`).waitFor();
  }
  assert.deepEqual(await violations(page), []);
  await box.fill("bookmark");
  await box.press("Enter");
  await page.waitForURL("**/solver/");
});

test("the catalogue filters by other names and by level, and orders by family", async () => {
  const page = await open("techniques/");
  await page.getByRole("searchbox").fill("sole cand");
  assert.deepEqual(await page.locator(".cards a").allInnerTexts(), ["Naked Single"]);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("combobox", { name: "Level" }).selectOption("Hard");
  await page.getByRole("combobox", { name: "Order" }).selectOption("family");
  await page.reload();
  assert.deepEqual([...new Set(await page.locator(".cards .level").allInnerTexts())], ["Hard"]);
  assert.ok((await page.locator("#pm-catalogue h2").count()) > 1);
});

test("a term shows its definition on a tap, within the screen, until Escape", async () => {
  const page = await open("techniques/skyscraper/", { hasTouch: true });
  const term = page.locator("a.term").first();
  await term.tap();
  assert.equal(await page.locator("#pm-definition").innerText(), await term.getAttribute("data-definition"));
  const box = await page.locator(".definition").boundingBox();
  assert.ok(box && box.x >= 0 && box.x + box.width <= 360);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".definition").count(), 0);
});
