import assert from "node:assert/strict";
import { test } from "node:test";
import { nextCelebration, WAYS } from "../board/celebration.js";

const places = Array.from({ length: 52 }, (_, id) => ({
  card: { id, face: "5H" },
  depth: id % 13,
  x: 60 * Math.floor(id / 13),
  y: 10,
}));
const tableOf = (width, height) => ({ width, height, cardWidth: 50, cardHeight: 70 });

test("wins in a row are celebrated each in another way", () => {
  const moments = WAYS.map(() => {
    const [{ x, y }] = nextCelebration(tableOf(390, 700), places, 0).advance(1700);
    return `${x},${y}`;
  });
  assert.equal(new Set(moments).size, WAYS.length);
});

test("a figure stays on the table, and ends with every card at home", () => {
  for (const table of [tableOf(320, 480), tableOf(568, 270), tableOf(1440, 800)]) {
    const figures = WAYS.map(() => nextCelebration(table, places, 0)).filter(
      (way) => !way.leavesTrails,
    );
    assert.equal(figures.length, 3);
    for (const { advance, end } of figures) {
      for (let now = 0; now < end; now += 50) {
        for (const { x, y } of advance(now)) {
          assert(x >= 0 && y >= 0 && x + 50 <= table.width && y + 70 <= table.height);
        }
      }
      assert(advance(end).every(({ x, y, angle }) => x % 60 === 0 && y === 10 && angle === 0));
    }
  }
});
