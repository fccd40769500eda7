// Site search, in a dialog. The index is fetched when the dialog first opens.

import { button, make, root } from "./dom.js";
import { findByName, plain, UNSPACED } from "./matching.js";
import { t } from "./words.js";

/** @typedef {{title: string, url: string, kind: string, aliases: string[], summary: string | null, text: string}} Entry */
/** @typedef {{entry: Entry, names: string, summary: string, text: string}} Indexed */
/** @typedef {{item: Indexed, name?: string}} Found `name` is there if the query named it. */

const SHOWN = 20;

/** @returns {Promise<Indexed[]>} */
async function loadIndex() {
  /** @type {Entry[]} */
  const entries = await (await fetch(`${root}search.json`)).json();
  // Where a technique and a term have one name, the technique comes first.
  entries.sort((a, b) => Number(b.kind === "technique") - Number(a.kind === "technique"));
  return entries.map((entry) => ({
    entry,
    names: ` ${plain([entry.title, ...entry.aliases].join(" "))}`,
    summary: ` ${plain(entry.summary ?? "")}`,
    text: ` ${plain(entry.text)}`,
  }));
}

/**
 * Names outrank summaries, and summaries prose. Every word must start a word somewhere, or
 * be anywhere in a run of Chinese or Japanese.
 * @param {Indexed} indexed
 * @param {string} query In its plain form.
 */
function score({ names, summary, text }, query) {
  let total = 0;
  for (const word of query.split(" ").map((word) => (word.search(UNSPACED) === 0 ? word : ` ${word}`))) {
    if (names.includes(word)) total += 50;
    else if (summary.includes(word)) total += 15;
    else if (text.includes(word)) total += Math.min(text.split(word).length, 8);
    else return 0;
  }
  return total + (text.includes(` ${query}`) ? 10 : 0);
}

/**
 * What the query names, and then what mentions all its words.
 * @param {Indexed[]} index
 * @param {string} query As typed.
 * @returns {Found[]}
 */
function search(index, query) {
  const words = plain(query);
  if (!words) return [];
  const named = findByName(query, index, ({ entry }) => [entry.title, ...entry.aliases]);
  const rest = index.filter((indexed) => !named.some(({ item }) => item === indexed));
  const scored = rest.map((item) => ({ item, points: score(item, words) }));
  return [...named, ...scored.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points)];
}

/**
 * The summary, or the passage that matched when the names and summary did not.
 * @param {Found} found
 * @param {string} query In its plain form.
 */
function excerpt({ item: { entry, names, summary }, name }, query) {
  const [word] = query.split(" ");
  const named = name || summary.includes(word) || names.includes(word);
  if (named && entry.summary) return entry.summary;
  const at = named ? 0 : entry.text.toLowerCase().indexOf(word);
  const start = at < 60 ? 0 : nextBreak(entry.text, at - 60);
  const end = nextBreak(entry.text, start + 150);
  return `${start ? "…" : ""}${entry.text.slice(start, end).trim()}${end < entry.text.length ? "…" : ""}`;
}

/**
 * The first place from `from` at which the text may be cut.
 * @param {string} text
 * @param {number} from
 */
function nextBreak(text, from) {
  const rest = text.slice(from);
  return from + Math.min(rest.length, ...[rest.indexOf(" "), rest.search(UNSPACED)].filter((at) => at >= 0));
}

/**
 * @param {Found} found
 * @param {string} query In its plain form.
 */
function result(found, query) {
  const { title, url, kind } = found.item.entry;
  const alias = found.name !== title && found.name;
  const note = make("span", { class: "meta" }, alias ? t("script-search-alias", { kind, alias }) : t("script-search-kind", { kind }));
  return make("li", {}, make("a", { href: url }, title), " ", note, make("p", {}, excerpt(found, query)));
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
    const query = plain(input.value);
    const found = search(index, input.value);
    list.replaceChildren(...found.slice(0, SHOWN).map((one) => result(one, query)));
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
