// Turns the home page's way into the course into "Continue", for a reader who has started it.

import { t } from "../words.js";
import { continuation, hasStarted, reviewButtons } from "./onward.js";
import { courseUrl, loadStages } from "./outline.js";
import { current, watch } from "./store.js";

const start = document.querySelector("a[data-continue]");
const stages = start && (await loadStages());
if (start && stages) {
  watch(() => {
    const progress = current();
    if (!hasStarted(progress, stages)) return;
    const { href, label } = continuation(progress, stages) ?? { href: courseUrl ?? "", label: t("script-course-side-tracks") };
    start.setAttribute("href", href);
    start.textContent = label;
    start.parentElement?.querySelector(".review")?.remove();
    start.after(...reviewButtons(progress, stages));
  });
}
