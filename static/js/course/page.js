// The course's contents page: adds where the reader stands, the stages' tests, review, and the file.

import { all, make } from "../dom.js";
import { t } from "../words.js";
import { fileSection } from "./file.js";
import { storageNotice } from "./notice.js";
import { continuation, hasStarted, reviewButtons, reviewUrl } from "./onward.js";
import { loadStages, practiceUrl } from "./outline.js";
import { currentLesson, DRILLS_NEEDED, isDone, mainTrack, nextPart, schedule, workOn } from "./standing.js";
import { current, watch } from "./store.js";

/** @import {Lesson, Stage} from "./outline.js" */
/** @import {Progress} from "./record.js" */

const HOUR = 60 * 60 * 1000;

/**
 * When the next review falls due, if none is due now.
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
function nextReview(progress, stages) {
  const hours = ((schedule(progress, stages)[0]?.due ?? 0) - Date.now()) / HOUR;
  if (hours <= 0) return [];
  const when = hours < 23 ? t("script-course-review-hours", { hours: Math.ceil(hours) }) : t("script-course-review-days", { days: Math.round(hours / 24) });
  return [make("p", { class: "meta" }, when, " ", make("a", { href: reviewUrl }, t("script-course-review-early")))];
}

/**
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
function overview(progress, stages) {
  const lessons = mainTrack(stages);
  const done = lessons.filter((lesson) => isDone(progress, lesson)).length;
  const next = continuation(progress, stages);
  const links = [...(next ? [make("a", { class: "button primary", href: next.href }, next.label)] : []), ...reviewButtons(progress, stages)];
  const count = done === lessons.length ? t("script-course-finished") : t("script-course-count", { done, count: lessons.length });
  const bar = make("progress", { max: String(lessons.length), value: String(done), "aria-hidden": "true" });
  return [...(hasStarted(progress, stages) ? [make("p", {}, count, bar)] : []), make("p", { class: "buttons" }, ...links), ...nextReview(progress, stages)];
}

/**
 * A few words on how far a lesson has got.
 * @param {Progress} progress
 * @param {Lesson} lesson
 * @param {boolean} here Whether it is the reader's place.
 */
function stateOf(progress, lesson, here) {
  const { tested, drills, puzzle } = workOn(progress, lesson.id);
  const part = nextPart(progress, lesson);
  if (part === null) return make("span", { class: "state done" }, tested ? t("script-course-tested") : t("script-lesson-done"));
  if (part === "puzzle") return make("span", { class: "state" }, t("script-course-puzzle-left"));
  if (drills > 0 || puzzle) return make("span", { class: "state" }, t("script-lesson-drills-left", { left: DRILLS_NEEDED - drills }));
  return here ? make("span", { class: "state" }, t("script-course-here")) : "";
}

/**
 * @param {HTMLElement} contents
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
function markLessons(contents, progress, stages) {
  for (const added of all(contents, ".state, .test-out")) added.remove();
  const here = currentLesson(progress, stages);
  for (const { id, lessons } of stages) {
    const section = contents.querySelector(`[data-stage="${CSS.escape(id)}"]`);
    for (const lesson of lessons) {
      const item = section?.querySelector(`[data-lesson="${CSS.escape(lesson.id)}"]`);
      item?.append(stateOf(progress, lesson, lesson === here));
      item?.setAttribute("aria-current", lesson === here ? "step" : "false");
    }
    const count = lessons.filter((lesson) => lesson.drill && !isDone(progress, lesson)).length;
    if (count > 0) section?.append(make("a", { class: "test-out", href: practiceUrl({ test: id }) }, t("script-course-test", { count })));
  }
}

const contents = document.getElementById("pm-course");
const stages = contents && (await loadStages());
if (contents && stages) {
  const standing = make("div", { class: "standing" });
  contents.before(storageNotice(), standing);
  contents.after(fileSection());
  watch(() => {
    const progress = current();
    standing.replaceChildren(...overview(progress, stages));
    markLessons(contents, progress, stages);
  });
} else {
  contents?.before(make("p", { class: "notice" }, t("script-course-not-loaded")));
}
