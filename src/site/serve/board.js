// The board preview: lists a position's instances, and shows the chosen one with its block.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLTextAreaElement} */ (element(id));
const form = /** @type {HTMLFormElement} */ (element("question"));

/** Stops the questions about a position once it has changed. */
let current = new AbortController();

/**
 * @param {{technique?: string, instance?: number}} about
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
async function ask(about, signal) {
  const body = JSON.stringify({ ...Object.fromEntries(new FormData(form)), ...about });
  const response = await fetch("board", { method: "POST", body, signal });
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/**
 * Keeps the form and the chosen instance in the address, where a reload finds them.
 * @param {Record<string, string>} chosen
 */
function remember(chosen) {
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  history.replaceState(null, "", `#${new URLSearchParams({ ...fields, ...chosen })}`);
}

/** Fills the form from the address, and searches. */
function restore() {
  const kept = new URLSearchParams(location.hash.slice(1));
  for (const name of new FormData(form).keys()) {
    const [control, value] = [/** @type {HTMLTextAreaElement | HTMLSelectElement} */ (form.elements.namedItem(name)), kept.get(name)];
    const isOffered = !("options" in control) || [...control.options].some((option) => option.value === value);
    if (value !== null && isOffered) control.value = value;
  }
  return search({ technique: kept.get("technique"), instance: Number(kept.get("instance")) });
}

/** @param {string} text */
function say(text, failed = false) {
  element("status").textContent = text;
  element("status").classList.toggle("failed", failed);
}

/** @param {Error} error */
function fail(error) {
  if (error.name !== "AbortError") say(error.message, true);
}

/** @param {{technique: string | null, instance: number}} [wanted] An instance to pick as soon as it is found. */
async function search(wanted) {
  if (!wanted) remember({});
  current.abort();
  current = new AbortController();
  const { signal } = current;
  element("instances").replaceChildren();
  element("diagram").replaceChildren();
  element("step").hidden = element("actions").hidden = true;
  say("");
  if (!field("text").value.trim()) return;

  const { svg, techniques } = await ask({}, signal);
  element("diagram").innerHTML = svg;
  let count = 0;
  for (const { id, name } of techniques) {
    say(`Looking for ${name}…`);
    const { instances, bounded } = await ask({ technique: id }, signal);
    if (instances.length === 0 && !bounded) continue;
    const group = document.createElement("details");
    const heading = group.appendChild(document.createElement("summary"));
    heading.textContent = `${name}: ${instances.length}${bounded ? " (the search stopped at its bound)" : ""}`;
    group.open = count === 0 || id === wanted?.technique;
    for (const [instance, effects] of instances.entries()) {
      const button = group.appendChild(document.createElement("button"));
      button.textContent = effects;
      button.onclick = () => pick(button, id, instance).catch(fail);
    }
    element("instances").append(group);
    if (wanted && id === wanted.technique && element("step").hidden) group.querySelectorAll("button")[wanted.instance]?.click();
    count += instances.length;
  }
  say(count ? `Pick one of the ${count} found.` : "Nothing applies.");
}

/**
 * @param {HTMLElement} button
 * @param {string} technique
 * @param {number} instance
 */
async function pick(button, technique, instance) {
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  const step = await ask({ technique, instance }, current.signal);
  if (!button.hasAttribute("aria-current")) return;
  element("diagram").innerHTML = step.svg + step.legend;
  element("explanation").textContent = step.explanation;
  element("notation").textContent = step.notation;
  field("block").value = step.block;
  element("copy").textContent = "Copy the block";
  element("step").hidden = element("actions").hidden = false;
  element("actions").scrollIntoView({ block: "nearest" });
  remember({ technique, instance: String(instance) });
  element("save").onclick = () => save(step.page, `${technique}.html`);
  element("apply").onclick = () => {
    field("text").value = step.after;
    search().catch(fail);
  };
}

/**
 * @param {string} html
 * @param {string} download The file's name.
 */
function save(html, download) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

async function copy() {
  // Where the clipboard is refused, the block is left selected for the keyboard.
  field("block").select();
  await navigator.clipboard.writeText(field("block").value);
  element("copy").textContent = "Copied";
}

element("copy").onclick = () => copy().catch(fail);
form.oninput = () => search().catch(fail);
onhashchange = () => restore().catch(fail);
restore().catch(fail);
