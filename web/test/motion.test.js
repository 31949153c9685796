import assert from "node:assert/strict";
import { test } from "node:test";
import { LAYERS, Motion } from "../board/motion.js";

const place = (id, pile, x, face = "5H") => ({ card: { id, face }, pile, z: 0, x, y: 0 });
const card = (motion, now, id = 1) => motion.pictures(now).find(({ key }) => key === String(id));

function gathered(pace, ...places) {
  const motion = Object.assign(new Motion(), { pace, cardWidth: 50 });
  motion.gather(places.length ? places : [place(1, "a", 0)]);
  return motion;
}

test("a card flies above the others, always forward, and rests exactly in its place", () => {
  const motion = gathered(1);
  motion.send(place(1, "b", 300), 0, 0, 1000);
  const path = [1000, 1050, 1100, 1200].map((now) => card(motion, now));
  assert(path.every(({ x, z }, n) => z >= LAYERS.flying && x > (path[n - 1]?.x ?? -1) && x < 300));
  const { x, z } = card(motion, motion.restsAt);
  assert.deepEqual([x, z], [300, 0]);
});

test("a card that is sent elsewhere in flight turns where it is", () => {
  const motion = gathered(1);
  motion.send(place(1, "b", 300), 0, 0, 1000);
  const { x } = card(motion, 1100);
  motion.send(place(1, "a", 0), 0, 0, 1100);
  assert.equal(card(motion, 1100).x, x);
});

test("a card that is to be sent on later first finishes its flight", () => {
  const motion = gathered(1);
  motion.send(place(1, "b", 300), 0, 0, 1000);
  motion.send(place(1, "c", 0), 0, 500, 1010);
  assert.deepEqual([card(motion, 1500).x, card(motion, motion.restsAt).x], [300, 0]);
});

test("at a pace of zero a card is there at once", () => {
  const motion = gathered(0);
  motion.send(place(1, "b", 300), 0, 500, 1000);
  assert.equal(card(motion, 1000).x, 300);
  assert(motion.restsAt <= 1000);
});

test("a card shows its back until it has half turned", () => {
  const motion = gathered(1, place(1, "a", 0, null));
  motion.send(place(1, "a", 0), 0, 0, 1000);
  assert.deepEqual([card(motion, 1050).sprite, card(motion, 1150).sprite], ["back", "5H"]);
});

test("a held card follows the hand, and slides home when it is released", () => {
  const motion = gathered(1);
  motion.hold([1], { x: 80, y: 0 }, 900);
  assert.equal(card(motion, 1000).x, 80);
  motion.release([1], 1000);
  assert.deepEqual([card(motion, 1000).x, card(motion, motion.restsAt).x], [80, 0]);
});

test("a card rises in the hand and on its way, and settles as it lands", () => {
  const motion = gathered(1);
  motion.hold([1], { x: 80, y: 0 }, 1000);
  assert.deepEqual([card(motion, 1000).lift, card(motion, 1200).lift], [0, 1]);
  motion.release([1], 1200);
  assert.equal(card(motion, motion.restsAt).lift, 0);
  motion.send(place(1, "b", 300), 0, 0, 2000);
  assert(card(motion, (2000 + motion.restsAt) / 2).lift > 0.9);
  assert.equal(motion.pictures(motion.restsAt).length, 1);
});

test("at a pace of zero a held card does not rise", () => {
  const motion = gathered(0);
  motion.hold([1], { x: 80, y: 0 }, 1000);
  assert.equal(card(motion, 1200).lift, 0);
});

test("of the cards on one spot only the top one is drawn", () => {
  const motion = gathered(1, { ...place(2, "a", 0), z: 1 }, place(1, "a", 0));
  assert.deepEqual(
    motion.pictures(0).map(({ key }) => key),
    ["2"],
  );
});
