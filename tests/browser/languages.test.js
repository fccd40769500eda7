// Sites in other languages: German and Spanish throughout, a language with gaps, and Arabic.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { buildSite, enter, pencilmark, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Locator, Page} from "playwright-core" */

/** @param {string} folder */
function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.(ftl|md|toml|jsonl)$/.test(name));
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** What `init` writes. @param {string} language */
function starter(language) {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
  pencilmark("init", folder, "--language", language);
  const files = filesIn(folder);
  rmSync(folder, { recursive: true });
  return files;
}

const wordsOf = (/** @type {string} */ text) => text.toLowerCase().match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu) ?? [];

/** The text of parsed messages, without their ids, variables and keys. @type {(part: any) => string[]} */
const textOf = (part) => (typeof part === "string" ? [part] : Array.isArray(part) ? part.flatMap(textOf) : part ? textOf([part.value, part.variants, Object.values(part.attributes ?? {})]) : []);

/** @param {string} language */
function vocabulary(language) {
  const messages = Object.values(filesIn(`../../static/locales/${language}`)).flatMap((file) => new FluentResource(file).body);
  // Other names may be English, and so is the id of a kind of unit.
  const read = messages.filter(({ id }) => !id.startsWith("technique-aliases-")).map((one) => ({ ...one, attributes: { ...one.attributes, id: "" } }));
  return wordsOf(textOf(read).join(" "));
}

/** @param {Record<string, string>} files */
function prose(files) {
  const texts = Object.entries(files).filter(([name]) => !name.endsWith(".jsonl")).map(([, text]) => text);
  return wordsOf(texts.join("\n").replace(/\w+ ?= ?(\w+|\[".*?\])?|\[\[.*?\]\]|\{\{.*?\}\}|^#.*`.*|"\/.*?"/gm, " "));
}

/**
 * All that a reader can see or hear, and whatever does not fit.
 * @param {Page} page
 */
function survey(page) {
  return page.evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    await document.fonts.ready;
    const elements = [...document.querySelectorAll("title, body *:not(script, style, noscript)")];
    const texts = elements.flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    ]);
    const controls = [...document.querySelectorAll("button, .button")].filter((one) => one.clientWidth > 0);
    // A label that fits only by breaking a word does not fit.
    for (const one of controls) one.setAttribute("style", "overflow-wrap: normal; hyphens: manual");
    const cramped = controls.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent);
    return { text: texts.join(" "), marked: document.querySelectorAll("[lang=en]").length, excess: document.documentElement.scrollWidth - innerWidth, cramped };
  });
}

/** @param {Locator} control */
async function tap(control) {
  await control.first().click();
  await settle(control.page());
}

/** @type {(page: Page, ...names: string[]) => Promise<void>} */
async function act(page, ...names) {
  for (const name of names) await tap(page.locator(`[data-do=${name}]:visible`));
}

for (const language of ["de", "es"]) {
  describe(`a site in ${language} has no English and fits 360 px`, () => {
    const files = starter(language);
    const built = buildSite(files);
    const open = useBrowser(built);
    const own = new Set([...vocabulary(language), ...prose(files)]);
    const english = new Set(vocabulary("en").filter((word) => !own.has(word)));
    const aliases = Object.values(filesIn(`../../static/locales/${language}`)).flatMap((file) => [...file.matchAll(/^technique-aliases-\S+ = (.*)/gm)].flatMap(([, names]) => names.split(/; */)));

    /** @param {Page} page */
    async function inspect(page) {
      await settle(page);
      const { text, excess, ...rest } = await survey(page);
      const said = aliases.toSorted((a, b) => b.length - a.length).reduce((left, alias) => left.replaceAll(alias, " "), text);
      const words = [...new Set(wordsOf(said))].filter((word) => english.has(word));
      assert.deepEqual({ words, overflows: excess > 0, ...rest }, { words: [], overflows: false, marked: 0, cramped: [] }, page.url());
      return text;
    }

    test("on any page", async () => {
      assert.ok(["the", "box", "hint", "answer", "worksheet"].every((word) => english.has(word)));
      const page = await open("");
      const root = page.url();
      for (const path of readdirSync(built, { recursive: true, encoding: "utf8" }).filter((name) => /(index|404|missing)\.html$/.test(name))) {
        await page.goto(root + path);
        await inspect(page);
      }
      await page.goto(root);
      await tap(page.locator(".search-open"));
      await page.keyboard.type("sudoku");
      await page.locator("dialog li").first().waitFor();
      await inspect(page);
    });

    test("in a lesson's walkthrough and exercise", async () => {
      const page = await open("techniques/hidden-single/");
      const figure = page.locator("figure.sudoku").first();
      for (const button of [1, 1, 1, 2, 3]) {
        await tap(figure.locator(".steps button").nth(button));
        await inspect(page);
      }
      assert.notEqual(await figure.locator("[role=status]").innerText(), "");
      await tap(page.locator(".question button:visible"));
      await page.locator('.question [data-cell="r4c1"]').click({ force: true });
      await page.keyboard.type("2\n");
      await page.locator(".question .message.good").waitFor();
      await inspect(page);
    });

    test("in a drill", async () => {
      // So that no board is one on which the answer is "none here".
      const page = await open("practice/?technique=hidden-single", { prepare: (page) => page.addInitScript("Math.random = () => 0.9") });
      await page.locator(".play svg").first().waitFor();
      const said = new Set([await inspect(page)]);
      for (const name of ["hint", "hint", "none"]) {
        await act(page, name);
        said.add(await inspect(page));
      }
      assert.equal(said.size, 4);
    });

    test("in the solver", async () => {
      const page = await open(`solver/#p=${PUZZLE}`);
      await page.locator(".play .board > svg").waitFor();
      await enter(page, "r1c3", "9");
      for (const name of ["check", "undo", "hint", "hint", "hint", "hint", "close", "steps", "scan", "tools", "games"]) {
        await act(page, name);
        await inspect(page);
      }
    });

    test("on a worksheet", async () => {
      const page = await open("techniques/naked-single/");
      await page.locator("a[href*=worksheet]").first().click();
      await page.locator(".solution").first().waitFor();
      await inspect(page);
      pencilmark("worksheet", "--technique", "x-wing", "--language", language, "--out", join(built, "sheet.html"));
      await inspect(await open("sheet.html"));
    });

    test("in the book", async () => {
      pencilmark("book", "--root", dirname(built), "--out", join(built, "book.html"));
      // A phone scales a printed page to its screen.
      const page = await open("book.html", { isMobile: true });
      await page.waitForSelector("nav a[data-page]");
      await inspect(page);
    });
  });
}

