// Spaced review: when each technique that was learnt comes back.

/** @import {Review} from "./record.js" */

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
/** The wait at each step. Step 0 follows a miss, and a technique that was just learnt starts at step 1. */
const WAITS = [HOUR, DAY, 3 * DAY, 7 * DAY, 16 * DAY, 35 * DAY, 90 * DAY];
const LAST_STEP = WAITS.length - 1;

/** @type {(now: number) => Review} */
export const firstReview = (now) => ({ step: 1, at: now });

/** @param {Review} review */
export const dueAt = ({ step, at }) => at + WAITS[Math.min(step, LAST_STEP)];

/**
 * A right answer lengthens the wait only once it is due, so that ten boards in a row do not count as ten reviews.
 * @param {Review} review
 * @param {boolean} right
 * @param {number} now
 * @returns {Review}
 */
export function reviewed(review, right, now) {
  if (!right) return { step: 0, at: now };
  return now < dueAt(review) ? review : { step: Math.min(review.step + 1, LAST_STEP), at: now };
}
