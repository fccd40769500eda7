// Reloads the page when the site changes, and comes back to the same place on it.

const version = new URL(import.meta.url).searchParams.get("version");
const key = `pencilmark-scroll:${location.pathname}`;

/** @type {EventSource | undefined} */
let events;

/** Listens only while visible: a browser allows one host few connections for all its tabs. */
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(new URL("events", import.meta.url));
  events.onmessage = (event) => {
    if (event.data === version) return;
    events?.close();
    sessionStorage.setItem(key, String(scrollY));
    location.reload();
  };
}

const saved = sessionStorage.getItem(key);
if (saved !== null) {
  sessionStorage.removeItem(key);
  const restore = () => scrollTo({ top: Number(saved), behavior: "instant" });
  restore();
  addEventListener("load", restore);
}
document.addEventListener("visibilitychange", listen);
listen();
