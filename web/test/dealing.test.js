import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../board/dealing.js";
import { Motion } from "../board/motion.js";

/** Sixteen rows of six, and no stock. */
const ROWS = Array.from({ length: 16 }, (_, row) => ({
  slot: { info: {} },
  places: Array.from({ length: 6 }, (_, depth) => ({
    card: { id: 6 * row + depth, face: "5H" },
    pile: `t${row}`,
    depth,
    z: depth,
    x: 15 * depth,
    y: 80 * row,
    under: depth < 5 ? 6 * row + depth + 1 : undefined,
  })),
}));

test("without a stock, piles open from face down, a few at a time and never across another", () => {
  const motion = Object.assign(new Motion(), { cardWidth: 50 });
  deal(motion, ROWS, 1000);
  const sprites = motion.pictures(1000).map(({ sprite }) => sprite);
  assert.deepEqual(sprites, Array(16).fill("back"));
  for (let now = 1000; now < motion.restsAt; now += 16) {
    const pictures = motion.pictures(now);
    assert(pictures.every(({ key, y }) => y === 80 * Math.floor(key / 6)));
    assert(pictures.filter(({ key, x }) => key % 6 === 5 && x > 0 && x < 75).length <= 5);
  }
  assert.equal(motion.pictures(motion.restsAt).length, 96);
});
