// The solver page and other programs' links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { contents, openSetup, ready } from "./solver-support.js";
import { enter, press, PUZZLE, settle, useBrowser } from "./support.js";

const open = useBrowser();

test("a pasted link names its variant, whatever the menu shows", async () => {
  const { values } = ask("generate", { variant: "x", level: ask("about", {}).levels[0], seed: 1 }).puzzle;
  const page = await ready(await open("solver/?variant=killer"));
  await openSetup(page);
  await page.getByLabel("type or paste your own").fill(`https://www.sudokuwiki.org/SudokuX.aspx?bd=${values.map((value) => value || "0").join("")}`);
  await press(page, "Load");
  assert.equal(await page.locator("[name=variant]").inputValue(), "x");
  const cell = values.findIndex(Boolean);
  assert.match(await contents(page, `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`), new RegExp(values[cell]));
});

test("the links to other programs follow the board", async () => {
  const page = await ready(await open(`solver/#p=${PUZZLE}`));
  const links = page.locator(".outlinks a");
  const linked = async () => {
    const urls = await links.evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
    return urls.map((position) => ask("read", { position }).values[4]);
  };
  await page.locator("summary", { hasText: "Share and export" }).click();
  await links.first().waitFor();
  assert.deepEqual(await links.allInnerTexts(), ["Open in SudokuWiki", "Open in sudoku.coach", "Open in SudokuPad"]);
  assert.deepEqual(await linked(), ["", "", ""]);
  await enter(page, "r1c5", "2");
  await settle(page);
  assert.deepEqual(await linked(), ["2", "2", "2"]);
  await enter(page, "r1c5", "7");
  await page.getByText("without your work").waitFor();
  assert.deepEqual(await linked(), ["", "", ""]);
});
