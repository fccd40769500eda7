// Tells the reader when their progress is not being kept.

import { make } from "../dom.js";
import { t } from "../words.js";
import { storageTrouble, watch } from "./store.js";

/** A notice that stays hidden while all is well. */
export function storageNotice() {
  const notice = make("p", { class: "notice storage" });
  watch(() => {
    const trouble = storageTrouble();
    notice.hidden = !trouble;
    notice.textContent = trouble ? t("script-course-storage", { trouble }) : "";
  });
  return notice;
}
