// The links that take a returning reader on: to their lesson, and to what is due for review.

import { make } from "../dom.js";
import { t } from "../words.js";
import { drillsUrl, practiceUrl, puzzleUrl } from "./outline.js";
import { currentLesson, dueTechniques, isDone, lastLesson, mainTrack, nextPart, workOn } from "./standing.js";

/** @import {Stage} from "./outline.js" */
/** @import {Progress} from "./record.js" */

/**
 * Where "Continue" leads and what it says, or null once the main track is done.
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
export function continuation(progress, stages) {
  const lesson = currentLesson(progress, stages);
  if (!lesson) return null;
  const { title } = lesson;
  const part = nextPart(progress, lesson);
  if (part === "puzzle") return { href: puzzleUrl(lesson), label: t("script-course-continue-puzzle", { title }) };
  if (workOn(progress, lesson.id).drills > 0) return { href: drillsUrl(lesson), label: t("script-course-continue-drills", { title }) };
  return { href: lesson.url, label: hasStarted(progress, stages) ? t("script-course-continue", { title }) : t("script-course-start", { title }) };
}

/** @type {(progress: Progress, stages: Stage[]) => boolean} */
export const hasStarted = (progress, stages) => Boolean(lastLesson(progress, stages)) || mainTrack(stages).some((lesson) => isDone(progress, lesson));

export const reviewUrl = practiceUrl({ review: "1" });

/**
 * A button for the review, if any is due.
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
export function reviewButtons(progress, stages) {
  const count = dueTechniques(progress, stages).length;
  return count > 0 ? [make("a", { class: "button review", href: reviewUrl }, t("script-course-review", { count }))] : [];
}
