import assert from "node:assert/strict";
import { test } from "node:test";
import { placePile } from "../board/fans.js";
import { arrange, contains, pilesMeant } from "../board/layout.js";
import { COLUMNS, cards, ROW } from "./tables.js";

const table = (width, height, hand) => arrange(COLUMNS, { width, height }, hand);
const column = (geometry, down, up, isSpread = false) =>
  placePile(geometry, { name: "t1", cards: cards(down, up) }, isSpread);

test("every slot lies within the table, at any size", () => {
  for (let width = 200; width < 2000; width += 137) {
    for (let height = 200; height < 1500; height += 113) {
      const { slots, cardWidth, cardHeight } = table(width, height);
      for (const { x, y } of slots.values()) {
        assert(x >= 0 && y >= 0 && x + cardWidth <= width && y + cardHeight <= height);
      }
    }
  }
});

test("the preferred layout is given up only when its cards would be small", () => {
  const isBeside = ({ slots }) => slots.get("t1").y === slots.get("s").y;
  assert(isBeside(table(568, 280)));
  assert(!isBeside(table(1400, 800)));
});

test("a table that a panel makes smaller keeps the layout of its usual size", () => {
  const { slots } = arrange(COLUMNS, { width: 568, height: 280 }, {}, { width: 568, height: 800 });
  assert(slots.get("t1").y > slots.get("s").y);
});

test("on a phone the columns hang lower, and a long one takes the room back", () => {
  const [upright] = COLUMNS.layouts;
  const slots = { ...upright.slots, t1: { ...upright.slots.t1, sinks: 0.5 } };
  const mode = { ...COLUMNS, layouts: [upright, { ...upright, slots, forPhones: true }] };
  const top = (width, height, up) => column(arrange(mode, { width, height }), 0, up).box.y;
  assert(top(200, 600, 2) > column(table(200, 600), 0, 2).box.y + 100);
  assert(top(200, 600, 16) < top(200, 600, 2));
  assert.equal(top(600, 1800, 2), column(table(600, 1800), 0, 2).box.y);
});

test("a pile that deals in batches shows one card for each batch that is left", () => {
  const geometry = arrange(ROW, { width: 500, height: 300 });
  geometry.slots.get("r").info = { ...ROW.piles[0], batch: 10 };
  for (const batches of [1, 3, 5]) {
    const { places } = placePile(geometry, { name: "r", cards: cards(10 * batches, 0) }, false);
    assert.equal(new Set(places.map(({ x }) => x)).size, batches);
  }
});

test("for the left hand the stock changes sides, and the columns keep their order", () => {
  const { slots } = table(390, 700, { leftHanded: true });
  assert(slots.get("s").x > slots.get("f2").x);
  assert(slots.get("t1").x < slots.get("t3").x);
});

test("a long column stays on the table, and its backs are squeezed before its faces", () => {
  const geometry = table(390, 700);
  const [short, long] = [column(geometry, 2, 2), column(geometry, 6, 7)];
  const strip = ({ places }, depth) => places.at(depth).shows.height;
  assert(long.box.y + long.box.height <= 700);
  assert(strip(long, 0) / strip(short, 0) < strip(long, -2) / strip(short, -2));
});

test("a squeezed column shows more of each card when it is spread", () => {
  const geometry = table(390, 600);
  const [squeezed, spread] = [column(geometry, 0, 13), column(geometry, 0, 13, true)];
  assert(squeezed.isSqueezed);
  assert(spread.places[0].shows.height > squeezed.places[0].shows.height);
});

test("a column too long for the table is spread in lanes, with every card a finger's size", () => {
  const geometry = table(568, 280);
  for (const up of [25, 30, 40]) {
    const { places, box } = column(geometry, 0, up, true);
    assert.deepEqual(
      places.map(({ depth }) => depth),
      [...Array(up).keys()],
    );
    for (const { shows } of places) {
      assert(shows.height >= 24 && contains(box, shows.x, shows.y + shows.height - 1));
    }
    assert(box.x >= 0 && box.y + box.height <= 280);
  }
});

test("a lane's last card is shaded, unless it can be lifted", () => {
  const geometry = table(568, 280);
  const slot = geometry.slots.get("t1");
  slot.info = { ...slot.info, shaded: true };
  const pile = { name: "t1", cards: cards(0, 30).map((card, n) => ({ ...card, isInRun: n > 19 })) };
  const { places } = placePile(geometry, pile, true);
  const ends = places.filter((place, n) => place.x !== places[n + 1]?.x);
  assert(ends.some(({ depth }) => depth < 20));
  for (const { depth, isShadedWhole } of ends) assert.equal(Boolean(isShadedWhole), depth < 20);
});

test("a covered card shows its whole index, or is told how little room it has", () => {
  const geometry = { ...table(390, 900), indexDepth: 0.45 };
  for (let up = 2; up < 20; up++) {
    for (const { shows, squeezedTo } of column(geometry, 0, up).places) {
      assert((squeezedTo ?? 0.45) * geometry.cardWidth <= shows.height + 0.001);
    }
  }
});

test("in a thumbnail, the indexes of a squeezed column shrink too", () => {
  const squeezedTo = (up) => column(table(390, 400), 0, up).places[0].squeezedTo;
  assert.equal(squeezedTo(2), undefined);
  assert(squeezedTo(19) > 0);
});

test("by the thumb, the stock keeps to the foot and the longest column stops short of it", () => {
  for (const height of [500, 700, 1100]) {
    const geometry = table(240, height, { byThumb: true });
    const { y } = geometry.slots.get("s");
    const { box } = column(geometry, 6, 13);
    assert(height - y - geometry.cardHeight < 10);
    assert(box.y + box.height < y);
  }
});

test("on a tall table the columns fan out more widely", () => {
  const length = (height) => column(table(200, height), 6, 2).box.height;
  assert(length(800) > 1.5 * length(450));
});

function near(name, across, home = "s") {
  const geometry = table(390, 700);
  const piles = COLUMNS.piles.map(({ name }) => placePile(geometry, { name, cards: [] }, false));
  const { box } = piles.find(({ slot }) => slot.info.name === name);
  return pilesMeant(geometry, piles, { ...box, x: box.x + across * box.width }, home);
}

test("a card between two columns is meant for the one that it covers more of", () => {
  assert.deepEqual(near("t1", 0.5).slice(0, 2), ["t1", "t2"]);
  assert.deepEqual(near("t1", 0.6).slice(0, 2), ["t2", "t1"]);
});

test("a card squarely on a pile is meant for no other, except that foundations stand for all", () => {
  assert.deepEqual(near("t2", 0), ["t2"]);
  assert(near("f1", 0).includes("f2"));
});

test("a card that lies more over its own place than over another was put back", () => {
  for (const across of [0, 0.33, 0.5]) assert.equal(near("f1", across, "f1"), null);
  assert.equal(near("t2", -0.33, "t2"), null);
  assert.equal(near("t1", 0.6, "t1")[0], "t2");
});

test("a row is centred however many cards it has", () => {
  for (const dealt of [1, 4, 6]) {
    const geometry = arrange(ROW, { width: 500, height: 300 });
    const { box } = placePile(geometry, { name: "r", cards: cards(0, dealt) }, false);
    assert(Math.abs(box.x + box.width / 2 - 250) < 0.01);
  }
});
