// What is lit on the table: where a held card could go, or else the hint.

/** @import { Pointer } from "../app/types.js" */
/** @import { Box, Place, PlacedPile } from "./layout.js" */
/** @import { Light, Scene } from "./scene.js" */

/**
 * A card together with those on it, or the place of an empty pile.
 * @type {(pile: PlacedPile, from?: Place) => Box}
 */
function boxOf({ box, places }, from = places.at(-1)) {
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

/** @type {(scene: Scene, hint: Pointer) => Light[]} */
export function lightsForHint(scene, { move, card, target }) {
  const place = scene.places.find((place) => place.card.id === card);
  const source = scene.pile(place?.pile) ?? scene.piles.find(({ slot }) => slot.info.tap === move);
  return [...light("hint", source, place), ...light("target", scene.pile(target))];
}
