// The solver page in a second browser. Puppeteer drives it, as Playwright needs a Firefox of its own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { BASE, PUZZLE, serve } from "./support.js";

/** @import {AddressInfo} from "node:net" */

test("Firefox loads a puzzle, gives a hint and finds a mistake", async (t) => {
  const server = serve();
  t.after(() => server.close());
  await once(server, "listening");
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 180_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  /** @param {string} selector */
  async function click(selector) {
    await page.locator(selector).click();
    await page.waitForSelector('[data-running="0"]');
  }

  await page.goto(`http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${BASE}solver/#p=${PUZZLE}`);
  await page.waitForSelector('.play [data-cell="r1c3"]');
  await click("[data-do=hint]");
  assert.match(await page.$eval(".message a", (link) => link.href), /\/techniques\//);
  await click('.play [data-cell="r1c3"]');
  await page.keyboard.press("9");
  await click("[data-do=check]");
  assert.match((await page.$eval(".message", (message) => message.textContent)) ?? "", /r1c3/);
  assert.deepEqual(errors, []);
});
