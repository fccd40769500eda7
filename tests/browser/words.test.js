// The words of the scripts and templates: all present, all used, and replaceable by a site.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { buildSite, press, PUZZLE, settle, SITE, useBrowser } from "./support.js";
import { bundled, COPY } from "./vendor.js";

const ROOT = "../..";
const ENGLISH = join(ROOT, "static/locales/en");
const USERS = [
  { folder: "static/js", file: "scripts", prefix: "script-", call: /\bt(?:Nodes)?\("([^"]+)"/g, argument: /[{,] (\w+)(?=[:,]| })/g },
  { folder: "templates", file: "templates", prefix: "template-", call: /\bt\(id="([^"]+)"/g, argument: /, (\w+)=/g },
];

/** @param {string} file */
const messagesIn = (file) => new FluentResource(readFileSync(join(ENGLISH, file), "utf8")).body;

/** @param {string} folder */
function sourcesIn(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.(js|html)$/.test(name) && !name.startsWith("vendor")).map((name) => readFileSync(join(ROOT, folder, name), "utf8"));
}

/** @param {string} rest What follows a call's first argument. */
function untilClosed(rest) {
  let depth = 1;
  return rest.slice(0, rest.split("").findIndex((symbol) => (depth += Number(symbol === "(") - Number(symbol === ")")) === 0));
}

/**
 * The names of the variables, or of the other messages, in a parsed message.
 * @param {unknown} message
 * @param {"var" | "mesg"} type
 */
const namesIn = (message, type) => [...JSON.stringify(message).matchAll(new RegExp(`"type":"${type}","name":"([^"]+)"`, "g"))].map(([, name]) => name);

for (const { folder, file, prefix, call, argument } of USERS) {
  test(`${folder} uses every message of ${file}*.ftl, no missing one, and gives each its arguments`, () => {
    const messages = new Map(readdirSync(ENGLISH).flatMap(messagesIn).map((message) => [message.id, message]));
    const unused = new Set(readdirSync(ENGLISH).filter((name) => name.startsWith(file)).flatMap(messagesIn).map(({ id }) => id));
    for (const id of unused) assert.ok(id.startsWith(prefix), id);
    /** @type {(id: string, given: string[]) => void} */
    const use = (id, given) => {
      const message = messages.get(id) ?? assert.fail(`there is no message ${id}`);
      unused.delete(id);
      for (const name of namesIn(message, "var")) assert.ok(given.includes(name), `${id} is not given ${name}`);
      for (const other of namesIn(message, "mesg")) use(other, given);
    };
    for (const source of sourcesIn(folder)) {
      for (const { 0: start, 1: id, index } of source.matchAll(call)) {
        assert.ok(id.startsWith(prefix), id);
        use(id, [...untilClosed(source.slice(index + start.length)).matchAll(argument)].map(([, name]) => name));
      }
    }
    assert.deepEqual([...unused], []);
  });
}

test("the copy of @fluent/bundle is the version in package.json", () => {
  assert.ok(readFileSync(COPY, "utf8") === bundled(), "Run `npm run vendor --prefix tests/browser`.");
});

test("a site does not publish the built-in Fluent files", () => {
  assert.ok(existsSync(join(SITE, "js/messages.js")));
  assert.ok(!existsSync(join(SITE, "locales")));
});

const open = useBrowser(
  buildSite({
    "site.toml": 'title = "Own words"\nbase_url = "http://127.0.0.1/"\n',
    "content/index.md": "---\ntitle: Own words\n---\n\nA small site.\n",
    "content/solver.md": "---\ntitle: Solver\n---\n\nTry a puzzle.\n",
    "content/practice.md": "---\ntitle: Practice\n---\n\nTry a drill.\n",
    "content/techniques/hidden-single.md": `---\ntitle: Only place\nsummary: One place is left.\n---\n\n~~~sudoku expect="r2c1=2"\n${PUZZLE}\n~~~\n`,
    "static/locales/en/own.ftl": [
      "-helper = <i>Nudge</i>",
      "script-solver-check = Mark my work",
      "template-not-found-start = <b>Lost?</b> Try { $home }.",
      "template-not-found-start-or-look = { template-not-found-start }",
      "script-hint-technique = { -helper } for a { kind-row }:\n    { $technique }! { $hint }",
      "level-name-Beginner = First steps",
      "family-name-singles = Last digits",
      "hint-units = Try <{ $units }>.",
      "",
    ].join("\n"),
  }),
);

test("a site replaces a button's, a script's and the engine's message, and each stays text", async () => {
  const page = await open(`solver/#p=${PUZZLE}`);
  await settle(page);
  await press(page, "Mark my work");
  assert.equal(await page.locator(".message").innerText(), "No mistakes so far.");
  for (const name of ["Hint", "More", "More"]) await press(page, name);
  assert.match(await page.locator(".message").innerText(), /^<i>Nudge<\/i> for a row: [\w ]+! Try <(row|column|box) \d>\.$/);
});

test("a replaced sentence keeps its link, and adds no markup", async () => {
  const page = await open("404.html");
  const sentence = page.locator(".prose p").last();
  assert.equal(await sentence.innerText(), "<b>Lost?</b> Try the first page.");
  assert.equal(await sentence.locator("a").getAttribute("href"), "/a/guide/");
});

test("a renamed level keeps its colour and its address, and a renamed family its mode", async () => {
  const lesson = await open("techniques/hidden-single/");
  assert.equal(await lesson.locator(".level-beginner").innerText(), "First steps");
  const page = await open("practice/");
  await settle(page);
  assert.equal(await page.locator("option[value=mixed-beginner]").textContent(), "Mixed: First steps");
  assert.equal(await page.locator("[data-mode][aria-pressed=true]").innerText(), "Place");
  const solver = await open("solver/");
  await press(solver, "New puzzle");
  assert.equal(await solver.locator(".message").innerText(), "A new puzzle, rated First steps.");
});
