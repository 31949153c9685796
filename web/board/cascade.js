// The cascade: cards leap from the foundations and bounce away, each leaving its trail.

/** @import { Geometry, Place } from "./layout.js" */
/** @import { Picture } from "./painter.js" */

const LEAP_EVERY = 130;
const LEAPS = 19;
/** The milliseconds from one card of a trail to the next, whatever the frame rate. */
const STEP = 22;

/**
 * Returns a function that gives the pictures that the trails have gained since its last call.
 * @type {(geometry: Geometry, places: Place[]) => (elapsed: number) => Picture[]}
 */
export function cascade({ width, height, cardWidth, cardHeight }, places) {
  const cards = places.slice(0, LEAPS).map(({ card, x, y }, n) => {
    const way = Math.random() < (x + cardWidth / 2) / width ? -1 : 1;
    const dx = way * width * (0.007 + Math.random() * 0.011);
    // A card that starts low is thrown up, or it would only slide along the edge.
    const dy = -height * (Math.random() * 0.02 + 0.04 * (y / height) ** 2);
    return { sprite: card.face ?? "back", x, y, dx, dy, leapsAt: n * LEAP_EVERY };
  });
  let time = 0;
  return (elapsed) => {
    const pictures = [];
    for (; time < elapsed; time += STEP) {
      for (const card of cards) {
        if (card.leapsAt > time || card.x < -cardWidth || card.x > width) continue;
        card.dy += height * 0.002;
        card.x += card.dx;
        card.y = Math.min(card.y + card.dy, height - cardHeight);
        if (card.y === height - cardHeight) card.dy *= -0.78;
        pictures.push({ key: "", sprite: card.sprite, x: card.x, y: card.y });
      }
    }
    return pictures;
  };
}
