// Where a reader stands in the course: what is done, what comes next and what is due for review.

import { NO_WORK } from "./record.js";
import { dueAt } from "./review.js";

/** @import {Lesson, Stage} from "./outline.js" */
/** @import {Progress, Work} from "./record.js" */

/** How many boards a lesson's drills ask for. */
export const DRILLS_NEEDED = 3;

/** @type {(progress: Progress, lessonId: string) => Work} */
export const workOn = (progress, lessonId) => ({ ...NO_WORK, ...progress.lessons[lessonId] });

/** @param {Stage[]} stages */
export const lessonsIn = (stages) => stages.flatMap((stage) => stage.lessons);

/** @param {Stage[]} stages */
export const mainTrack = (stages) => lessonsIn(stages.filter((stage) => stage.main));

/**
 * The lessons that come after this one on the main track, or on its own side track.
 * @param {Stage[]} stages
 * @param {string} lessonId
 */
export function following(stages, lessonId) {
  const stage = stages.find(({ lessons }) => lessons.some(({ id }) => id === lessonId));
  const track = stage?.main ? mainTrack(stages) : (stage?.lessons ?? []);
  return track.slice(track.findIndex(({ id }) => id === lessonId) + 1);
}

/**
 * The part of a lesson to do now, or null once it is done. Reading and the exercise are
 * not asked of someone who has gone on to the drills or the puzzle.
 * @param {Progress} progress
 * @param {Lesson} lesson
 * @returns {"read" | "drills" | "puzzle" | null}
 */
export function nextPart(progress, lesson) {
  const work = workOn(progress, lesson.id);
  if (work.tested) return null;
  if (!work.read && work.drills === 0 && !work.puzzle) return "read";
  if (lesson.drill && work.drills < DRILLS_NEEDED) return "drills";
  return lesson.puzzle && !work.puzzle ? "puzzle" : null;
}

/** @type {(progress: Progress, lesson: Lesson) => boolean} */
export const isDone = (progress, lesson) => nextPart(progress, lesson) === null;

/**
 * The lesson that the reader last worked on.
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
export function lastLesson({ visits }, stages) {
  return lessonsIn(stages).filter(({ id }) => visits[id]).sort((a, b) => visits[a.id] - visits[b.id]).at(-1);
}

/**
 * The lesson to go on with: the last one, or the first after it that is not done, or any that
 * was skipped on the main track.
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
export function currentLesson(progress, stages) {
  const last = lastLesson(progress, stages);
  const onward = last ? [last, ...following(stages, last.id)] : [];
  return [...onward, ...mainTrack(stages)].find((lesson) => !isDone(progress, lesson));
}

/**
 * The techniques in review that have drills, the soonest due first.
 * @param {Progress} progress
 * @param {Stage[]} stages
 */
export function schedule({ reviews }, stages) {
  const entries = lessonsIn(stages).flatMap(({ technique, drill, title }) => (technique && drill && reviews[technique] ? [{ technique, title, due: dueAt(reviews[technique]) }] : []));
  return entries.sort((a, b) => a.due - b.due);
}

/** @type {(progress: Progress, stages: Stage[]) => string[]} */
export const dueTechniques = (progress, stages) => schedule(progress, stages).filter(({ due }) => due <= Date.now()).map(({ technique }) => technique);
