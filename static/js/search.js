// Site search, in a dialog. The index is fetched when the dialog first opens.

import { button, fold, make, root } from "./dom.js";
import { t } from "./words.js";

/** @typedef {{title: string, url: string, kind: string, aliases: string[], summary: string | null, text: string}} Entry */
/** @typedef {{entry: Entry, names: string[], summary: string, text: string}} Indexed */

const SHOWN = 20;

/** @returns {Promise<Indexed[]>} */
async function loadIndex() {
  /** @type {Entry[]} */
  const entries = await (await fetch(`${root}search.json`)).json();
  return entries.map((entry) => ({
    entry,
    names: [entry.title, ...entry.aliases].map(fold),
    summary: ` ${fold(entry.summary ?? "")}`,
    text: ` ${fold(entry.text)}`,
  }));
}

/**
 * Names outrank summaries, and summaries prose. Every word must start a word somewhere.
 * @param {Indexed} indexed
 * @param {string} query Folded.
 */
function score({ entry, names, summary, text }, query) {
  const joined = query.replaceAll(" ", "");
  const exact = names.findIndex((name) => name.replaceAll(" ", "") === joined);
  const bonus = entry.kind === "technique" ? 2 : 0;
  if (exact >= 0) return (exact === 0 ? 1000 : 900) + bonus;
  let total = names.some((name) => name.startsWith(query)) ? 200 : 0;
  for (const word of query.split(" ").map((word) => ` ${word}`)) {
    if (names.some((name) => ` ${name}`.includes(word))) total += 50;
    else if (summary.includes(word)) total += 15;
    else if (text.includes(word)) total += Math.min(text.split(word).length, 8);
    else return 0;
  }
  return total + bonus + (text.includes(` ${query}`) ? 10 : 0);
}

/**
 * The summary, or the passage that matched when the names and summary did not.
 * @param {Indexed} indexed
 * @param {string} query
 */
function excerpt({ entry, names, summary }, query) {
  const [word] = query.split(" ");
  const named = summary.includes(word) || names.some((name) => name.replaceAll(" ", "").includes(word));
  if (named && entry.summary) return entry.summary;
  const at = named ? 0 : entry.text.toLowerCase().indexOf(word);
  const start = at < 60 ? 0 : entry.text.indexOf(" ", at - 60) + 1;
  const end = entry.text.indexOf(" ", start + 150);
  return `${start ? "…" : ""}${end < 0 ? entry.text.slice(start) : `${entry.text.slice(start, end)}…`}`;
}

/**
 * @param {Indexed} indexed
 * @param {string} query
 */
function result(indexed, query) {
  const { title, url, kind, aliases } = indexed.entry;
  const alias = aliases.find((name) => fold(name).startsWith(query));
  const note = make("span", { class: "meta" }, alias ? t("script-search-alias", { kind, alias }) : t("script-search-kind", { kind }));
  return make("li", {}, make("a", { href: url }, title), " ", note, make("p", {}, excerpt(indexed, query)));
}

function makeDialog() {
  const input = make("input", { type: "search", "aria-label": t("script-search-box"), autocomplete: "off" });
  const status = make("p", { class: "meta", role: "status" });
  const list = make("ol", { class: "contents" });
  const dialog = make("dialog", { class: "search", "aria-label": t("script-search") });
  const form = make("form", { role: "search" }, input, button(t("script-search-close"), () => dialog.close()));
  dialog.append(form, status, list);
  /** @type {Promise<Indexed[]> | null} */
  let loading = null;

  async function update() {
    const index = await (loading ??= loadIndex()).catch(() => (loading = null));
    if (!index) return void (status.textContent = t("script-search-not-loaded"));
    const query = fold(input.value);
    const scored = query ? index.map((indexed) => ({ indexed, points: score(indexed, query) })) : [];
    const found = scored.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
    list.replaceChildren(...found.slice(0, SHOWN).map(({ indexed }) => result(indexed, query)));
    const count = found.length;
    const summary = count > SHOWN ? t("script-search-first", { shown: SHOWN, count }) : t("script-search-found", { count });
    status.textContent = query ? summary : t("script-search-prompt");
  }

  input.addEventListener("input", update);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.findIndex((stop) => stop === event.target) + move]?.focus();
    event.preventDefault();
  });
  document.body.append(dialog);
  update();
  return dialog;
}

export function offerSearch() {
  const opener = document.querySelector(".search-open");
  if (!(opener instanceof HTMLElement)) return;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  opener.hidden = false;
  opener.addEventListener("click", () => (dialog ??= makeDialog()).showModal());
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (event.key !== "/" || typing) return;
    event.preventDefault();
    opener.click();
  });
}
