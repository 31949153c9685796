// What is lit on the table: where a held card could go, the hint, and the cards that are of use.

/** @import { Pointer } from "../engine/protocol.js" */
/** @import { Box, Place, PlacedPile } from "./layout.js" */
/** @import { Light, Scene } from "./scene.js" */

/**
 * Returns the box round a card and those on it, or the place of an empty pile.
 * @type {(pile: PlacedPile, from?: Place) => Box}
 */
export function boxOf({ box, places }, from = places.at(-1)) {
  const { x, y } = from ?? box;
  return { x, y, width: box.x + box.width - x, height: box.y + box.height - y };
}

/** @type {(sprite: Light["sprite"], pile?: PlacedPile, from?: Place) => Light[]} */
const light = (sprite, pile, from) => (pile ? [{ sprite, box: boxOf(pile, from) }] : []);

/** @type {(scene: Scene, place: Place) => {pile: PlacedPile, box: Box}[]} */
export const targetsOf = (scene, place) =>
  Object.keys(place.card.drops ?? {}).flatMap((name) => {
    const pile = scene.pile(name);
    return pile ? [{ pile, box: boxOf(pile) }] : [];
  });

/** @type {(scene: Scene, held: {place: Place, isWaiting: boolean}) => Light[]} */
export const lightsForCard = (scene, { place, isWaiting }) => [
  ...(isWaiting ? light("hint", scene.pile(place.pile), place) : []),
  ...targetsOf(scene, place).flatMap(({ pile }) => light("target", pile)),
];

/**
 * Returns whether a hint lights this card or empty pile: the run that is to move, or what it is to
 * land on.
 * @type {(hinted: Place, target: string, pile: PlacedPile, place: Place | undefined) => boolean}
 */
export function isLit(hinted, target, { slot, places }, place) {
  if (slot.info.name === target) return place?.depth === places.at(-1)?.depth;
  return place?.pile === hinted.pile && place.depth >= hinted.depth;
}

/** @type {(scene: Pick<Scene, "piles" | "places" | "pile">, hint: Pointer) => Light[]} */
export function lightsForHint(scene, { move, card, target }) {
  const place = scene.places.find((place) => place.card.id === card);
  const source = scene.pile(place?.pile) ?? scene.piles.find(({ slot }) => slot.info.tap === move);
  return [...light("hint", source, place), ...light("target", scene.pile(target))];
}

/**
 * Returns lights for the cards that a pile needs next, wherever they lie.
 * @type {(scene: Scene, name: string | undefined) => Light[]}
 */
export function lightsForPile(scene, name) {
  const wanted = scene.pile(name)?.facts.wanted ?? [];
  const places = wanted.length ? scene.places.filter(({ card }) => wanted.includes(card.id)) : [];
  return places.map(({ shows }) => ({ sprite: "wanted", box: shows }));
}

/**
 * Returns lights for the cards that a tap would play, other than those that are home already.
 * @type {(scene: Scene) => Light[]}
 */
export const lightsForPlayable = (scene) =>
  scene.piles
    .filter(({ slot }) => slot.info.role !== "foundation")
    .flatMap(({ places }) => places.filter(({ card }) => card.tap))
    .map(({ shows }) => ({ sprite: "glow", box: shows }));
