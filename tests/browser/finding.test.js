// Finding things: search, the catalogue's name box, the glossary and the map.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, useBrowser } from "./support.js";

const open = useBrowser();

/** Plurals, spacing, slips and American spellings, with the technique that each means. */
const TYPED = {
  "x-wings": "x-wing",
  "XY WINGS": "xy-wing",
  xwing: "x-wing",
  "hidden pairs": "hidden-pair",
  swordfishes: "swordfish",
  "sword fish": "swordfish",
  skyscrapper: "skyscraper",
  swrodfish: "swordfish",
  "nakd tripples": "naked-triple",
  "simple coloring": "simple-colouring",
  "multi coloring": "multi-colouring",
  "als xz": "als-xz",
};

test("search puts the thing itself first, however its name is typed", async () => {
  const page = await open("");
  await press(page, "Search");
  const box = page.getByRole("searchbox");
  await box.fill("sudoku");
  const first = page.locator("dialog li a").first();
  await first.waitFor();
  const techniques = Object.entries(TYPED).map(([typed, id]) => [typed, `techniques/${id}/`]);
  for (const [typed, path] of [...techniques, ["pencilmarks", "glossary/#pencil-mark"], ["boxes", "glossary/#box"]]) {
    await box.fill(typed);
    assert.equal(await first.getAttribute("href"), `/a/guide/${path}`, typed);
  }
  await box.fill("qqqqqq");
  assert.equal(await first.count(), 0);
});

test("so does the catalogue, which forgives no slip where a name fits", async () => {
  const page = await open("techniques/");
  const [box, cards] = [page.getByRole("searchbox"), page.locator(".cards a")];
  for (const [typed, id] of Object.entries(TYPED)) {
    await box.fill(typed);
    assert.equal(await cards.first().getAttribute("href"), `/a/guide/techniques/${id}/`, typed);
  }
  await box.fill("x-wings");
  const titles = await cards.allInnerTexts();
  assert.ok(titles.includes("Finned X-Wing") && !titles.includes("XY-Wing"), String(titles));
});

test("a term that is a technique links to its page in plain view", async () => {
  const page = await open("glossary/");
  assert.ok(await page.locator('#x-wing a[href$="techniques/x-wing/"]').first().isVisible());
});

test("the map fits the screen, and leaves out what has no relations", async () => {
  const page = await open("fit-together/map/");
  const names = page.locator(".map a");
  const titles = await names.allInnerTexts();
  assert.ok(titles.includes("Pattern Overlay") && !titles.includes("Tridagon"));
  for (const width of [360, 1024, 1280]) {
    await page.setViewportSize({ width, height: 740 });
    const right = await names.evaluateAll((all) => Math.max(...all.map((name) => name.getBoundingClientRect().right)));
    assert.ok(right <= width, `${right} at ${width}`);
  }
});
