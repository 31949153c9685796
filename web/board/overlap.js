// Slots that lie over one another: which are covered, what shows of them, and which is on top.
import { isLeaving } from "../engine/foresight.js";
import { placePile } from "./fans.js";
import { contains } from "./layout.js";

/** @import { Pile } from "../engine/protocol.js" */
/** @import { Geometry, PlacedPile } from "./layout.js" */

/**
 * Returns whether a pile is a slot whose card has gone, which leaves nothing to see or to touch.
 * @param {PlacedPile} pile
 */
export const isCleared = ({ slot, places }) => slot.info.role === "slot" && !places.length;

/**
 * Lays out every pile, but for those that lie just as they did in `before`.
 * @param {Geometry} geometry
 * @param {Pile[]} cards
 * @param {string | null} spread the pile that is laid out to be read
 * @param {PlacedPile[]} before
 * @returns {PlacedPile[]}
 */
export function placePiles(geometry, cards, spread = null, before = []) {
  const named = new Map(cards.map((pile) => [pile.name, pile]));
  return [...geometry.slots.values()].map(({ info: { name, under = [] } }, n) => {
    const facts = named.get(name) ?? { name, cards: [] };
    const over = under.filter((other) => named.get(other)?.cards.length);
    const old = before[n];
    if (old?.facts.cards === facts.cards && old.covers === over.length) return { ...old, facts };
    const pile = placePile(geometry, facts, name === spread);
    const edge = geometry.slots.get(over[0])?.y;
    if (edge === undefined) return pile;
    const places = pile.places.map((place) => ({
      ...place,
      shows: { ...place.shows, height: edge - place.y },
      isCovered: true,
    }));
    return { ...pile, places, covers: over.length };
  });
}

/**
 * Returns the uppermost pile at a point. A slot's card that has been played is no longer in the way.
 * @type {(piles: PlacedPile[], x: number, y: number) => PlacedPile | undefined}
 */
export function pileAt(piles, x, y) {
  const all = piles.filter((pile) => !isCleared(pile) && contains(pile.box, x, y));
  /** @param {PlacedPile} pile */
  const isStaying = ({ slot, places }) => slot.info.role === "slot" && !isLeaving(places[0].card);
  return all.findLast(isStaying) ?? all[0];
}
