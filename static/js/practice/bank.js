// The practice positions, as the build publishes them.

import { root } from "../dom.js";
import { t } from "../words.js";

/** @type {Map<string, string[]>} */
const banks = new Map();

/** @param {string} technique */
export async function loadBank(technique) {
  const fetched = () => fetch(`${root}practice/bank/${technique}.json`).then((response) => response.json());
  /** @type {string[] | null} */
  const bank = banks.get(technique) ?? (await fetched().catch(() => null));
  if (!bank) throw new Error(t("script-practice-not-loaded"));
  banks.set(technique, bank);
  return bank;
}
