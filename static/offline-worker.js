// Keeps the site for use with no connection: docs/publishing.md says how it behaves.
//
// Files are stored under their hashes, and each open page is tied to the build that it came from,
// so the files of two builds never meet. The worker lies in the site's root so that it can serve
// every page, and is not a module, which Firefox long lacked for service workers.

/**
 * @typedef {object} Build
 * @property {string} version
 * @property {Record<string, string>} files The hash of each file, by path.
 * @property {string[]} ahead The files to fetch before they are asked for.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const FILES = `pencilmark:${ROOT}:files`;
/** Holds each build, the version that each page is tied to, and the last version kept whole. */
const RECORDS = `pencilmark:${ROOT}:records`;
const PATIENCE_MS = 3000;
const FETCHES_AT_ONCE = 4;
/** A page in the back-forward cache is not listed as open, so its tie outlives it by this long. */
const TIE_MS = 24 * 60 * 60 * 1000;

/** @param {string} name */
const read = async (name) => (await caches.match(ROOT + name, { cacheName: RECORDS }))?.json();

/** @type {(name: string, value: unknown) => Promise<void>} */
const write = async (name, value) => (await caches.open(RECORDS)).put(ROOT + name, new Response(JSON.stringify(value)));

/** @type {(version: string | undefined) => Promise<Build | undefined>} */
const storedBuild = (version) => read(`builds/${version}`);

/** The query also gets past any stale copy in a proxy. @type {(build: Build, path: string) => string} */
const addressOf = (build, path) => `${ROOT}${path.replace(/(^|\/)index\.html$/, "$1").split("/").map(encodeURIComponent).join("/")}?v=${build.files[path]}`;

/** A file's path in the site. @param {string} url */
function pathOf(url) {
  return decodeURIComponent(new URL(url).pathname.slice(new URL(ROOT).pathname.length)).replace(/(^|\/)$/, "$1index.html");
}

/**
 * The build that the host has now, or null if it no longer offers one. Throws if it cannot say.
 * @returns {Promise<Build | null>}
 */
async function liveBuild() {
  const reply = await fetch(`${ROOT}offline/version.json`, { cache: "no-cache" });
  if (reply.status >= 400 && reply.status < 500) return null;
  const { version } = await reply.json();
  const known = await storedBuild(version);
  if (known) return known;
  const build = await (await fetch(`${ROOT}offline/files.json?v=${version}`, { cache: "no-cache" })).json();
  await write(`builds/${build.version}`, build);
  return build;
}

/** @type {(bytes: ArrayBuffer, hash: string) => Promise<boolean>} */
async function hasHash(bytes, hash) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash);
}

/**
 * One file of a build, from the store or else from the host.
 * @param {Build} build
 * @param {string} path
 */
async function fileOf(build, path) {
  const address = addressOf(build, path);
  const stored = await caches.match(address, { cacheName: FILES });
  if (stored) return stored;
  const reply = await fetch(address, { cache: "no-cache" });
  if (!reply.ok) return reply;
  const bytes = await reply.arrayBuffer();
  const file = new Response(bytes, { headers: { "content-type": reply.headers.get("content-type") ?? "" } });
  if (!/\.(js|wasm)$/.test(path) || (await hasHash(bytes, build.files[path]))) {
    // A full disk costs only the copy.
    await (await caches.open(FILES)).put(address, file.clone()).catch(() => {});
  } else if ((await liveBuild())?.version !== build.version) {
    return Response.error();
  }
  return file;
}

/** Fetches what a reader needs offline and, once all of it is here, drops older builds. @param {Build} build */
async function keepWhole(build) {
  if ((await read("whole")) === build.version) return;
  const store = await caches.open(FILES);
  const visited = (await store.keys()).map(({ url }) => pathOf(url)).filter((path) => path in build.files);
  const paths = [...new Set([...build.ahead, ...visited])];
  const queue = [...paths];
  const fetchInTurn = async () => {
    for (let path; (path = queue.shift()); ) await fileOf(build, path);
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchInTurn));
  const stored = new Set((await store.keys()).map(({ url }) => url));
  if (!paths.every((path) => stored.has(addressOf(build, path)))) return;
  if ((await liveBuild())?.version !== build.version) return;
  await write("whole", build.version);
  await dropUnused(build);
}

