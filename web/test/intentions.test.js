import assert from "node:assert/strict";
import { test } from "node:test";
import { IntentionQueue } from "../engine/intentions.js";

function queueOf(...ops) {
  const queue = new IntentionQueue();
  for (const op of ops) queue.add({ request: { op } });
  return queue;
}

function drain(queue) {
  const ops = [];
  while (queue.take()) ops.push(queue.finish().request.op);
  return ops;
}

test("intentions go to the engine in order, one at a time", () => {
  const queue = queueOf("undo", "redo", "hint");
  assert.equal(queue.take().request.op, "undo");
  assert.equal(queue.take(), null);
  queue.finish();
  assert.deepEqual(drain(queue), ["redo", "hint"]);
});

test("the table is settled while nothing but a start is unanswered", () => {
  assert(queueOf().isSettled && queueOf("start").isSettled);
  const queue = queueOf("undo");
  assert(!queue.isSettled);
  queue.take();
  assert(!queue.isSettled);
});

test("starting over puts one start before everything else", () => {
  const queue = queueOf("hint");
  queue.startOver({ request: { op: "undo" } });
  queue.startOver();
  assert.deepEqual(drain(queue), ["start", "undo", "hint"]);
});

test("what the engine died on is tried once more, and given up the second time", () => {
  const queue = queueOf("undo", "hint");
  queue.take();
  assert.equal(queue.recoverFromCrash(), null);
  queue.take();
  assert.equal(queue.finish().request.op, "start");
  queue.take();
  assert.equal(queue.recoverFromCrash().request.op, "undo");
  assert.deepEqual(drain(queue), ["start", "hint"]);
});

test("a start is never given up, and keeps its link", () => {
  const queue = new IntentionQueue();
  queue.add({ request: { op: "start", link: "a/1" } });
  for (let crashes = 0; crashes < 3; crashes++) {
    assert.equal(queue.take().request.link, "a/1");
    assert.equal(queue.recoverFromCrash(), null);
  }
});

test("play meant for another table is dropped and answered, and the rest stays", () => {
  const [queue, answers] = [queueOf("statistics"), []];
  queue.add({ request: { op: "undo" }, isPlay: true, done: (reply) => answers.push(reply) });
  queue.dropPlay();
  assert.deepEqual([drain(queue), answers], [["statistics"], [{}]]);
});
