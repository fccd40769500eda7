// Keeps the reader's progress in local storage. If that cannot be written, it lasts until the page is left.

import { root } from "../dom.js";
import { blank, join, read, readPractice, write } from "./record.js";

/** @import {Progress} from "./record.js" */

const KEY = `pencilmark:${root}:progress`;
const PRACTICE_KEY = `pencilmark:${root}:practice`;
/** Where a damaged record is put aside before it is replaced. */
const DAMAGED_KEY = `${KEY}:damaged`;

/** What could not be stored. */
let unsaved = blank();
/** @type {"blocked" | "damaged" | "later" | null} */
let trouble = null;
const changes = new EventTarget();

/** Reads afresh each time, since another tab may have written. */
function load() {
  try {
    const [text, practice] = [KEY, PRACTICE_KEY].map((key) => localStorage.getItem(key));
    const stored = read(text ?? write(blank()));
    const earlier = practice === null ? null : readPractice(practice);
    const damaged = stored.state === "damaged" || stored.state === "other";
    if (stored.state === "later") trouble = "later";
    // The practice record is never rewritten, so its damage is news only until there is a record of progress.
    else if (damaged || (text === null && earlier?.state === "damaged")) trouble ??= "damaged";
    return { progress: join(join(stored.progress, earlier?.progress ?? blank()), unsaved), damagedText: damaged ? text : null };
  } catch {
    trouble = "blocked";
    return { progress: join(blank(), unsaved), damagedText: null };
  }
}

export const current = () => load().progress;

/** Why progress is not being kept, or was not all found. */
export function storageTrouble() {
  load();
  return trouble;
}

/** @param {(progress: Progress) => void} change Alters the record that it is given. */
export function update(change) {
  const { progress, damagedText } = load();
  change(progress);
  unsaved = progress;
  try {
    if (trouble !== "later") {
      if (damagedText) localStorage.setItem(DAMAGED_KEY, damagedText);
      localStorage.setItem(KEY, write(progress));
      unsaved = blank();
    }
  } catch {
    trouble = "blocked";
  }
  changes.dispatchEvent(new Event("change"));
}

/**
 * Calls `show` now, and whenever this tab or another may have changed the record.
 * @param {() => void} show
 */
export function watch(show) {
  changes.addEventListener("change", show);
  addEventListener("storage", ({ key }) => (key === null || key === KEY) && show());
  // Back can restore a page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  show();
}
