// What a tap or a drop means in a view.

/** @import { Attempted, Pile, View } from "./protocol.js" */

/**
 * A card to be played, to the first of `targets` that takes it, or else where a tap sends it.
 * Without a card it is a tap on the pile, or on whichever card is on top by then. A look only asks
 * what the pile needs, and is never a move.
 * @typedef {{pile: string, card?: number, targets?: string[], isLook?: boolean}} Gesture
 * @typedef {{move: string, piles: Record<string, number[]>}} Play a move and the piles after it
 */

/** @typedef {Pick<View, "piles"> & Partial<Pick<View, "review" | "puzzle">>} Table */

/**
 * Returns the review or the puzzle whose cards show in place of the game's, if there is one.
 * @param {Table | null | undefined} view
 */
export const asideOf = (view) => view?.review ?? view?.puzzle ?? null;

/**
 * Returns the op for a move. A review and a puzzle each have a table of their own.
 * @param {View | null} view
 */
export const moveOp = (view) =>
  view?.review ? "review_move" : view?.puzzle ? "puzzle_move" : "move";

/** @param {Table} view */
export const pilesOf = (view) => (asideOf(view) ?? view).piles;

/**
 * Returns the name of the pile that holds a card.
 * @type {(view: View, card: number | undefined) => string | undefined}
 */
export const whereIs = (view, card) =>
  pilesOf(view).find(({ cards }) => cards.some(({ id }) => id === card))?.name;

/** @param {Pile | undefined} pile */
const idsIn = (pile) => pile?.cards.map(({ id }) => id) ?? [];

/**
 * Returns whether a gesture is for a pile's own move, such as a draw, and not for one of its cards.
 * @type {(pile: Pile, gesture: Gesture) => boolean}
 */
export const isPileTap = ({ tap }, { card }) => Boolean(tap) && card === undefined;

/**
 * Returns the piles that change when the top cards of two leave as a pair.
 * @type {(piles: Pile[], source: string, target: string) => Play["piles"]}
 */
export function afterPair(piles, source, target) {
  /** @param {string | undefined} wanted */
  const pile = (wanted) => piles.find(({ name }) => name === wanted);
  const discard = pile(source)?.cards.at(-1)?.pairs ?? "";
  // They land in the order of the table's piles, whichever of them was picked first.
  const both = piles.filter(({ name }) => name === source || name === target);
  const pair = both.flatMap((each) => idsIn(each).slice(-1)).reverse();
  const left = both.map((each) => [each.name, idsIn(each).slice(0, -1)]);
  return { ...Object.fromEntries(left), [discard]: [...idsIn(pile(discard)), ...pair] };
}

/**
 * Returns the move that a gesture means in a view, if any. The view's own drops decide.
 * @param {Table} view
 * @param {Gesture} gesture
 * @returns {Play | undefined}
 */
export function resolve(view, gesture) {
  /** @param {string} name */
  const pileNamed = (name) => pilesOf(view).find((pile) => pile.name === name);
  const source = pileNamed(gesture.pile);
  if (gesture.isLook) return undefined;
  if (!source || isPileTap(source, gesture)) return source?.tap;
  const id = gesture.card ?? source.cards.at(-1)?.id;
  const depth = source.cards.findIndex((card) => card.id === id);
  const { drops = {}, tap, pairs } = source.cards[depth] ?? {};
  const target = gesture.targets ? gesture.targets.find((name) => drops[name]) : tap;
  // An open stock's card may be dragged to where a tap would put it.
  if (!target) return source.tap?.piles[gesture.targets?.[0] ?? ""] && source.tap;
  const ids = idsIn(source);
  const under = idsIn(pileNamed(target));
  if (pairs) return { move: drops[target], piles: afterPair(pilesOf(view), source.name, target) };
  return {
    move: drops[target],
    piles: { [source.name]: ids.slice(0, depth), [target]: [...under, ...ids.slice(depth)] },
  };
}

/**
 * Returns what to tell the engine of a gesture that meant no move, so that it can say why.
 * @type {(gesture: Gesture) => Attempted}
 */
export const attemptOf = ({ pile, card, targets, isLook }) => ({
  pile,
  card,
  isLook,
  target: targets?.find((name) => name !== pile),
});

/**
 * Returns whether the card is where it was being sent, as when automatic play has been quicker.
 * @type {(view: View, gesture: Gesture) => boolean}
 */
export function isDoneAlready(view, { pile, card, targets }) {
  const now = whereIs(view, card);
  return Boolean(now && now !== pile && (!targets || targets.includes(now)));
}

/**
 * Returns the piles as a button's move would leave them, for display only.
 * @type {(piles: Pile[], move: string) => Pile[]}
 */
export function pilesAfter(piles, move) {
  const faces = new Map(piles.flatMap(({ cards }) => cards.map(({ id, face }) => [id, face])));
  return piles.map((pile) => {
    const ids = pile.after?.[move];
    return ids ? { ...pile, cards: ids.map((id) => ({ id, face: faces.get(id) })) } : pile;
  });
}
