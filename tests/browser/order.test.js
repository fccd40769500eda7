// The solver page on a site with its own order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSite, press, PUZZLE, settle, useBrowser } from "./support.js";

const open = useBrowser(
  buildSite({
    "site.toml": 'title = "T"\norder = "order.csv"\nuniqueness = false',
    "order.csv": "hidden-single,1,Gentle\nnaked-single,2,Stiff\nunique-rectangle-1,3,Stiff\n",
    "content/index.md": '+++\ntitle = "T"\n+++\n',
    "content/solver.md": '+++\ntitle = "Solver"\n+++\n',
  }),
);

test("the page solves in the site's order, and says when that cannot finish", async () => {
  const page = await open(`solver/#p=${PUZZLE}`);
  await page.locator(".board svg").waitFor();
  await settle(page);
  assert.deepEqual(await page.locator("[name=level] option").allTextContents(), ["Gentle", "Stiff"]);
  await press(page, "Steps");
  const listing = await page.locator(".listing").innerText();
  assert.match(listing, /cannot finish this puzzle/);
  assert.doesNotMatch(listing, /Skyscraper|Rectangle/);
  await press(page, "Tools");
  await press(page, "Singles");
  await press(page, "Hint");
  assert.match(await page.locator(".message").innerText(), /None of this site’s techniques applies/);
});
