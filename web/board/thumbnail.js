// A small, still picture of a position, on a patch of cloth.
import { data } from "built:page";
import { el } from "../lib/dom.js";
import { arrowPath, endsOf } from "./arrows.js";
import { furniture } from "./furniture.js";
import { arrange } from "./layout.js";
import { lightsForHint } from "./lights.js";
import { LAYERS, Motion } from "./motion.js";
import { placePiles } from "./overlap.js";
import { Painter } from "./painter.js";

/** @import { Look } from "../lib/look.js" */
/** @import { Layout, Mode, Pile, Pointer } from "../engine/protocol.js" */
/** @import { Picture } from "./painter.js" */

/** The cards are laid out at about this width, and then scaled. */
const CARD = 100;
/** The margin of cloth round the cards, in card widths. */
const BORDER = 0.25;
/** The length of an arrow's head, in CSS pixels. */
const ARROW = 15;

/**
 * Returns a mode with only the piles that a diagram or a lesson lays out.
 * @type {(mode: Mode, layout: Layout) => Mode}
 */
export const cutDown = (mode, layout) => ({
  ...mode,
  piles: mode.piles.filter(({ name }) => name in layout.slots),
  layouts: [layout],
});

/**
 * Returns a canvas with the position in the mode's first layout, as large as fits. Screen readers
 * pass over it.
 * @param {Pick<Mode, "piles" | "layouts">} mode
 * @param {Pile[]} piles as in a view
 * @param {Look} look see `lookOf`
 * @param {{width: number, height: number}} size in CSS pixels; it shrinks to fit its parent
 * @param {Pointer | null} move one to light, and to show by an arrow
 */
export function thumbnail(mode, piles, look, { width, height }, move = null) {
  const [layout] = mode.layouts;
  const room = { width: layout.width * CARD, height: layout.height * CARD };
  const table = arrange({ piles: mode.piles, layouts: [layout] }, room);
  const placed = placePiles(table, piles);
  const motion = new Motion();
  motion.cardWidth = table.cardWidth;
  const places = placed.flatMap((pile) => pile.places);
  motion.gather(places);
  const cards = motion.pictures(Infinity);
  /** @param {string | null | undefined} name */
  const pile = (name) => placed.find(({ facts }) => facts.name === name);
  const scene = { piles: placed, places, pile };
  const lights = (move ? lightsForHint(scene, move) : []).map(({ sprite, box }) => ({
    key: sprite,
    sprite,
    ...box,
    z: LAYERS.frames,
  }));
  /** @type {(Picture & {z: number})[]} */
  const pictures = [...furniture(placed, cards), ...cards, ...lights];
  pictures.sort((a, b) => a.z - b.z);

  const xs = placed.flatMap(({ box }) => [box.x, box.x + box.width]);
  const ys = placed.flatMap(({ box, slot }) => [
    box.y,
    box.y + box.height + (slot.info.badge ? data.signHeight * table.cardWidth : 0),
  ]);
  /** @param {number[]} edges */
  const span = (edges) => Math.max(...edges) - Math.min(...edges) + 2 * BORDER * CARD;
  /** @param {number[]} edges */
  const middle = (edges) => (Math.max(...edges) + Math.min(...edges)) / 2;
  const scale = Math.min(width / span(xs), height / span(ys));

  /** @param {{x: number, y: number}} point */
  const fitted = ({ x, y }) => ({
    x: width / 2 + (x - middle(xs)) * scale,
    y: height / 2 + (y - middle(ys)) * scale,
  });
  const scaled = pictures.map(({ strip, ...picture }) => ({
    ...picture,
    ...fitted(picture),
    width: (picture.width ?? 0) * scale,
    height: (picture.height ?? 0) * scale,
    strip: strip && { ...strip, length: strip.length * scale },
  }));
  const canvas = painted(scaled, { width, height, cardWidth: table.cardWidth * scale }, look);
  const ends = move && endsOf(scene, move);
  if (ends)
    drawArrow(canvas, canvas.width / width, arrowPath(fitted(ends[0]), fitted(ends[1]), ARROW));
  return canvas;
}

/** @type {(canvas: HTMLCanvasElement, ratio: number, path: string) => void} */
function drawArrow(canvas, ratio, path) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const outline = new Path2D(path);
  pen.scale(ratio, ratio);
  pen.fillStyle = "#ffd866";
  pen.lineJoin = "round";
  pen.fill(outline);
  pen.stroke(outline);
}

/**
 * Returns a canvas with a card or two, as a sample of a look.
 * @param {string[]} sprites faces, or "back"
 * @param {Look} look
 * @param {number} cardWidth on the table, since a deck is drawn differently when it is small
 */
export function sampleOf(sprites, look, cardWidth) {
  const size = {
    width: 2.3 * cardWidth,
    height: (sprites.length ? 1.7 : 0.8) * cardWidth,
    cardWidth,
  };
  const pictures = sprites.map((sprite, n) => ({
    key: sprite,
    sprite,
    x: size.width / 2 + (n - sprites.length / 2) * cardWidth * 1.04 + 0.02 * cardWidth,
    y: (size.height - cardWidth * data.cardHeight) / 2,
  }));
  return painted(pictures, size, look);
}

/** @type {(pictures: Picture[], size: {width: number, height: number, cardWidth: number}, look: Look) => HTMLCanvasElement} */
function painted(pictures, size, look) {
  const canvas = el("canvas", { class: "thumbnail", "aria-hidden": "true" });
  const painter = new Painter(canvas);
  painter.reset({ ...size, cardHeight: size.cardWidth * data.cardHeight }, look);
  painter.paint(pictures);
  painter.release();
  canvas.style.removeProperty("height");
  return canvas;
}
