// Serves the built guide on loopback under a sub-path, and opens its pages in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";

/** @import {AddressInfo} from "node:net" */
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */

export const SITE = process.env.SITE ?? assert.fail("Run these tests with tests/browser/run.");
export const BASE = "/a/guide/";
export const PHONE = { width: 360, height: 740 };
/** Two small phones, and one held sideways. */
export const PHONES = [{ width: 360, height: 640 }, { width: 360, height: 560 }, { width: 640, height: 360 }];
/** It needs a Skyscraper. Its r1c3 is 1 or 6, never 9. */
export const PUZZLE = "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.";
export const EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/** Every page of the built guide, as a path from its root. */
export const PAGES = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".html"))
  .map((file) => file.replace(/index\.html$/, ""))
  .sort();

/** @param {string} path One of `PAGES`. */
export const htmlOf = (path) => readFileSync(join(SITE, path.endsWith(".html") ? path : `${path}index.html`), "utf8");

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** `PENCILMARK` names a binary to use in place of `cargo run`. */
export const COMMAND = process.env.PENCILMARK ? [process.env.PENCILMARK] : ["cargo", "run", "--locked", "--quiet", "--"];

/** @param {string[]} options */
export const pencilmark = (...options) => execFileSync(COMMAND[0], [...COMMAND.slice(1), ...options], { encoding: "utf8" });

/**
 * Builds a small site, which is removed after this file's tests, and gives its output folder.
 * @param {Record<string, string | Buffer>} files By path.
 */
export function buildSite(files) {
  const root = mkdtempSync(join(tmpdir(), "pencilmark-"));
  after(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  pencilmark("build", "--root", root, "--out", join(root, "public"), "--base-url", `http://127.0.0.1${BASE}`);
  return join(root, "public");
}

/** Serves a built site on a free port. */
export function serve(site = SITE) {
  return createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const body = path.startsWith(BASE) && (await readFile(join(site, path.slice(BASE.length))).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  }).listen(0, "127.0.0.1");
}

/**
 * Starts a server and a browser for one file of tests. Any test fails if a script throws,
 * a file is missing or a request is aimed outside the site.
 * @param {string} site The folder of a built site.
 */
export function useBrowser(site = SITE) {
  const server = serve(site);
  /** @type {Browser} */
  let browser;
  /** @type {string[]} */
  const faults = [];

  before(async () => {
    if (!server.listening) await once(server, "listening");
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    server.close();
    await browser?.close();
  });

  /**
   * @param {string} path From the site's root.
   * @param {BrowserContextOptions & {prepare?: (page: Page) => Promise<unknown>}} options
   */
  return async function open(path, { prepare, ...options } = {}) {
    const root = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${BASE}`;
    const context = await browser.newContext({ viewport: PHONE, serviceWorkers: "block", ...options });
    await context.route(
      (url) => !url.href.startsWith(root),
      (route) => (faults.push(`left the site: ${route.request().url()}`), route.abort()),
    );
    // Only so that a hang ends: a busy machine must not fail a test.
    context.setDefaultTimeout(180_000);
    context.on("response", (response) => response.ok() || faults.push(`missing: ${response.url()}`));
    context.on("weberror", (error) => faults.push(String(error.error())));
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(root + path);
    return page;
  };
}

/**
 * Presses a button, and waits for all that it starts.
 * @param {Page | import("playwright-core").Locator} within
 * @param {string | RegExp} name
 */
export async function press(within, name) {
  await within.getByRole("button", { name, exact: true }).first().click();
  await settle("page" in within ? within.page() : within);
}

/** @param {Page} page */
export function settle(page) {
  return page.waitForFunction(() => !document.querySelector('[aria-busy], [data-running]:not([data-running="0"])'));
}

/**
 * Whether all of an element is on the screen, to within a pixel.
 * @param {import("playwright-core").Locator} element
 */
export function onScreen(element) {
  return element.evaluate((shown) => {
    const { top, right, bottom, left, height } = shown.getBoundingClientRect();
    return height > 0 && Math.min(top, left, innerWidth - right, innerHeight - bottom) > -1;
  });
}

/**
 * Taps a cell of the reader's board, then a digit of the keypad.
 * @param {Page} page
 * @param {string} cell
 * @param {string} digit
 */
export async function enter(page, cell, digit) {
  await page.locator(`.play [data-cell="${cell}"]`).first().click({ force: true });
  await press(page.locator(".keypad"), digit);
}

/**
 * Makes `Math.random` and the engine's seeds repeatable. It can also be a page's init script.
 * @param {number} state
 */
export function seedRandom(state) {
  const next = () => (state = (state * 48271 + 11) % 2147483647);
  Math.random = () => (next(), next() / 2147483647);
  if ("document" in globalThis) Object.assign(crypto, { getRandomValues: () => [next()] });
}
