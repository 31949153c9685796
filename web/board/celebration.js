// The ways to celebrate a win: the cascade, or a figure that the cards fly into and home again.
import { cascade } from "./cascade.js";

/** @import { Geometry, Place } from "./layout.js" */
/** @import { Picture } from "./painter.js" */

/**
 * @typedef {object} Celebration
 * @property {number} start
 * @property {number} end
 * @property {boolean} leavesTrails its pictures add to the table, rather than take its place
 * @property {(now: number) => Picture[]} advance
 *
 * @typedef {(share: number, seconds: number, reach: {x: number, y: number}) => {x: number, y: number, angle: number}} Figure
 *   where a card is, from the table's middle, given its place in the pack from 0 to 1
 */

const LENGTH = 3400;
/** More turned cards than this are too slow to draw without a GPU. */
const MOST_CARDS = 26;
/** The milliseconds of one card's flight, and from the first card's setting off to the last one's. */
const [FLIGHT, STAGGER] = [550, 500];

/** @type {Figure} */
function wheel(share, seconds, reach) {
  const [angle, radius] = [2 * Math.PI * (share - 0.5) + 1.3 * seconds, Math.min(reach.x, reach.y)];
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle), angle };
}

/** @type {Figure} */
function fan(share, seconds, reach) {
  const angle = 2.6 * (share - 0.5);
  const ripple = 0.9 + 0.1 * Math.sin(14 * share - 7 * seconds);
  const radius = ripple * Math.min(reach.x, 1.6 * reach.y);
  return { x: radius * Math.sin(angle), y: radius * (0.6 - Math.cos(angle)), angle };
}

/** @type {Figure} */
function ribbon(share, seconds, { x, y }) {
  const phase = 5 * share + 1.7 * seconds;
  const [long, short] = [Math.sin(phase), 0.8 * Math.sin(2 * phase)];
  const [across, down] = x > y ? [long, short] : [short, long];
  return { x: x * across, y: y * down, angle: 0.5 * Math.cos(2 * phase) };
}

/** @type {(figure: Figure) => typeof cascade} */
const formation =
  (figure) =>
  ({ width, height, cardWidth, cardHeight }, places) => {
    const cards = places.slice(0, MOST_CARDS).reverse();
    const reach = { x: (width - 1.2 * cardHeight) / 2, y: (height - 1.2 * cardHeight) / 2 };
    const [left, top] = [(width - cardWidth) / 2, (height - cardHeight) / 2];
    return (elapsed) =>
      cards.map(({ card, x, y }, n) => {
        const share = n / cards.length;
        const flown = Math.min(elapsed, LENGTH - elapsed) - STAGGER * (1 - share);
        const away = (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, flown / FLIGHT)))) / 2;
        const there = figure(share, (elapsed - LENGTH / 2) / 1000, reach);
        return {
          key: "",
          sprite: card.face ?? "back",
          x: x + away * (left + there.x - x),
          y: y + away * (top + there.y - y),
          angle: away * there.angle,
        };
      });
  };

export const WAYS = [cascade, ...[wheel, fan, ribbon].map(formation)];
let way = Math.floor(Math.random() * WAYS.length);

/**
 * Returns a celebration other than the last.
 * @type {(geometry: Geometry, places: Place[], start: number) => Celebration}
 */
export function nextCelebration(geometry, places, start) {
  way = (way + 1) % WAYS.length;
  const pictures = WAYS[way](
    geometry,
    places.toSorted((a, b) => b.depth - a.depth),
  );
  return {
    start,
    end: start + LENGTH,
    leavesTrails: WAYS[way] === cascade,
    advance: (now) => (now < start ? [] : pictures(Math.min(now - start, LENGTH))),
  };
}
