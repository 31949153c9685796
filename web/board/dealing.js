// How a new deal comes onto the table.

/** @import { Place, PlacedPile } from "./layout.js" */
/** @import { Motion } from "./motion.js" */

/** The milliseconds from the first card's setting off to the last one's. */
const THROWING_TIME = 720;
/**
 * The milliseconds between the opening of two piles. Any fewer, and a frame has too many faces to
 * draw.
 */
const OPENING_GAP = 80;

/**
 * Returns a card's place in a closed pile at `spot`. Only the top card is face down, so only it is
 * seen to turn over.
 * @type {(place: Place, spot: {x: number, y: number}) => Place}
 */
const packed = (place, { x, y }) => ({
  ...place,
  x,
  y,
  card: place.under === undefined ? { id: place.card.id } : place.card,
});

/**
 * Deals from the stock a card at a time, row by row.
 * @type {(motion: Motion, piles: PlacedPile[], stock: PlacedPile, now: number) => void}
 */
function throwFromStock(motion, piles, stock, now) {
  const dealt = piles.flatMap((pile) => (pile === stock ? [] : pile.places));
  const byRow = dealt.sort((a, b) => a.depth - b.depth);
  const pack = byRow.map((place) => ({ ...packed(place, stock.box), pile: "" }));
  motion.gather([...stock.places, ...pack]);
  byRow.forEach((place, n) => {
    motion.send(place, place.z, (n * THROWING_TIME) / byRow.length, now);
  });
}

/**
 * Lays each pile face down in its place, and spreads one after another. A hundred faces that flew
 * across each other would be too much to paint in a frame.
 * @type {(motion: Motion, piles: PlacedPile[], now: number) => void}
 */
function spreadInPlace(motion, piles, now) {
  const closed = piles.flatMap(({ places }) =>
    places.length > 1 ? places.map((place) => packed(place, places[0])) : places,
  );
  motion.gather(closed);
  const fans = piles.filter(({ places }) => places.length > 1);
  fans.forEach(({ places }, n) => {
    for (const place of places) motion.send(place, place.z, n * OPENING_GAP, now);
  });
}

/** @type {(motion: Motion, piles: PlacedPile[], now: number) => void} */
export function deal(motion, piles, now) {
  const stock = piles.find((pile) => pile.slot.info.tap);
  if (stock) throwFromStock(motion, piles, stock, now);
  else spreadInPlace(motion, piles, now);
}
