// The course as the build publishes it, and the addresses of its parts.

import { root } from "../dom.js";

/** @typedef {{id: string, title: string, url: string, technique: string | null, drill: boolean, puzzle: string | null}} Lesson */
/** @typedef {{id: string, title: string, main: boolean, lessons: Lesson[]}} Stage A side track is a stage that is not `main`. */

const { course, practice = `${root}practice/`, solver } = document.documentElement.dataset;

/** The address of the course's contents, on a site that has a course. */
export const courseUrl = course;

/** @type {Promise<Stage[] | null> | null} */
let loading = null;

/** The stages, or null if the site has no course or it could not be fetched. A failed fetch is tried again by the next call. */
export async function loadStages() {
  if (!courseUrl) return null;
  loading ??= fetch(`${courseUrl}course.json`)
    .then((response) => response.json())
    .then(({ stages }) => stages)
    .catch(() => (loading = null));
  return loading;
}

/** @type {(query: Record<string, string>) => string} */
export const practiceUrl = (query) => `${practice}?${new URLSearchParams(query)}`;

/** @param {Lesson} lesson */
export const drillsUrl = ({ id, technique }) => practiceUrl({ technique: technique ?? "", lesson: id });

/** @param {Lesson} lesson */
export const puzzleUrl = ({ id, puzzle }) => `${solver}?${new URLSearchParams({ lesson: id })}#p=${puzzle}`;
