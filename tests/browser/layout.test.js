// Every page of the guide, at a phone's width.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, settle, useBrowser } from "./support.js";

const open = useBrowser();

test("no page overflows 360 px, even with everything unfolded, or repeats an id", async () => {
  const page = await open("");
  const root = page.url();
  const faults = [];
  for (const path of PAGES) {
    await page.goto(root + path);
    await settle(page);
    const { width, repeated } = await page.evaluate(async () => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      await document.fonts.ready;
      const ids = [...document.querySelectorAll("[id]")].map(({ id }) => id);
      return { width: document.documentElement.scrollWidth, repeated: ids.filter((id, i) => ids.indexOf(id) < i) };
    });
    if (width > 360 || repeated.length) faults.push({ path, width, repeated });
  }
  assert.deepEqual(faults, []);
});
