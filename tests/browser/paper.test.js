// What is printed or carried away: pages, handouts, worksheets, the book and a figure's own page.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { AWKWARD } from "./awkward-site.js";
import { buildSite, onScreen, pencilmark, press, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const built = buildSite(AWKWARD);
const open = useBrowser(built);
const openGuide = useBrowser();

/**
 * Writes a file beside the built site's, and gives its name.
 * @param {string} name
 * @param {string[]} command
 */
function write(name, ...command) {
  pencilmark(...command, "--out", join(built, name));
  return name;
}

/**
 * The text of each printed page, with single spaces.
 * @param {Page} page
 */
async function printed(page, format = "A4") {
  await page.evaluate(() => document.fonts.ready);
  const input = await page.pdf({ format, preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1).map((text) => text.replace(/\s+/g, " "));
}

/** @type {(pages: string[], pattern: RegExp) => number[]} */
const countOnEach = (pages, pattern) => pages.map((text) => text.match(pattern)?.length ?? 0);
const QUESTIONS = /Find where [\w -]+ applies\. Which/g;

test("epubcheck finds no fault in the book of an awkward site", () => {
  const file = join(built, write("book.epub", "book", "--root", dirname(built)));
  const { status, stdout, stderr } = spawnSync("java", ["-jar", process.env.EPUBCHECK ?? "", "--failonwarnings", file], { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
});

test("the printed book's contents and cross-references give the right pages, and no figure is split", async () => {
  const page = await open(write("book.html", "book", "--root", dirname(built)));
  await page.waitForSelector("nav a[data-page]");
  const pages = await printed(page);
  const listed = await page.locator("nav a").evaluateAll((links) => links.map((link) => [link.textContent ?? "", link.getAttribute("data-page")]));
  assert.deepEqual(listed.slice(0, 4).map(([title]) => title), ["Welcome", "Stage 1: First & <last>", "Sums </title>", "Skyscraper"]);
  for (const [title, number] of listed) {
    const text = pages[Number(number) - 1].trim();
    assert.ok(text.startsWith(`${title} ${title}`) || (title.startsWith("Stage") && text.startsWith(title)), `${title}: ${text}`);
    assert.ok(text.endsWith(` ${number}`), title);
  }
  const [, answer] = pages.join().match(/See answer 1 \(p\. (\d+)\)/) ?? [];
  assert.match(pages[Number(answer) - 1], /Answer 1: Skyscraper/);
  assert.deepEqual(countOnEach(pages, /Needed: the solver/g), countOnEach(pages, /=> r4c2/g));
  const faults = await page.evaluate(() => [
    ...[...document.querySelectorAll("a[href^='#']")].filter((link) => !document.getElementById(link.getAttribute("href")?.slice(1) ?? "")),
    ...[...document.images].filter((image) => !image.naturalWidth),
  ].map((one) => one.outerHTML));
  assert.deepEqual(faults, []);
});

for (const javaScriptEnabled of [true, false]) {
  test(`a printed page keeps what is folded, with scripts ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const page = await open("techniques/skyscraper/", { javaScriptEnabled });
    const text = (await printed(page)).join();
    assert.equal(text.match(/=> r4c2/g)?.length, 3);
    assert.doesNotMatch(text, /Show the answer|This position as text/);
    assert.equal(await page.locator("details[open]").count(), 0);
  });
}

for (const format of ["A4", "Letter"]) {
  test(`on ${format}, a handout's six exercises take one sheet, and its answers the next`, async () => {
    const pages = await printed(await open("handout/"), format);
    assert.deepEqual(countOnEach(pages, QUESTIONS), [6, 0]);
    assert.deepEqual(countOnEach(pages, /Answer \d/g), [0, 6]);
  });

  for (const each of [4, 6]) {
    test(`on ${format}, a worksheet has ${each} exercises a sheet, and then its key`, async () => {
      const options = ["--count", "12", "--per-sheet", String(each), "--paper", format];
      const pages = await printed(await open(write("sheet.html", "worksheet", "--technique", "naked-pair", "x-wing", ...options)));
      const sheets = 12 / each;
      assert.deepEqual(countOnEach(pages, QUESTIONS).filter(Boolean), Array(sheets).fill(each));
      assert.equal(pages.findIndex((text) => /Answer \d/.test(text)), sheets);
      assert.ok(pages.length <= 2 * sheets);
    });
  }
}

test("a lesson's worksheet is set from its drills, and its address gives it again", async () => {
  const page = await openGuide("techniques/hidden-single/");
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await page.waitForSelector(".solution");
  const answers = () => page.locator(".solution-title code").allInnerTexts();
  const first = await answers();
  assert.deepEqual(countOnEach(await printed(page), QUESTIONS), [6, 0]);
  assert.equal(await page.locator(".question .pencil").count(), 0);
  await page.reload();
  await page.waitForSelector(".solution");
  assert.deepEqual(await answers(), first);
  await press(page, "Other exercises");
  assert.notDeepEqual(await answers(), first);
  await page.getByRole("combobox").selectOption("4");
  await settle(page);
  assert.equal((await answers()).length, 4);
});

test("a lesson with no drills sets its own examples, and a wrong address says so", async () => {
  const page = await openGuide("techniques/rule-of-45/");
  const effects = await page.locator("figure.example").first().getAttribute("data-effects");
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  assert.equal(await page.locator(".solution-title code").first().innerText(), effects);
  const lost = await openGuide("practice/worksheet.html?lesson=../../");
  assert.match(await lost.locator(".problem").innerText(), /names no exercises/);
});

test("a figure's own page walks through its step in a small frame, and fetches nothing", async () => {
  let requests = 0;
  const file = write("figure.html", "render", PUZZLE, "--technique", "skyscraper");
  const page = await open(file, { viewport: { width: 340, height: 480 }, prepare: async (one) => one.on("request", () => requests++) });
  const [whole, reasons] = [await page.locator(".board").innerHTML(), await page.locator("ol li").allInnerTexts()];
  for (const [index, reason] of reasons.entries()) {
    await press(page, index ? "Next" : "Walk through");
    assert.equal(await page.getByRole("status").innerText(), `${index + 1} of ${reasons.length}. ${reason}`);
    assert.notEqual(await page.locator(".board").innerHTML(), whole);
    assert.ok(await onScreen(page.locator(".stage")));
  }
  await press(page, "Finish");
  assert.equal(await page.locator(".board").innerHTML(), whole);
  assert.equal(requests, 1);
});
