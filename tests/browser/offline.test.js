// The site with no connection, and from one deployment to the next.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { BASE, buildSite, press, PUZZLE, serve, settle, SITE } from "./support.js";

/** An edition's page, script and engine each say its name. */
function edition(name, settings = "") {
  const engine = readFileSync(join(SITE, "engine.wasm"));
  // A custom section, which a module may end with.
  const label = Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
  return buildSite({
    "site.toml": `title = "Club"\n${settings}`,
    "content/solver.md": "---\ntitle: Solver\n---\n\nTry a puzzle.\n",
    "content/news.md": `---\ntitle: News\n---\n\nThe ${name} edition.\n`,
    "content/rules.md": `---\ntitle: Rules\n---\n\nThe ${name} rules.\n`,
    "static/js/edition.js": `export default "${name}";`,
    "static/engine.wasm": Buffer.concat([engine, label]),
  });
}
const [FIRST, SECOND, ONLINE_ONLY] = [edition("first"), edition("later"), edition("final", "offline = false")];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
after(() => browser.close());

/** A host with this site on it, and a reader who has opened `path` there. */
async function visit(t, site, path) {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-host-"));
  const server = serve(folder);
  let online = true;
  server.prependListener("request", (request) => online || request.socket.destroy());
  await once(server, "listening");
  const context = await browser.newContext();
  context.setDefaultTimeout(180_000);
  t.after(() => context.close().then(() => (server.close(), rmSync(folder, { recursive: true }))));
  const root = `http://127.0.0.1:${server.address().port}${BASE}`;
  const host = {
    deploy: (built) => (rmSync(folder, { recursive: true }), cpSync(built, folder, { recursive: true })),
    disconnect: () => (online = false),
    async open(to) {
      const page = await context.newPage();
      await page.goto(root + to);
      return page;
    },
    /** Waits until the browser has all of a build. */
    async kept(page, built) {
      const { version } = JSON.parse(readFileSync(join(built, "offline/version.json"), "utf8"));
      const whole = () => page.evaluate(async (url) => (await caches.match(url))?.json(), `${root}whole`);
      for (let tries = 0; (await whole()) !== version; tries++) {
        assert.ok(tries < 1800, "the build was never kept");
        await page.waitForTimeout(100);
      }
    },
  };
  host.deploy(site);
  return { host, page: await host.open(path) };
}

/** The editions of a script and of the engine. */
const editionsIn = (page) =>
  page.evaluate(async (base) => {
    const engine = await (await fetch(`${base}engine.wasm`)).arrayBuffer();
    return [(await import(`${base}js/edition.js`)).default, new TextDecoder().decode(engine.slice(-5))];
  }, BASE);

const textOf = (page) => page.locator("main").innerText();

test("after one page of the guide, the solver, practice and the course work with no connection", async (t) => {
  const { host, page } = await visit(t, SITE, "techniques/whale/");
  await host.kept(page, SITE);
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, new URL(manifest.startUrl).pathname, manifest.icons.length], [[], BASE, 1]);
  host.disconnect();

  await page.reload();
  assert.match(await textOf(page), /Whale/);
  const solver = await host.open(`solver/#p=${PUZZLE}`);
  await solver.locator('.play [data-cell="r1c3"]').first().waitFor({ state: "attached" });
  await settle(solver);
  await press(solver, "Hint");
  assert.match(await solver.locator(".message a").first().getAttribute("href"), /\/techniques\//);
  const practice = await host.open("practice/?technique=x-wing");
  await practice.locator(".message a", { hasText: "X-Wing" }).waitFor();
  assert.match(await textOf(await host.open("learn/")), /First steps/);
  assert.match(await textOf(await host.open("techniques/xy-wing/")), /pivot/);
  assert.match(await textOf(await host.open("techniques/leviathan/")), /No connection/);
});

test("a returning reader gets a new build whole, and an open page keeps its own", async (t) => {
  const { host, page } = await visit(t, FIRST, "news/");
  await host.kept(page, FIRST);
  host.deploy(SECOND);
  const next = await host.open("rules/");
  assert.match(await textOf(next), /later rules/);
  assert.deepEqual(await editionsIn(next), ["later", "later"]);
  await host.kept(next, SECOND);
  assert.deepEqual(await editionsIn(page), ["first", "first"]);

  host.disconnect();
  const offline = await host.open("news/");
  assert.match(await textOf(offline), /later edition/);
  assert.deepEqual(await editionsIn(offline), ["later", "later"]);
});

test("a site that turns offline use off is forgotten", async (t) => {
  const { host, page } = await visit(t, FIRST, "news/");
  await host.kept(page, FIRST);
  host.deploy(ONLINE_ONLY);
  await page.reload();
  assert.match(await textOf(page), /final edition/);
  assert.deepEqual(await editionsIn(page), ["final", "final"]);
  assert.deepEqual(await page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]), [[], []]);
});
