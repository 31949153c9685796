import assert from "node:assert/strict";
import { test } from "node:test";
import { Wording } from "../lib/messages.js";
import { compact, parse } from "../tools/icu.js";

const parsed = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([id, text]) => [id, compact(parse(text))]));
const ENGLISH = {
  name: "{rank} of {suit}",
  column: "Column {n}",
  moves: "{n, plural, one {# move} other {# moves}}",
  stock: "Stock: {cards}",
};
const speaking = (locale, messages) => new Wording(locale, parsed(messages), parsed(ENGLISH));
const card = (rank) => ({ id: "name", values: { rank: { id: rank }, suit: { id: "hearts" } } });

const russian = speaking("ru", {
  queen: "{form, select, acc {даму} gender {f} other {дама}}",
  king: "{form, select, acc {короля} other {король}}",
  hearts: "червей",
  name: "<same>{rank}</same> {suit}",
  placed: "<same>{card}</same> ({pile})",
  frees: "Освобождает <acc>{card}</acc>.",
  free: "<capital>{card}</capital> {card_gender, select, f {свободна} other {свободен}}.",
  moves: "{n, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
});

test("a card takes the case that its sentence asks for, however it is described", () => {
  const placed = { id: "placed", values: { card: card("queen"), pile: card("king") } };
  assert.equal(
    russian.of({ id: "frees", values: { card: placed } }),
    "Освобождает даму червей (король червей).",
  );
});

test("a sentence agrees with its card's gender, and begins with a capital", () => {
  const said = ["queen", "king"].map((rank) =>
    russian.of({ id: "free", values: { card: card(rank) } }),
  );
  assert.deepEqual(said, ["Дама червей свободна.", "Король червей свободен."]);
});

test("counts take their language's plural, and English its own where it stands in", () => {
  const counted = (wording) =>
    [1, 3, 11, 21].map((n) => wording.of({ id: "moves", values: { n } }));
  assert.deepEqual(counted(russian), ["1 ход", "3 хода", "11 ходов", "21 ход"]);
  assert.deepEqual(counted(speaking("ru", {})), ["1 move", "3 moves", "11 moves", "21 moves"]);
});

test("a list is joined as its language does it, and what somebody typed stays text", () => {
  const stock = { id: "stock", values: { cards: ["<b>{n}", "B", "C"] } };
  assert.equal(speaking("de", {}).of(stock), "Stock: <b>{n}, B und C");
  assert.equal(speaking("ja", {}).of(stock), "Stock: <b>{n}、B、C");
});
