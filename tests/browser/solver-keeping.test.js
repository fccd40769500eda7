// The solver page never loses a reader's work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { contents, games, message, openSetup, ready, reload } from "./solver-support.js";
import { EASTER_MONSTER, enter, press, PUZZLE, settle, useBrowser } from "./support.js";

/** @import {Page} from "playwright-core" */

const open = useBrowser();

/**
 * A game in which the reader has put 1 in r1c3.
 * @param {Parameters<typeof open>[1]} [options]
 */
async function begun(options) {
  const page = await ready(await open(`solver/#p=${PUZZLE}`, options));
  await enter(page, "r1c3", "1");
  return page;
}

/** @param {Page} page */
const bare = (page) => page.url().split(/[?#]/)[0];

/** @param {Page} page */
async function anotherTab(page, address = bare(page)) {
  const other = await page.context().newPage();
  await other.goto(address);
  return ready(other);
}

test("givens being entered survive a reload, with their undo history", async () => {
  const page = await ready(await open("solver/"));
  await enter(page, "r2c2", "4");
  await enter(page, "r3c3", "5");
  await reload(page);
  await press(page, "Undo");
  assert.deepEqual([await contents(page, "r2c2"), await contents(page, "r3c3")], ["4", "empty"]);
});

test("after its tab is closed, the bare page opens the game with undo and redo", async () => {
  const first = await begun();
  await enter(first, "r1c5", "2");
  await press(first, "Undo");
  const address = bare(first);
  await first.close();
  const page = await anotherTab(first, address);
  await press(page, "Redo");
  assert.equal(await contents(page, "r1c5"), "2");
  for (const name of ["Undo", "Undo"]) await press(page, name);
  assert.equal(await contents(page, "r1c3"), "empty");
  assert.equal(await games(page).count(), 1);
});

test("looking at a step, by the crux's link or by a row, leaves the board and its address alone", async () => {
  const page = await begun();
  const address = page.url();
  await press(page, "Steps");
  await page.locator(".listing").getByRole("link", { name: /Skyscraper/ }).click();
  await settle(page);
  assert.match(await message(page), /^Skyscraper\. Step 35 of/);
  await press(page, "Back");
  assert.match(await message(page), /Step 34 of/);
  await press(page, /^50\. /);
  await enter(page, "r1c3", "6");
  assert.equal(page.url(), address);
  await press(page, /^50\. /);
  await reload(page);
  assert.equal(await contents(page, "r1c3"), "1");
});

test("New puzzle, Load and Start solving each keep the game, which can be resumed, removed and put back", async () => {
  const page = await begun();
  await openSetup(page);
  await press(page, "New puzzle");
  await openSetup(page);
  await page.getByLabel("type or paste your own").fill(EASTER_MONSTER);
  await press(page, "Load");
  await page.goto(`${bare(page)}#e=${PUZZLE.replaceAll(".", "0")}`);
  await page.getByRole("button", { name: "Start solving" }).waitFor();
  await press(page, "Start solving");
  assert.match(await message(page), /^You had already begun/);
  assert.equal(await contents(page, "r1c3"), "1");
  await press(page, "Start again");
  assert.equal(await contents(page, "r1c3"), "empty");
  assert.equal(await games(page).count(), 4);

  await press(games(page).nth(1), "Remove");
  assert.equal(await games(page).count(), 3);
  await press(page, "Put it back");
  await reload(page);
  await press(games(page).nth(1), /^Classic/);
  assert.equal(await contents(page, "r1c3"), "1");
});

test("the skip link, a heading's link and a typed fragment leave the game in the address and in Copy link", async () => {
  const page = await begun();
  const address = page.url();
  await page.locator(".skip").press("Enter");
  await page.locator(".prose .anchor").first().click();
  await page.evaluate(() => (location.hash = "#pm-main"));
  await page.waitForURL(address);
  await page.locator("summary", { hasText: "Share and export" }).click();
  await press(page, "Copy link");
  assert.equal(await page.locator(".exported").innerText(), address);
  await enter(page, "r1c5", "2");
  assert.ok(await page.locator(".exported").isHidden(), "the old link is taken down");
});

test("applying a hint puts back no candidate that the reader removed", async () => {
  const { position } = ask("path", { position: PUZZLE }).steps.find((step) => step.technique === "skyscraper") ?? assert.fail();
  const { cells, candidates } = ask("read", { position });
  const page = await ready(await open(`solver/#${new URLSearchParams({ p: position })}`));
  // Hints now start from the digits alone, and so from more candidates than the reader has.
  await page.getByLabel("My centre marks are my candidates").uncheck();
  for (const name of ["Hint", "More", "More", "More", "Show it", "Apply it"]) await press(page, name);
  assert.match(await message(page), /^Applied r\dc\d<>/);
  const written = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("s")?.split("_") ?? [];
  const gained = cells.filter((_, i) => [...(written[i].split(".")[1] ?? "")].some((digit) => !candidates[i].includes(digit)));
  assert.deepEqual(gained, []);
});

test("two tabs share one game, and one that missed a move keeps a game of its own", async () => {
  const page = await begun();
  const other = await anotherTab(page);
  await enter(other, "r1c5", "2");
  await page.waitForURL(other.url());
  await press(page, "Undo");
  await other.waitForURL(page.url());
  assert.equal(await games(page).count(), 1);

  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await reload(other);
  await enter(page, "r9c1", "4");
  await other.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"72":""')));
  await enter(other, "r9c3", "7");
  await games(page).nth(1).waitFor();
  await reload(page);
  await reload(other);
  assert.deepEqual([await contents(page, "r9c1"), await contents(other, "r9c3")], ["4", "7"]);
});

test("with storage blocked, the page says so and carries on in the address", async () => {
  const block = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("Denied", "SecurityError"); } });
  const page = await begun({ prepare: (page) => page.addInitScript(block) });
  assert.match(await page.locator(".unsaved").innerText(), /blocks storage/);
  await openSetup(page);
  await press(page, "Enter it on the board");
  await enter(page, "r2c2", "4");
  await reload(page);
  assert.equal(await contents(page, "r2c2"), "4");
  await page.goBack();
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await ready(page);
  assert.equal(await contents(page, "r1c3"), "1");
});

