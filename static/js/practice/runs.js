// What the practice page is working through: a drill, a lesson's drills, a stage's test, or a review.

import { courseUrl, loadStages, puzzleUrl } from "../course/outline.js";
import { recordDrill, recordTested, recordVisit, tallyOf } from "../course/progress.js";
import { currentLesson, DRILLS_NEEDED, dueTechniques, isDone, lessonsIn, nextPart, schedule, workOn } from "../course/standing.js";
import { current } from "../course/store.js";
import { make } from "../dom.js";
import { list, t, tNodes } from "../words.js";
import { anyOf, shuffled } from "./chance.js";

/** @import {Lesson, Stage} from "../course/outline.js" */
/** @import {Outcome} from "./round.js" */

/**
 * @typedef {object} Run
 * @property {() => {technique: string, tally: string, decoy: boolean} | null} next The next board, or null if there is no more.
 * @property {(outcome: Outcome, present: boolean) => void} [ended] Told how that board went.
 * @property {() => (Node | string)[]} status One line: where the reader is.
 * @property {() => {text: string, label: string, href: string, last: boolean} | null} [ending] Once the run's work is done, what to do next. `last` means that it has no more boards.
 */

/** How often a board does not hold the technique. */
const DECOYS = 0.25;
/** The most techniques in one sitting of review. */
const REVIEW_LENGTH = 8;

const byChance = () => Math.random() < DECOYS;

/** @type {(href: string | undefined, text: string) => HTMLElement} */
const link = (href, text) => make("a", { href: href ?? "" }, text);

/**
 * The way back into the course.
 * @param {Stage[]} stages
 */
function onward(stages) {
  const lesson = currentLesson(current(), stages);
  return lesson ? { label: t("script-run-lesson", { title: lesson.title }), href: lesson.url } : { label: t("script-run-course"), href: courseUrl ?? "" };
}

/**
 * @param {string} tally The drill's id.
 * @param {string[]} techniques Several, for a mixed drill.
 * @returns {Run}
 */
export function freeRun(tally, techniques) {
  return {
    next: () => ({ technique: anyOf(techniques), tally, decoy: byChance() }),
    status() {
      const { tried, right } = tallyOf(tally);
      return tried ? [t("script-practice-tally", { right, tried })] : [];
    },
  };
}

/**
 * @param {Lesson} lesson
 * @param {Stage[]} stages
 * @returns {Run}
 */
function lessonRun(lesson, stages) {
  const technique = lesson.technique ?? "";
  const left = () => Math.max(0, DRILLS_NEEDED - workOn(current(), lesson.id).drills);
  recordVisit(lesson.id);
  return {
    // A reader should have found the pattern once before being asked to rule it out.
    next: () => ({ technique, tally: technique, decoy: left() < DRILLS_NEEDED && byChance() }),
    ended(outcome, present) {
      if (present && (outcome === "unaided" || outcome === "helped")) recordDrill(lesson);
    },
    status: () => tNodes("script-run-lesson-status", { lesson: link(lesson.url, lesson.title), left: left() }),
    ending() {
      if (left() > 0) return null;
      if (nextPart(current(), lesson) !== "puzzle") return { text: t("script-run-lesson-done"), ...onward(stages), last: false };
      return { text: t("script-run-drills-done"), label: t("script-run-puzzle"), href: puzzleUrl(lesson), last: false };
    },
  };
}

/**
 * Each lesson that is not done has one chance: its pattern found at the first try, with no hint.
 * @param {Stage} stage
 * @param {Stage[]} stages
 * @returns {Run}
 */
function testRun(stage, stages) {
  const drilled = stage.lessons.filter((lesson) => lesson.drill);
  const undone = drilled.filter((lesson) => !isDone(current(), lesson));
  const queue = shuffled(undone.length > 0 ? undone : drilled);
  /** @type {Lesson[]} */
  const missed = [];
  return {
    next() {
      const technique = queue[0]?.technique;
      return technique ? { technique, tally: technique, decoy: byChance() } : null;
    },
    ended(outcome, present) {
      const [lesson] = queue.splice(0, 1);
      if (outcome !== "unaided") missed.push(lesson);
      else if (present) recordTested([lesson]);
      else queue.push(lesson);
      if (queue.length + missed.length === 0) recordTested(stage.lessons.filter((other) => !other.drill));
      recordVisit((stage.lessons.find((other) => missed.includes(other)) ?? stage.lessons[0]).id);
    },
    status: () => tNodes("script-run-test-status", { stage: link(courseUrl, stage.title), left: queue.length }),
    ending() {
      if (queue.length > 0) return null;
      const titles = stage.lessons.filter((lesson) => missed.includes(lesson)).map(({ title }) => title);
      return { text: t("script-run-test-done", { count: titles.length, lessons: list(titles) }), ...onward(stages), last: true };
    },
  };
}

/**
 * The techniques that are due, mixed; with none due, those that will be soonest.
 * One that is missed comes round again before the end.
 * @param {Stage[]} stages
 * @returns {Run}
 */
function reviewRun(stages) {
  const due = dueTechniques(current(), stages);
  const learnt = schedule(current(), stages).map(({ technique }) => technique);
  const queue = shuffled((due.length > 0 ? due : learnt).slice(0, REVIEW_LENGTH));
  /** @type {Set<string>} */
  const repeated = new Set();
  return {
    next: () => (queue.length > 0 ? { technique: queue[0], tally: queue[0], decoy: byChance() } : null),
    ended(outcome, present) {
      const [technique] = queue.splice(0, 1);
      if (outcome === "unaided" ? !present : !repeated.has(technique)) queue.push(technique);
      if (outcome !== "unaided") repeated.add(technique);
    },
    status: () => tNodes("script-run-review-status", { course: link(courseUrl, t("script-run-review")), left: queue.length }),
    ending: () => (queue.length > 0 ? null : { text: learnt.length > 0 ? t("script-run-review-done") : t("script-run-review-empty"), ...onward(stages), last: true }),
  };
}

/**
 * The part of the course that an address asks for, if it names one.
 * @param {URLSearchParams} query
 */
export async function courseRun(query) {
  if (!courseUrl || !["lesson", "test", "review"].some((name) => query.has(name))) return null;
  const stages = await loadStages();
  if (!stages) throw new Error(t("script-practice-not-loaded"));
  if (query.has("review")) return reviewRun(stages);
  const stage = stages.find(({ id, lessons }) => id === query.get("test") && lessons.some(({ drill }) => drill));
  const lesson = lessonsIn(stages).find(({ id, drill }) => drill && id === query.get("lesson"));
  if (stage) return testRun(stage, stages);
  return lesson ? lessonRun(lesson, stages) : null;
}