/** @param {Build} current */
async function dropUnused(current) {
  const [records, store] = await Promise.all([caches.open(RECORDS), caches.open(FILES)]);
  const names = (await records.keys()).map(({ url }) => url.slice(ROOT.length));
  const open = (await worker.clients.matchAll({ type: "all" })).map(({ id }) => `ties/${id}`);
  const versions = new Set([current.version]);
  for (const name of names.filter((name) => name.startsWith("ties/"))) {
    const { version, time } = await read(name);
    if (open.includes(name) || Date.now() - time < TIE_MS) versions.add(version);
    else await records.delete(ROOT + name);
  }
  const used = new Set();
  for (const name of names.filter((name) => name.startsWith("builds/"))) {
    const build = /** @type {Build} */ (await read(name));
    if (versions.has(build.version)) for (const path in build.files) used.add(addressOf(build, path));
    else await records.delete(ROOT + name);
  }
  for (const { url } of await store.keys()) if (!used.has(url)) await store.delete(url);
}

/** One run of `keepWhole` at a time. If one fails, the next page tries again. */
let keeping = Promise.resolve();
/** @param {Build} build */
const keep = (build) => (keeping = keeping.then(() => keepWhole(build)).catch(() => {}));

/** @type {(client: string, build: Build | undefined) => Promise<void>} */
const tie = (client, build) => write(`ties/${client}`, { version: build?.version, time: Date.now() });

/** @param {string} client */
async function buildOf(client) {
  const tied = await read(`ties/${client}`);
  return storedBuild(tied ? tied.version : await read("whole"));
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const path = pathOf(event.request.url);
  const asking = liveBuild();
  const tooLong = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const live = /** @type {Build | null | undefined} */ (await Promise.race([asking, tooLong]).catch(() => undefined));
  if (live === null) {
    await Promise.all([caches.delete(FILES), caches.delete(RECORDS), worker.registration.unregister()]);
    return fetch(event.request);
  }
  event.waitUntil(asking.then((build) => build && keep(build)).catch(() => {}));
  const whole = await storedBuild(await read("whole"));
  const isStored = whole && (await caches.match(addressOf(whole, path), { cacheName: FILES }));
  // With no word from the host, a page that is not stored is of an unknown build.
  const build = live ?? (isStored ? whole : undefined);
  await tie(event.resultingClientId, build);
  try {
    return await (build && path in build.files ? fileOf(build, path) : fetch(event.request));
  } catch (error) {
    if (!whole) throw error;
    await tie(event.resultingClientId, whole);
    return fileOf(whole, isStored ? path : "offline/missing.html");
  }
}

/** @param {FetchEvent} event */
async function loadPart({ request, clientId, resultingClientId }) {
  const [build, path] = [await buildOf(clientId), pathOf(request.url)];
  // The engine's worker belongs to its page's build.
  if (resultingClientId) await tie(resultingClientId, build);
  return build && path in build.files ? fileOf(build, path) : fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { url, method, mode, headers } = event.request;
  // The preview's own resources, and parts of films, always come from the server.
  if (method !== "GET" || !url.startsWith(ROOT) || url.includes("/__pencilmark/") || headers.has("range")) return;
  const answer = mode === "navigate" ? openPage(event) : loadPart(event);
  // If the store is blocked or broken, the site still works online.
  event.respondWith(answer.catch(() => fetch(event.request)));
});

// A page sends its address once it has loaded. The first one did not come through this worker.
worker.addEventListener("message", (event) => {
  const adopt = async () => {
    const [client, path] = [/** @type {Client} */ (event.source).id, pathOf(event.data)];
    const build = !(await read(`ties/${client}`)) && (await liveBuild());
    if (!build) return;
    await tie(client, build);
    if (path in build.files) await fileOf(build, path);
    await keep(build);
  };
  event.waitUntil(adopt().catch(() => {}));
});