const small = (/** @type {string} */ language) => ({
  "site.toml": `title = "T"\nlanguage = "${language}"\n`,
  "content/solver.md": "---\ntitle: S\n---\n",
  "content/a.md": `---\ntitle: 入門\n---\n\n${"まず盤面を見ます。".repeat(40)}この候補はX-Wingで消えます。${"次へ進みます。".repeat(40)}\n\n~~~sudoku technique=skyscraper\n${PUZZLE}\n~~~\n`,
});

describe("a language with gaps", () => {
  const russian = "script-solver-check = Проверка\nscript-search-found = { $count ->\n [one] one\n [many] many\n *[other] other\n}\n";
  const open = useBrowser(buildSite({ ...small("ru"), "static/locales/ru/a.ftl": russian }));

  test("has the scripts' and the engine's English marked, and its own words not", async () => {
    const page = await open(`solver/#p=${PUZZLE}`);
    await page.locator(".play .board > svg").waitFor();
    await act(page, "hint", "hint", "hint");
    assert.equal(await page.locator("[data-do=check]").innerHTML(), "Проверка");
    assert.equal(await page.locator("[data-do=undo] [lang=en]").textContent(), "Undo");
    assert.match((await page.locator(".message [lang=en]").allTextContents()).join(""), /Look in (row|column|box) \d/);
    assert.doesNotMatch(await page.locator(".screen").innerHTML(), /[\u206A\u206B]/);
  });

  test("counts by its own plural rules, and finds a Japanese word inside a sentence", async () => {
    const page = await open("");
    await tap(page.locator(".search-open"));
    for (const [query, count] of [["候補", "one"], ["補候", "many"], ["x-wing 消え", "one"]]) {
      await page.locator("dialog input").fill(query);
      await page.locator("dialog [role=status]").getByText(count).waitFor();
    }
    assert.match(await page.locator("dialog li p").innerText(), /^….{50,70}X-Wing.{50,100}…$/);
  });
});

describe("a right-to-left page", () => {
  const open = useBrowser(buildSite(small("ar")));

  test("starts at the right, with its boards, keypad and notation left to right", async () => {
    const page = await open("a/");
    const left = async (/** @type {string} */ selector) => (await page.locator(selector).first().boundingBox())?.x ?? NaN;
    const direction = (/** @type {string} */ selector) => page.locator(selector).first().evaluate((one) => getComputedStyle(one).direction);
    assert.ok((await left(".brand")) > 180 && (await left(".key svg")) > 180);
    assert.deepEqual(await Promise.all([".reasons", ".notation", "div.board svg"].map(direction)), ["rtl", "ltr", "ltr"]);
    assert.ok((await survey(page)).excess <= 0);
    await page.goto(`${page.url()}../solver/#p=${PUZZLE}`);
    await page.locator(".play .board > svg").waitFor();
    assert.ok((await left("[data-cell=r1c1]")) < (await left("[data-cell=r1c9]")));
    assert.ok((await left(".keypad :nth-child(1)")) < (await left(".keypad :nth-child(2)")));
    assert.ok((await survey(page)).excess <= 0);
  });
});
