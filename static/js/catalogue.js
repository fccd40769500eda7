// The catalogue's filters and orderings. They are kept in the address, so Back returns to them.

import { arrange } from "./catalogue-orders.js";
import { all, one } from "./dom.js";
import { findByName } from "./matching.js";
import { t } from "./words.js";

const form = one(document, "form.filters", HTMLFormElement);
const catalogue = one(document, "#pm-catalogue", HTMLElement);
const cards = all(catalogue, "li");
const fields = /** @type {HTMLInputElement[]} */ (all(form, "[name]"));

const namesOf = (/** @type {HTMLElement} */ card) => (card.dataset.names ?? "").split(",");

function update() {
  const chosen = Object.fromEntries(fields.map((field) => [field.name, field.value]));
  // A name puts its best match first.
  const kept = findByName(chosen.name, cards, namesOf)
    .map(({ item }) => item)
    .filter(({ dataset }) => (!chosen.level || dataset.level === chosen.level) && (!chosen.family || dataset.family === chosen.family));
  catalogue.replaceChildren(...arrange(kept, chosen.order || (chosen.name.trim() && "match")));
  one(form, "[role=status]", HTMLElement).textContent = t("script-catalogue-count", { shown: kept.length, count: cards.length });
  const query = String(new URLSearchParams(Object.entries(chosen).filter(([, value]) => value)));
  history.replaceState(null, "", location.pathname + (query && `?${query}`) + location.hash);
}

const saved = new URLSearchParams(location.search);
for (const field of fields) field.value = saved.get(field.name) ?? "";
form.hidden = false;
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
update();
