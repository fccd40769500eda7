// The solver page's tools.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask } from "./engine.js";
import { buildSite, onScreen, PHONES, press, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();

const STUCK = ask("seek", { position: PUZZLE, technique: "skyscraper" })?.step.position ?? "";
const SKYSCRAPER = ["r6c3=7", "r6c4=7", "r7c4=7", "r7c2=7"];

const message = (/** @type {Page} */ page) => page.locator(".message").innerText();

/** How many shapes of a class the board has. @type {(page: Page, name: string) => Promise<number>} */
const shapes = (page, name) => page.locator(`.board path.${name}`).evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join("").split("M").length - 1);

/** Opens the tools on a touch screen. @param {string} position */
async function begin(position, options = {}, query = "") {
  const page = await open(`solver/${query}#p=${encodeURIComponent(position)}`, { hasTouch: true, ...options });
  await page.locator(".board svg").waitFor();
  await settle(page);
  await press(page, "Tools");
  return page;
}

/** Taps each candidate's cell, then its digit. @type {(page: Page, ...candidates: string[]) => Promise<void>} */
async function pick(page, ...candidates) {
  for (const [cell, digit] of candidates.map((candidate) => candidate.split("="))) {
    await page.locator(`.board [data-cell="${cell}"]`).tap({ force: true });
    if (digit) await page.locator(".keypad").getByRole("button", { name: digit }).tap();
    await settle(page);
  }
}

test("a digit's candidates and the cells with two are lit, and the keypad writes nothing", async () => {
  const { candidates } = ask("read", { position: PUZZLE });
  const page = await begin(PUZZLE);
  const address = page.url();
  await press(page, "Light");
  await pick(page, "r1c3=1");
  assert.equal(await shapes(page, "spotlight"), candidates.filter((digits) => digits.includes("1")).length);
  await press(page, "Light 1");
  await press(page, "Pairs");
  assert.equal(await shapes(page, "spotlight"), candidates.filter((digits) => digits.length === 2).length);
  assert.equal(page.url(), address);
});

test("colours are kept with the game, undone, erased and spoken", async () => {
  const page = await begin(STUCK);
  await press(page, "Colour");
  await pick(page, "r6c3=7", "r6c3=8");
  assert.equal(await message(page), "8 is not a candidate in r6c3.");
  await press(page, "Green hexagon");
  await pick(page, "r6c4");
  await press(page, "Cell");
  await page.reload();
  await page.locator(".board .painted").waitFor();
  assert.deepEqual([await shapes(page, "disc"), await shapes(page, "disc2")], [1, 1]);
  await pick(page, "r6c3");
  assert.match((await page.locator(".spoken").textContent()) ?? "", /7: Blue disc/);
  await press(page, "Undo");
  assert.equal(await shapes(page, "disc2"), 0);
  await press(page, "Tools");
  await press(page, "Colour");
  await press(page, "Erase");
  assert.equal(await shapes(page, "disc"), 0);
});

