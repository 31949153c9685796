// What the coach draws over the cards: arrows for moves, rings round the cards that it speaks of,
// and a veil on those that a review has turned up.
import { fill, svg } from "../lib/dom.js";

/** @import { Pointer } from "../engine/protocol.js" */
/** @import { Box } from "./layout.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {"better" | "worse" | "plain"} Tone
 * @typedef {Partial<Record<Tone, Pointer | null>> & {marked?: number[]}} Drawing
 */

/** The tones in drawing order, so the last is on top. @type {Tone[]} */
const TONES = ["plain", "worse", "better"];
/** The bow of an arrow, as a share of its length. It keeps two opposite arrows from overlapping. */
const BOW = 0.16;

/** @type {(box: Box) => Point} */
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Returns the SVG path of a curved arrow, which widens toward its head.
 * @type {(from: Point, to: Point, size: number) => string}
 */
export function arrowPath(from, to, size) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 2 + dy * BOW, y: from.y + dy / 2 - dx * BOW };
  /** @type {(at: Point, a: Point, b: Point) => (back: number, aside: number) => Point} */
  const frame = (at, a, b) => {
    const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
    const [x, y] = [(b.x - a.x) / length, (b.y - a.y) / length];
    return (back, aside) => ({
      x: at.x - (x * back + y * aside) * size,
      y: at.y - (y * back - x * aside) * size,
    });
  };
  const [tail, waist, head] = [frame(from, from, bend), frame(bend, from, to), frame(to, bend, to)];
  /** @param {Point[]} points */
  const list = (...points) => points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");
  return [
    `M${list(tail(0, 0.1))}Q${list(waist(0.5, 0.16), head(1, 0.2))}`,
    `L${list(head(1.1, 0.55), to, head(1.1, -0.55), head(1, -0.2))}`,
    `Q${list(waist(0.5, -0.16), tail(0, -0.1))}Z`,
  ].join("");
}

/** @type {(scene: Pick<Scene, "piles" | "places" | "pile">, pointer: Pointer) => [Point, Point] | undefined} */
export function endsOf(scene, { move, card, target }) {
  const tapped = scene.piles.find(({ slot }) => slot.info.tap === move);
  const from = scene.places.find((place) => place.card.id === card)?.shows ?? tapped?.box;
  const to = scene.pile(target) ?? scene.piles.find(({ slot }) => slot.info.role === "waste");
  return from && to && [centre(from), centre(to.places.at(-1)?.shows ?? to.box)];
}

export class Arrows {
  element = svg("svg", { class: "arrows", "aria-hidden": "true" });
  /** @type {Drawing} */
  drawing = {};

  /** @param {Scene} scene */
  update(scene) {
    const { drawing } = this;
    const { cardWidth } = scene.geometry;
    /** @type {(name: string, box: Box) => Node} */
    const patch = (name, box) => svg("rect", { class: name, ...box, rx: cardWidth / 16 });
    const patches = scene.places.flatMap(({ card, shows }) => [
      card.isHidden && patch("veil", shows),
      shows.width > 0 && drawing.marked?.includes(card.id) && patch("ring", shows),
    ]);
    const size = Math.max(13, Math.min(30, cardWidth * 0.3));
    const arrows = TONES.map((tone) => {
      const ends = drawing[tone] && endsOf(scene, drawing[tone]);
      const d = ends && arrowPath(...ends, size);
      return d && svg("path", { class: tone, d });
    });
    // A tap that deals to many piles has no arrow, so a bad one gets a ring.
    const { worse } = drawing;
    const stock = worse && scene.piles.find(({ slot }) => slot.info.tap === worse.move);
    const warning = stock && !endsOf(scene, worse) && patch("warning", stock.box);
    fill(this.element, ...patches, ...arrows, warning);
  }
}
