// Starts the service worker that keeps the site for use with no connection.

export function keepForOffline() {
  const worker = document.querySelector("link[rel=manifest]")?.getAttribute("data-worker");
  if (!worker || !navigator.serviceWorker) return;
  // The page's own files come first. Without the worker the site still works online.
  const start = () => register(new URL(worker, location.href)).catch(() => {});
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}

/** @param {URL} worker */
async function register(worker) {
  const existing = await navigator.serviceWorker.getRegistration();
  const sameScope = existing?.scope === new URL(".", worker).href;
  // The site has a worker of its own.
  if (sameScope && existing.active && existing.active.scriptURL !== worker.href) return;
  await navigator.serviceWorker.register(worker);
  (await navigator.serviceWorker.ready).active?.postMessage(location.href);
}