test("with storage full, the page says so, removes nothing, and a reload keeps the latest move", async () => {
  const page = await begun();
  await page.evaluate(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
      try {
        localStorage.setItem(String(n++), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await press(page, "Auto candidates");
  assert.match(await page.locator(".unsaved").innerText(), /Storage is full/);
  await reload(page);
  assert.equal(await contents(page, "r1c5"), "empty, centre marks 2 9");
  assert.equal(await games(page).count(), 2);
});

test("a damaged record and one of a later version are passed over and left as they are", async () => {
  const page = await begun();
  const before = await page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([key]) => key.includes(":game:")) ?? [];
    localStorage.setItem(`${key}x`, text.slice(0, 99));
    localStorage.setItem(key ?? "", JSON.stringify({ ...JSON.parse(text), version: 2 }));
    return JSON.stringify(Object.entries(localStorage).sort());
  });
  const other = await anotherTab(page);
  assert.equal(await contents(other, "r1c1"), "empty");
  assert.equal(await other.evaluate(() => JSON.stringify(Object.entries(localStorage).sort())), before);
});

test("a link of the first release opens, even with its last underscores trimmed, and so does a pasted link", async () => {
  const cells = [...PUZZLE].map((digit, i) => (i === 2 ? ".16.9" : digit.replace(".", "")));
  const page = await ready(await open(`solver/#p=${PUZZLE}&s=${cells.join("_")}&t=1`));
  assert.ok(await page.getByLabel("My centre marks are my candidates").isChecked());
  await page.getByLabel("My centre marks are my candidates").uncheck();
  const link = page.url();
  assert.match(link, /[a-z\d]$/);

  const trimmed = await ready(await open(`solver/#p=${PUZZLE}&s=${cells.join("_").replace(/_+$/, "")}`));
  const pasted = await ready(await open("solver/"));
  await pasted.getByLabel("type or paste your own").fill(`Look: <${link}>`);
  await press(pasted, "Load");
  for (const each of [page, trimmed, pasted]) assert.equal(await contents(each, "r1c3"), "empty, centre marks 1 6, corner marks 9");

  const cut = await ready(await open(`solver/#p=${PUZZLE}&s=${cells.slice(0, 40).join("_")}`));
  assert.match(await message(cut), /damaged/);
});
