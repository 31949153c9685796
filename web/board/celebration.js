// The cascade: cards leap from the foundations and bounce away, each leaving its trail.

/** @import { Geometry, Place } from "./layout.js" */
/** @import { Picture } from "./painter.js" */

const LENGTH = 3400;
const LEAP_EVERY = 130;
/** The milliseconds from one card of a trail to the next, whatever the frame rate. */
const STEP = 22;

export class Celebration {
  /** @type {{sprite: string, x: number, y: number, dx: number, dy: number, leapsAt: number}[]} */
  #cards;
  #geometry;
  #start;
  #time = 0;

  /**
   * @param {Geometry} geometry
   * @param {Place[]} places
   * @param {number} start
   */
  constructor(geometry, places, start) {
    this.#geometry = geometry;
    this.#start = start;
    const leaps = (LENGTH - 900) / LEAP_EVERY;
    this.#cards = places
      .toSorted((a, b) => b.depth - a.depth)
      .slice(0, leaps)
      .map(({ card, x, y }, n) => {
        const way = Math.random() < (x + geometry.cardWidth / 2) / geometry.width ? -1 : 1;
        const dx = way * geometry.width * (0.007 + Math.random() * 0.011);
        const dy = -geometry.height * Math.random() * 0.02;
        return { sprite: card.face ?? "back", x, y, dx, dy, leapsAt: n * LEAP_EVERY };
      });
  }

  /** @param {number} now */
  isOver(now) {
    return now - this.#start > LENGTH;
  }

  /**
   * Returns the pictures that the trails have gained since the last call.
   * @param {number} now
   * @returns {Picture[]}
   */
  advance(now) {
    const { width, height, cardWidth, cardHeight } = this.#geometry;
    const pictures = [];
    for (; this.#time < Math.min(now - this.#start, LENGTH); this.#time += STEP) {
      for (const card of this.#cards) {
        if (card.leapsAt > this.#time || card.x < -cardWidth || card.x > width) continue;
        card.dy += height * 0.002;
        card.x += card.dx;
        card.y = Math.min(card.y + card.dy, height - cardHeight);
        if (card.y === height - cardHeight) card.dy *= -0.78;
        pictures.push({ key: "", sprite: card.sprite, x: card.x, y: card.y });
      }
    }
    return pictures;
  }
}
