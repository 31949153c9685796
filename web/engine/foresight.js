// What the table will look like once the engine has answered, so that the hand never waits for it.
// Only the first move is certain. Later ones are taken on trust, and the answers put them right.
import { afterPair, isPileTap, pilesOf, resolve } from "./gestures.js";

/** @import { Gesture } from "./gestures.js" */
/** @import { Card, Pile, View } from "./protocol.js" */

/**
 * Returns whether the pile's drops and taps date from before a move that is not yet answered.
 * @param {Pile & {isUnsure?: boolean}} pile
 */
export const isUnsure = (pile) => Boolean(pile.isUnsure);

/**
 * Returns whether the card has been tapped, and lies in its place only until the engine says where
 * it goes.
 * @param {Card & {isLeaving?: boolean}} card
 */
export const isLeaving = (card) => Boolean(card.isLeaving);

/** @param {Pile & {hasChanged?: boolean}} pile */
export const hasChanged = (pile) => Boolean(pile.hasChanged);

/** @param {View} view */
export const isForeseen = (view) => pilesOf(view).some(isUnsure);

/**
 * Returns the view as the gesture should leave it, or the same view if there is nothing to show.
 * @type {(view: View, gesture: Gesture) => View}
 */
export function foresee(view, gesture) {
  const piles = pilesOf(view);
  const changed = isForeseen(view) ? guess(piles, gesture) : moved(piles, resolve(view, gesture));
  return changed.size ? withPiles(view, changed) : view;
}

/**
 * Returns the view with every pile marked as unsure, for a request that may change any, such as
 * Undo.
 * @param {View} view
 */
export const markUnsure = (view) =>
  withPiles(view, new Map(pilesOf(view).map(({ name, cards }) => [name, cards])));

/** @type {(piles: Pile[], play: {piles: Record<string, number[]>} | undefined) => Map<string, Card[]>} */
function moved(piles, play) {
  const cards = new Map(piles.flatMap((pile) => pile.cards.map((card) => [card.id, card])));
  const changes = Object.entries(play?.piles ?? {});
  return new Map(changes.map(([name, ids]) => [name, ids.flatMap((id) => cards.get(id) ?? [])]));
}

/** @type {(piles: Pile[], gesture: Gesture) => Map<string, Card[]>} */
function guess(piles, { pile, card: id, targets }) {
  const source = piles.find(({ name }) => name === pile);
  if (!source || isPileTap(source, { pile, card: id })) return moved(piles, source?.tap);
  const staying = source.cards.filter((card) => !isLeaving(card));
  const card = id === undefined ? staying.at(-1) : staying.find((card) => card.id === id);
  if (!card) return new Map();
  if (card.pairs) {
    const partner = piles.find(({ name }) => targets?.includes(name) && card.drops?.[name]);
    const isThere = partner && !hasChanged(partner) && card === source.cards.at(-1);
    return isThere ? moved(piles, { piles: afterPair(piles, pile, partner.name) }) : new Map();
  }
  const run = staying.slice(staying.indexOf(card));
  const name = targets ? (targets.find((name) => card.drops?.[name]) ?? targets[0]) : card.tap;
  const target = piles.find((other) => other.name === name && other !== source && !other.tap);
  // The place that a tap would have chosen may have been taken since.
  if (target && (targets || !hasChanged(target))) {
    return new Map([
      [pile, source.cards.filter((card) => !run.includes(card))],
      [target.name, [...target.cards, ...run]],
    ]);
  }
  if (targets || !card.face) return new Map();
  const marked = source.cards.map((one) => (run.includes(one) ? { ...one, isLeaving: true } : one));
  return new Map([[pile, marked]]);
}

/**
 * Returns the view with the changed piles in it. A card turns up only with the engine's answer.
 * @type {(view: View, changed: Map<string, Card[]>) => View}
 */
function withPiles(view, changed) {
  const piles = pilesOf(view).map((pile) => {
    const { tap } = pile;
    const cards = changed.get(pile.name)?.map((card, depth, all) => {
      if (tap) return { id: card.id };
      return card.face && depth === all.length - 1 ? { drops: {}, ...card } : card;
    });
    const isTapStale = tap && Object.keys(tap.piles).some((name) => changed.has(name));
    const fresh = isTapStale ? { ...tap, piles: {} } : tap;
    return { ...pile, ...(cards && { cards, hasChanged: true }), tap: fresh, isUnsure: true };
  });
  const undrawn = { better: null, worse: null, plain: null, marked: [] };
  if (view.review) return { ...view, review: { ...view.review, ...undrawn, piles } };
  if (view.puzzle) return { ...view, puzzle: { ...view.puzzle, ...undrawn, piles } };
  return { ...view, piles, canUndo: true, hint: null };
}
