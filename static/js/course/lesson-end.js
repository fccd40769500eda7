// A lesson's page: notes the visit, and shows at its end what is done and the one thing to do next.

import { all, make } from "../dom.js";
import { t } from "../words.js";
import { storageNotice } from "./notice.js";
import { reviewButtons } from "./onward.js";
import { courseUrl, loadStages } from "./outline.js";
import { recordRead, recordVisit } from "./progress.js";
import { currentLesson, DRILLS_NEEDED, isDone, lessonsIn, workOn } from "./standing.js";
import { current, watch } from "./store.js";

/** @import {Lesson, Stage} from "./outline.js" */

/**
 * Someone who looks a technique up from a search or the solver keeps their place in the course.
 * @param {Lesson} lesson
 * @param {Stage[]} stages
 */
function isFollowingCourse(lesson, stages) {
  const lessons = lessonsIn(stages);
  const from = document.referrer && new URL(document.referrer).pathname;
  return lesson === currentLesson(current(), stages) || from === courseUrl || from === lessons[lessons.indexOf(lesson) - 1]?.url;
}

/**
 * Adds a link to the page's first exercise to the list of things to do.
 * @param {HTMLElement} end
 */
function offerExercise(end) {
  const exercise = document.querySelector(".exercise > figure[id]");
  const link = make("a", { class: "button", "data-part": "exercise", href: `#${exercise?.id}` }, t("script-lesson-exercise"));
  if (exercise) end.querySelector("ol")?.prepend(make("li", {}, link));
}

/**
 * @param {HTMLElement} end
 * @param {Lesson} lesson
 * @param {Stage[]} stages
 */
function show(end, lesson, stages) {
  const progress = current();
  const work = workOn(progress, lesson.id);
  /** @type {Record<string, boolean>} */
  const done = { exercise: work.exercise, drills: work.drills >= DRILLS_NEEDED, puzzle: work.puzzle };
  const parts = all(end, "[data-part]");
  const owed = (/** @type {HTMLElement} */ { dataset: { part = "" } }) => !done[part] && (part !== "exercise" || (work.drills === 0 && !work.puzzle));
  const next = work.tested ? parts.at(-1) : parts.find(owed);
  for (const added of all(end, ".state, .extra")) added.remove();
  for (const link of parts) {
    const part = link.dataset.part ?? "";
    link.classList.toggle("primary", link === next);
    if (done[part]) link.append(make("span", { class: "state done" }, t("script-lesson-done")));
    else if (part === "drills" && work.drills > 0) link.append(make("span", { class: "state" }, t("script-lesson-drills-left", { left: DRILLS_NEEDED - work.drills })));
  }
  if (work.tested) end.querySelector("ol")?.before(make("p", { class: "extra" }, t("script-lesson-tested")));
  if (isDone(progress, lesson)) end.querySelector("ol")?.append(...reviewButtons(progress, stages).map((link) => make("li", { class: "extra" }, link)));
}

const end = document.querySelector(".lesson-end");
const stages = (end && (await loadStages())) ?? [];
const lesson = lessonsIn(stages).find(({ id }) => id === end?.getAttribute("data-lesson"));
if (end instanceof HTMLElement && lesson) {
  if (isFollowingCourse(lesson, stages)) recordVisit(lesson.id);
  offerExercise(end);
  end.querySelector("ol")?.before(storageNotice());
  watch(() => show(end, lesson, stages));
  const reading = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    reading.disconnect();
    recordRead(lesson.id);
  });
  reading.observe(end);
}
