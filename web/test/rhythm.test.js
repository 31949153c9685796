import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUMSY, FIRST, NEAT, nextBeat, timesMeant } from "../lib/rhythm.js";

/** How many of a row of taps count, given the pauses between them. */
function meantWithin(tolerance, gaps) {
  let [beat, total] = [FIRST, 1];
  for (const gap of gaps) {
    beat = nextBeat(beat, gap, tolerance);
    total += timesMeant(beat.count);
  }
  return total;
}

const meant = (...gaps) => meantWithin(NEAT, gaps);

test("what must not be done by accident takes a slower double tap for one, too", () => {
  const counts = [[500], [700], [500, 500]].map((gaps) => meantWithin(CLUMSY, gaps));
  assert.deepEqual(counts, [1, 2, 3]);
});

test("a double tap counts once, and two slow taps twice", () => {
  assert.deepEqual([meant(40), meant(300), meant(450)], [1, 1, 2]);
});

test("three or more taps in a steady rhythm all count, at any speed", () => {
  for (let gap = 20; gap < 900; gap += 15) {
    for (let taps = 3; taps < 9; taps++) assert.equal(meant(...Array(taps - 1).fill(gap)), taps);
  }
});

test("a rhythm may waver", () => {
  assert.equal(meant(350, 420, 300, 450, 370), 6);
});

test("two double taps in a row count twice", () => {
  assert.equal(meant(80, 330, 80), 2);
});
