// Figures with an author's own marks, and small figures in a row.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSite, PHONE, press, PUZZLE, useBrowser } from "./support.js";

const block = (/** @type {string} */ keys) => `\`\`\`sudoku ${keys}\n${PUZZLE}\n\`\`\`\n\n`;
const open = useBrowser(
  buildSite({
    "site.toml": 'title = "Test"\nbase_url = "https://example.org/"\n',
    "content/index.md":
      '+++\ntitle = "Home"\n+++\n' +
      block('technique=skyscraper expect="r4c2<>7, r9c3<>7" mark=b3 hide=explanation') +
      block('technique=none size=small caption="Short."') +
      block(`technique=none size=small caption="${"Much longer. ".repeat(12)}"`),
    "content/exercises.md":
      '+++\ntitle = "Exercises"\n+++\n' +
      block('technique=skyscraper expect="r4c2<>7, r9c3<>7" show=exercise mark=b3 labels="Z=r4c2" links="(7)r4c2-(7)r4c3"') +
      block("technique=hidden-single show=exercise mark=c1"),
  }),
);

test("an example with no explanation can be walked through, and gets its author's marks back", async () => {
  const figure = (await open("")).locator("figure.example");
  const marks = () => figure.locator("div.board .noted").count();
  await press(figure, "Walk through");
  assert.match(await figure.getByRole("status").innerText(), /^1 of/);
  assert.equal(await marks(), 0);
  await press(figure, "Back");
  assert.equal(await marks(), 1);
});

test("an exercise keeps its author's marks, letters and links while it is answered", async () => {
  const page = await open("exercises/");
  const [marked, bare] = await page.locator("figure.question").all();
  const key = (/** @type {typeof marked} */ question) => question.locator(".key").innerText();
  for (const question of [marked, bare]) await press(question, "Answer on the board");
  assert.match(await key(bare), /column 1/);

  await marked.locator('[data-cell="r4c2"]').click({ force: true });
  await press(marked.locator(".keypad"), "7");
  assert.match(await key(marked), /box 3/);
  assert.equal(await marked.locator("div.board text", { hasText: "Z" }).count(), 1);
  assert.match((await marked.locator("div.board > svg").getAttribute("aria-label")) ?? "", /r4c2.*weak link.*r4c3/i);
});

test("small boards are level on a desk, and one above the other on a phone", async () => {
  const page = await open("");
  const drop = async (/** @type {{width: number, height: number}} */ size) => {
    await page.setViewportSize(size);
    const tops = await page.locator(".figures div.board").evaluateAll((boards) => boards.map((board) => board.getBoundingClientRect().top));
    return tops[1] - tops[0];
  };
  assert.equal(await drop({ width: 1100, height: 800 }), 0);
  assert.ok((await drop(PHONE)) > 300);
});