test("a chain is checked link by link, named, copied and applied", async () => {
  const page = await begin(STUCK, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Chain");
  await pick(page, "r6c3=7", "r9c3=7");
  assert.match(await message(page), /not a strong link: in column 3, 7 can also go in/);
  await pick(page, "r6c4=7");
  assert.match(await message(page), /row 6 has no other place for 7/);
  await pick(page, "r7c2=7");
  assert.match(await message(page), /not a weak link/);
  await pick(page, "r7c4=7", "r7c2=7");
  assert.match(await message(page), /^Skyscraper.*7 is removed from r4c2 and r9c3/);

  const copied = async (/** @type {string} */ name) => (await press(page, name), page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await copied("Copy Eureka"), "(7)r6c3 = (7)r6c4 - (7)r7c4 = (7)r7c2 => r4c2,r9c3<>7");
  const site = buildSite({ "site.toml": 'title = "T"', "content/index.md": `+++\ntitle = "T"\n+++\n${await copied("Copy block")}\n` });
  assert.match(readFileSync(join(site, "examples.json"), "utf8"), /r9c3<>7/);

  await press(page, "Apply");
  assert.match(await message(page), /^Applied r4c2<>7, r9c3<>7/);
  await press(page, "Chain");
  assert.equal(await shapes(page, "strong"), 0);
  await press(page, "Undo");
  assert.match(await message(page), /^Skyscraper/);
});

test("a chain is drawn from the keyboard, with a group, and closed into a loop", async () => {
  const page = await begin(STUCK);
  await page.getByRole("button", { name: "Chain" }).press("Enter");
  const keys = async (/** @type {string} */ names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name.length > 1 && name !== "Delete" ? `Arrow${name}` : name);
    await settle(page);
  };
  await keys("Down Up Up Up Up Right Right 7 Right 7 Down 7 Left Left 7");
  assert.match(await message(page), /^Skyscraper/);
  await press(page, "Clear");
  await keys("Down Down Right 7 Up Up Up 7");
  await page.getByRole("button", { name: "Group" }).press("Enter");
  await keys("Up Up 7");
  assert.match(await message(page), /column 3 has no other place for 7/);
  await keys("Delete Delete Down Left 1 6 Left Left 6 1 Right Right 1");
  assert.match(await message(page), /^Every link of the loop holds/);
});

test("Why not? proves a wrong digit wrong, and owns up to a true one", async () => {
  const page = await begin(PUZZLE);
  await pick(page, "r2c1=5");
  await press(page, "Why not?");
  assert.match(await message(page), /^Hidden Single. r2c1 is not 5, because r\dc\d must be/);
  await press(page, "Close the hint");
  await pick(page, "r1c3=1");
  assert.match(await message(page), /in the solution, r1c3 is 1/);
  await pick(page, "r1c3=7");
  assert.match(await message(page), /already has one, in r1c1/);
  await pick(page, "r8c5=5");
  assert.match(await message(page), /three steps[^]*Step 1,[^]*Step 3,/);
  const last = await page.locator(".board").innerHTML();
  await press(page, "Next");
  assert.notEqual(await page.locator(".board").innerHTML(), last);
});

test("the singles are filled in as one move, but not over a mistake", async () => {
  const page = await begin(PUZZLE);
  const address = page.url();
  await press(page, "Singles");
  assert.equal(await message(page), `${ask("singles", { position: PUZZLE }).count} singles are filled in.`);
  await press(page, "Singles");
  assert.match(await message(page), /no single/);
  await press(page, "Undo");
  assert.equal(page.url(), address);
  await pick(page, "r1c3=9");
  await press(page, "Singles");
  assert.match(await message(page), /r1c3 is wrong/);
});

test("a lesson's puzzle gets hints only from the course so far, and then a link", async () => {
  const page = await begin(STUCK, {}, "?lesson=naked-single");
  const limit = page.getByLabel("only with what I have learnt");
  assert.ok(await limit.isChecked());
  await press(page, "Hint");
  assert.match(await message(page), /Nothing that you have learnt applies/);
  assert.match((await page.locator(".message a").getAttribute("href")) ?? "", /skyscraper\/$/);
  await press(page, "Hint anyway");
  assert.match(await message(page), /^Technique: Skyscraper/);
  await limit.uncheck();
  await page.reload();
  await page.locator(".board svg").waitFor();
  await press(page, "Hint");
  assert.match(await message(page), /^Technique: Skyscraper/);
});

test("the board, the verdict, the keypad and a chain's buttons share one small screen", async () => {
  for (const viewport of PHONES) {
    const page = await begin(STUCK, { viewport });
    await press(page, "Chain");
    await pick(page, ...SKYSCRAPER);
    for (const part of [".board", ".message", ".keypad", ".tool-buttons", ".tool-options"]) {
      assert.ok(await onScreen(page.locator(part)), `${part} at ${viewport.width}×${viewport.height}`);
    }
  }
});
