// The solver page's Rate button.

import assert from "node:assert/strict";
import { test } from "node:test";
import { message, openSetup, ready } from "./solver-support.js";
import { press, PUZZLE, useBrowser } from "./support.js";

const open = useBrowser();

/** Kolk, by eleven. It is rated 11.9, and takes seconds. */
const KOLK = "12.3.....4.....3....3.5......42..5......8...9.6...5.7...15..2......9..6......7..8";
const CHAINED = "8...2...762...73.....3...1....2.39...6..1....3...5.47...7.8..5.5......4.9.......8";

test("Rate gives Sudoku Explainer's rating, which goes with its puzzle", async () => {
  const page = await ready(await open(`solver/#p=${CHAINED}`));
  await press(page, "Rate");
  await page.getByText("Sudoku Explainer rating: 7.1").waitFor();
  assert.match(await page.locator(".rated").innerText(), /first step rates 2\.6/);
  await openSetup(page);
  await page.getByLabel("type or paste your own").fill(PUZZLE);
  await press(page, "Load");
  assert.equal(await page.locator(".rated").innerText(), "");
});

test("a long rating lets the game go on, and can be stopped and started again", async () => {
  const page = await ready(await open(`solver/#p=${KOLK}`));
  await press(page, "Rate");
  await press(page, "Check");
  assert.notEqual(await message(page), "");
  await press(page, "Stop");
  assert.match(await page.locator(".rated").innerText(), /^Stopped/);
  assert.equal(await page.locator(":focus").innerText(), "Rate");
  await press(page, "Rate");
  await press(page, "Stop");
});

test("other grids have no Rate button", async () => {
  const page = await ready(await open("solver/?variant=x"));
  assert.ok(await page.locator("[data-do=rate]").isHidden());
});
