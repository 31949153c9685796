import assert from "node:assert/strict";
import { test } from "node:test";
import { foresee, isLeaving, markUnsure } from "../engine/foresight.js";
import { isDoneAlready, resolve } from "../engine/gestures.js";

const view = {
  hint: { move: "a-c", card: 2, target: "c" },
  piles: [
    {
      name: "a",
      cards: [
        { id: 1, face: "KS", drops: { b: "a-b" } },
        { id: 2, face: "QH", drops: { b: "a-b", c: "a-c" }, tap: "c" },
      ],
    },
    { name: "b", cards: [] },
    { name: "c", cards: [{ id: 3, face: "KC" }] },
  ],
};
const moveOf = (gesture) => resolve(view, { pile: "a", ...gesture })?.move;

test("a tap goes where the view says, and without a card it is for the top one", () => {
  assert.deepEqual([moveOf({ card: 2 }), moveOf({})], ["a-c", "a-c"]);
});

test("a card that a tap leaves alone can still be dropped, on the first pile that takes it", () => {
  assert.equal(moveOf({ card: 1 }), undefined);
  assert.equal(moveOf({ card: 1, targets: ["c", "b"] }), "a-b");
});

test("a look is no move", () => {
  assert.equal(moveOf({ card: 2, isLook: true }), undefined);
});

const idsOf = ({ piles }) => piles.map(({ cards }) => cards.map(({ id }) => id));
const after = (...gestures) => gestures.reduce(foresee, view);

test("a foreseen move has its cards in place and the hint put out", () => {
  assert.deepEqual(idsOf(after({ pile: "a", card: 2 })), [[1], [], [3, 2]]);
  assert.equal(after({ pile: "a", card: 2 }).hint, null);
});

test("a drop that is known to be illegal shows nothing, and behind another move is trusted", () => {
  const drop = { pile: "a", card: 1, targets: ["c"] };
  assert.equal(after(drop), view);
  assert.deepEqual(idsOf(after({ pile: "a", card: 2 }, drop)), [[], [], [3, 2, 1]]);
  assert.deepEqual(idsOf(foresee(markUnsure(view), drop)), [[], [], [3, 1, 2]]);
});

test("a tapped card whose place is not known makes way for the one under it", () => {
  const tapped = [{ pile: "a" }, { pile: "a", card: 1, targets: ["b"] }].reduce(
    foresee,
    markUnsure(view),
  );
  assert.deepEqual(idsOf(tapped), [[2], [1], [3]]);
  assert.deepEqual(tapped.piles[0].cards.map(isLeaving), [true]);
});

test("a tap is not sent to a place that another card has taken meanwhile", () => {
  const rival = { name: "d", cards: [{ id: 4, face: "QD", drops: { c: "d-c" }, tap: "c" }] };
  const both = [{ pile: "a" }, { pile: "d" }].reduce(foresee, { piles: [...view.piles, rival] });
  assert.deepEqual(idsOf(both), [[1], [], [3, 2], [4]]);
});

test("the stock's tap is foreseen once, and not after its piles have changed", () => {
  const tap = { move: "draw", piles: { s: [4], b: [5] } };
  const stock = {
    ...view,
    piles: [...view.piles, { name: "s", cards: [{ id: 4 }, { id: 5 }], tap }],
  };
  const drawn = foresee(stock, { pile: "s" });
  assert.deepEqual(idsOf(drawn), [[1, 2], [5], [3], [4]]);
  assert.equal(foresee(drawn, { pile: "s" }), drawn);
  const filled = foresee(stock, { pile: "a", card: 2, targets: ["b"] });
  assert.equal(foresee(filled, { pile: "s" }), filled);
});

test("a card that automatic play has taken where it was being sent needs no refusal", () => {
  const gestures = [{}, { targets: ["c"] }, { targets: ["b"] }, { card: 2 }];
  const done = gestures.map((more) => isDoneAlready(view, { pile: "a", card: 3, ...more }));
  assert.deepEqual(done, [true, true, false, false]);
});

test("a pair leaves for the discard pile, and an open stock's card is not its tap", () => {
  const pairs = "f1";
  const view = {
    piles: [
      {
        name: "s",
        cards: [{ id: 0 }, { id: 1, face: "5S", pairs, drops: { t1: "s-t1" } }],
        tap: { move: "draw", piles: { s: [0], w: [1] } },
      },
      { name: "w", cards: [] },
      { name: "t1", cards: [{ id: 2, face: "8H", pairs, drops: { s: "s-t1" } }] },
      { name: "f1", cards: [] },
    ],
  };
  const pair = { move: "s-t1", piles: { s: [0], t1: [], f1: [2, 1] } };
  assert.deepEqual(resolve(view, { pile: "s", card: 1, targets: ["t1"] }), pair);
  assert.deepEqual(resolve(view, { pile: "t1", card: 2, targets: ["s"] }), pair);
  assert.equal(resolve(view, { pile: "s" })?.move, "draw");
  assert.equal(resolve(view, { pile: "s", card: 1, targets: ["w"] })?.move, "draw");
  assert.equal(resolve(view, { pile: "t1", card: 2 }), undefined);
});
