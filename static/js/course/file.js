// Saves the reader's progress to a file, and loads one.

import { button, make } from "../dom.js";
import { t } from "../words.js";
import { join, read, write } from "./record.js";
import { current, update } from "./store.js";

/** In bytes. A record of every lesson and drill is some fifty times smaller. */
const LARGEST_FILE = 1_000_000;

function save() {
  const href = `data:application/json,${encodeURIComponent(write(current()))}`;
  make("a", { href, download: `sudoku-progress-${new Date().toISOString().slice(0, 10)}.json` }).click();
}

/**
 * A file only ever adds to what this browser has, and one that is not sound adds nothing.
 * @param {File} file
 * @returns {Promise<"loaded" | "nothing" | "damaged" | "later" | "other">}
 */
async function load(file) {
  const text = file.size > LARGEST_FILE ? "" : await file.text().catch(() => "");
  const { state, progress } = read(text);
  if (state !== "sound") return state;
  if (write(join(current(), progress)) === write(current())) return "nothing";
  update((ours) => Object.assign(ours, join(ours, progress)));
  return "loaded";
}

export function fileSection() {
  const said = make("p", { role: "status" });
  const input = make("input", { type: "file", accept: ".json,application/json", hidden: "" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const result = await load(file);
    said.className = result === "loaded" || result === "nothing" ? "" : "problem";
    said.textContent = t("script-course-file-result", { result, name: file.name });
    // So that the same file can be chosen again.
    input.value = "";
  });
  const buttons = make("p", { class: "buttons" }, button(t("script-course-save"), save), button(t("script-course-load"), () => input.click()), input);
  return make("section", { class: "progress-file" }, make("h2", {}, t("script-course-file")), make("p", {}, t("script-course-file-about")), buttons, said);
}
