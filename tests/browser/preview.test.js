// The board preview of `pencilmark serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { buildSite, COMMAND, onScreen, PUZZLE } from "./support.js";

const root = dirname(buildSite({ "site.toml": 'title = "Preview"\n', "content/index.md": "---\ntitle: Preview\n---\n" }));

test("Copy is on the screen, the figure can be saved, and a reload keeps the position and the step", async () => {
  const server = spawn(COMMAND[0], [...COMMAND.slice(1), "serve", "--root", root, "--port", "0"]);
  after(() => server.kill());
  const address = await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => String(text).replace(/http:\/\/127[\d.:]+/, (found) => (resolve(found), "")));
    server.on("exit", reject);
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 600 } });
  page.setDefaultTimeout(180_000);
  await page.goto(`${address}/__pencilmark/board`);
  await page.getByLabel("First play").selectOption("singles");
  await page.getByLabel("Paste a position").fill(PUZZLE);
  await page.locator("nav button").first().click();
  const copy = page.getByRole("button", { name: "Copy the block" });
  await copy.waitFor();
  assert.ok(await onScreen(copy));
  const block = await page.locator("#block").inputValue();

  await page.reload();
  await copy.waitFor();
  assert.equal(await page.getByLabel("Paste a position").inputValue(), PUZZLE);
  assert.equal(await page.locator("#block").inputValue(), block);
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save as HTML" }).click()]);
  assert.match(readFileSync(await saved.path(), "utf8"), /^<!doctype html>.*Walk through/s);
});
