// What the player meant, kept until the engine can be asked, and shown at once where it can be.

/** @import { Card, Pile, Request, View } from "./types.js" */

/**
 * A tap on a pile, or a card to be played: to the first of `targets` that takes it, or without
 * them to its best place.
 * @typedef {{pile: string, card?: number, targets?: string[]}} Gesture
 * @typedef {{move: string, piles: Record<string, number[]>}} Play with the piles it would leave
 */

/**
 * The move that a gesture means in a view, if any. The view's own drops decide.
 * @param {View} view
 * @param {Gesture} gesture
 * @returns {Play | undefined}
 */
export function resolve(view, gesture) {
  /** @param {string} name */
  const pileNamed = (name) => view.piles.find((pile) => pile.name === name);
  const source = pileNamed(gesture.pile);
  if (!source || gesture.card === undefined) return source?.tap;
  const depth = source.cards.findIndex((card) => card.id === gesture.card);
  const drops = source.cards[depth]?.drops ?? {};
  const target = (gesture.targets ?? Object.keys(drops)).find((name) => drops[name]);
  if (!target) return undefined;
  const ids = source.cards.map((card) => card.id);
  const under = pileNamed(target)?.cards.map((card) => card.id) ?? [];
  return {
    move: drops[target],
    piles: { [source.name]: ids.slice(0, depth), [target]: [...under, ...ids.slice(depth)] },
  };
}

/**
 * The view with a play's cards in their new places. Those that turn up do so with the answer.
 * @param {View} view
 * @param {Play} play
 * @returns {View}
 */
export function foresee(view, play) {
  const cards = new Map(view.piles.flatMap((pile) => pile.cards.map((card) => [card.id, card])));
  /** @type {(pile: Pile, ids: number[]) => Card[]} */
  const refill = (pile, ids) =>
    ids.map((id, depth) => {
      const card = /** @type {Card} */ (cards.get(id));
      if (pile.tap) return { id };
      return card.face && depth === ids.length - 1 ? { drops: {}, ...card } : card;
    });
  const piles = view.piles.map((pile) =>
    play.piles[pile.name] ? { ...pile, cards: refill(pile, play.piles[pile.name]) } : pile,
  );
  return { ...view, piles, canUndo: true };
}
