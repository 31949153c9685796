import assert from "node:assert/strict";
import { test } from "node:test";
import { PreparedDeal } from "../engine/opening.js";

const piles = [
  { name: "s", cards: [{ id: 0 }], tap: { move: "draw", piles: { s: [], x: [1, 2, 0] } } },
  {
    name: "x",
    cards: [
      { id: 1, face: "2S" },
      { id: 2, face: "AS", drops: { y: "x-y" } },
    ],
  },
  { name: "y", cards: [] },
];
const views = [{ a: 1, b: 2 }, { b: 3 }, {}, {}].map((next, place) => ({
  view: { mode: "m", deal: 7, game: "game.m.0-0", moves: 0, clockRuns: true, place, piles },
  next,
}));
const prepared = (begun = { id: "5-f", steps: [], unchecked: [] }) =>
  new PreparedDeal(views, begun);
const drag = (card) => ({ pile: "x", card, targets: ["y"] });

test("moves, Undo and Redo lead through the views, and the engine is told of each", () => {
  const deal = prepared();
  const steps = ["a", "b", "undo", "undo", "redo", "undo", "b"];
  const seen = steps.map((step) => deal.take(step) && `${deal.view.place}${deal.view.canRedo}`);
  assert.deepEqual(seen, ["1false", "3false", "1true", "0true", "1true", "0true", "2false"]);
  assert.deepEqual(deal.opening, { id: "5-f", mode: "m", deal: 7, steps, unchecked: [] });
  assert.equal(deal.view.game, "game.m.5-f");
});

test("what would not be seen is not taken", () => {
  const deal = prepared();
  assert.deepEqual(
    ["undo", "redo", "c"].filter((step) => deal.take(step)),
    [],
  );
  assert.equal(deal.play({ pile: "s" }), false);
  assert(deal.play(drag(2)) && !deal.play({ pile: "x", card: 1 }) && deal.take("undo"));
  assert.deepEqual([deal.view.place, deal.opening.steps, deal.opening.unchecked], [0, [], []]);
});

test("card moves beyond what is prepared are shown, kept, undone and redone", () => {
  const deal = prepared();
  assert(deal.take("a") && deal.play(drag(2)) && deal.play(drag(1)));
  assert(!deal.take("b"));
  assert(deal.take("undo") && deal.take("undo") && deal.take("redo"));
  assert.deepEqual([deal.opening.steps, deal.opening.unchecked], [["a"], [drag(2)]]);
  const { view } = prepared(deal.opening);
  assert.deepEqual([view.piles[2].cards[0].id, view.moves, view.clockRuns], [2, 1, true]);
});
