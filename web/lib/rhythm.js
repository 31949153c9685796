// Telling a double tap from taps that are each meant, by their times and places alone.

/**
 * @typedef {object} Beat a tap, within a row of quick taps on one spot
 * @property {number} count 1 for a tap that follows no other
 * @property {number} gap milliseconds since the tap before it ended
 */

/**
 * @typedef {object} Tolerance how far apart the halves of a double tap may be
 * @property {number} gap milliseconds from lifting a finger to putting it down again
 * @property {number} reach pixels
 */

/** The usual tolerance. Android allows 300 ms, and slow hands need more. @type {Tolerance} */
export const NEAT = { gap: 380, reach: 20 };
/** The tolerance for what must not be done by accident. Doing it twice then takes a short wait. */
export const CLUMSY = { gap: 570, reach: 48 };
/** The milliseconds by which a gap may exceed the last one, and still be in the same rhythm. */
const SLACK = 200;

/** @type {Beat} */
export const FIRST = { count: 1, gap: Infinity };

/** @type {(last: Beat, gap: number, tolerance: Tolerance) => Beat} */
export function nextBeat(last, gap, { gap: double }) {
  // Two double taps in a row have a longer pause between them than within them.
  const longest = [double, last.gap + SLACK][last.count - 1] ?? double + SLACK;
  return gap < longest ? { count: last.count + 1, gap } : FIRST;
}

/**
 * Returns how often the tap with this count performs an action that a double tap must perform only
 * once. The second tap waits, until a third shows that it was meant.
 * @param {number} count
 */
export const timesMeant = (count) => [1, 0, 2][count - 1] ?? 1;
