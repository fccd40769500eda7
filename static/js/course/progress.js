// What the other scripts tell the course, and ask of it.

import { loadStages } from "./outline.js";
import { firstReview, reviewed } from "./review.js";
import { DRILLS_NEEDED, following, isDone, lessonsIn, mainTrack, workOn } from "./standing.js";
import { current, update } from "./store.js";

/** @import {Lesson} from "./outline.js" */
/** @import {Progress, Work} from "./record.js" */

/**
 * Notes work on a lesson, which becomes the reader's place.
 * @param {Progress} progress
 * @param {string} lessonId
 * @param {Partial<Work>} done
 */
function note(progress, lessonId, done) {
  progress.lessons[lessonId] = { ...workOn(progress, lessonId), ...done };
  // Later than every other visit, even one loaded from a device whose clock is ahead.
  progress.visits[lessonId] = Object.values(progress.visits).reduce((latest, at) => Math.max(latest, at + 1), Date.now());
}

/** @param {string} lessonId */
export function recordVisit(lessonId) {
  update((progress) => note(progress, lessonId, {}));
}

/**
 * The reader reached the end of the page. They may only be looking something up, so their place stays.
 * @param {string} lessonId
 */
export function recordRead(lessonId) {
  update((progress) => (progress.lessons[lessonId] = { ...workOn(progress, lessonId), read: true }));
}

/**
 * An exercise on a lesson's page was judged.
 * @param {string} lessonId
 * @param {boolean} right
 */
export function recordExercise(lessonId, right) {
  update((progress) => note(progress, lessonId, right ? { read: true, exercise: true } : {}));
}

/**
 * One of a lesson's drills was answered. With the last of them, its technique comes up for review.
 * @param {Lesson} lesson
 */
export function recordDrill({ id, technique }) {
  update((progress) => {
    const drills = workOn(progress, id).drills + 1;
    note(progress, id, { drills });
    if (technique && drills >= DRILLS_NEEDED) progress.reviews[technique] ??= firstReview(Date.now());
  });
}

/**
 * The lesson's whole puzzle was solved.
 * @param {string} lessonId
 */
export function recordPuzzle(lessonId) {
  update((progress) => note(progress, lessonId, { puzzle: true }));
}

/**
 * The reader showed in a stage's test that they know these lessons.
 * @param {Lesson[]} lessons
 */
export function recordTested(lessons) {
  update((progress) => {
    for (const { id, technique } of lessons) {
      progress.lessons[id] = { ...workOn(progress, id), tested: true };
      if (technique) progress.reviews[technique] ??= firstReview(Date.now());
    }
  });
}

/**
 * Counts a practice board, at its first answer or hint.
 * @param {string} drill
 * @param {{technique: string, present: boolean, right: boolean}} board `right` is at the first try, with no hint.
 */
export function recordBoard(drill, { technique, present, right }) {
  update(({ drills, reviews }) => {
    const tally = drills[drill] ?? { tried: 0, right: 0 };
    drills[drill] = { tried: tally.tried + 1, right: tally.right + Number(right) };
    // A right "None here" does not show that the reader can still find the pattern.
    if (reviews[technique] && (present || !right)) reviews[technique] = reviewed(reviews[technique], right, Date.now());
  });
}

/** @param {string} drill */
export function tallyOf(drill) {
  const { drills, earlier } = current();
  const sum = (/** @type {"tried" | "right"} */ count) => (drills[drill]?.[count] ?? 0) + (earlier[drill]?.[count] ?? 0);
  return { tried: sum("tried"), right: sum("right") };
}

/** @param {Lesson[]} lessons */
const techniquesOf = (lessons) => new Set(lessons.flatMap(({ technique }) => technique ?? []));

/** @param {Lesson | undefined} lesson */
const linkTo = (lesson) => (lesson ? { id: lesson.id, title: lesson.title, url: lesson.url } : null);

/** The techniques whose lessons are done, or whose drills or puzzle are. Null on a site with no course. */
export async function learntTechniques() {
  const stages = await loadStages();
  const progress = current();
  const learnt = (/** @type {Lesson} */ lesson) => {
    const { drills, puzzle } = workOn(progress, lesson.id);
    return puzzle || drills >= DRILLS_NEEDED || isDone(progress, lesson);
  };
  return stages && techniquesOf(lessonsIn(stages).filter(learnt));
}

/** @param {string} techniqueId */
export async function lessonOf(techniqueId) {
  return linkTo(lessonsIn((await loadStages()) ?? []).find(({ technique }) => technique === techniqueId));
}

/**
 * The following lesson, or null at the end of a track.
 * @param {string} lessonId
 */
export async function nextAfter(lessonId) {
  return linkTo(following((await loadStages()) ?? [], lessonId)[0]);
}

/**
 * The main track's techniques up to and including this lesson. Empty if the lesson is not on it.
 * @param {string} lessonId
 */
export async function techniquesUpTo(lessonId) {
  const lessons = mainTrack((await loadStages()) ?? []);
  return techniquesOf(lessons.slice(0, lessons.findIndex(({ id }) => id === lessonId) + 1));
}
