// Draws what is not a card, in card widths: an empty pile's place, and the signs on piles.
import { data } from "built:page";
import { letters } from "./marks.js";

/** @import { Pen } from "./marks.js" */

const HEIGHT = data.cardHeight;
const [GOLD, NIGHT] = ["#ffd866", "#14211b"];

/** Outlines in a box from -1 to 1, to be stroked. */
const GLYPHS = {
  up: new Path2D("M0 1V-1M-.7 -.3L0 -1L.7 -.3"),
  down: new Path2D("M0 -1V1M-.7 .3L0 1L.7 .3"),
  done: new Path2D("M-.9 0L-.3 .7L.9 -.7"),
  cross: new Path2D("M-1 -.5H1M.5 -1L1 -.5L.5 0M1 .5H-1M-.5 0L-1 .5L-.5 1"),
  turn: new Path2D("M.95 .3A1 1 0 1 1 .7 -.7L1 -.4M1 -1V-.4H.4"),
  closed: new Path2D("M-.8 -.1H.8V1H-.8ZM-.45 -.1V-.55A.45 .45 0 0 1 .45 -.55V-.1"),
};

/** @type {(pen: Pen, name: string, x: number, y: number, radius: number, weight?: number) => void} */
function glyph(pen, name, x, y, radius, weight = 0.28) {
  pen.save();
  pen.transform(radius, 0, 0, radius, x, y);
  pen.lineWidth = weight;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(GLYPHS[/** @type {keyof typeof GLYPHS} */ (name)]);
  pen.restore();
}

/**
 * @param {Pen} pen with the card's outline as its path
 * @param {string} mark a rank letter, "turn" or "closed"
 * @param {string | false} forcedInk
 */
export function drawSlot(pen, mark, forcedInk) {
  pen.strokeStyle = forcedInk || "#ffffff4d";
  // Without an outline, it does not invite a card.
  if (mark === "closed") return glyph(pen, mark, 0.5, HEIGHT / 2, 0.15, 0.2);
  pen.fillStyle = "#0000001c";
  pen.fill();
  pen.lineWidth = 0.022;
  pen.stroke();
  pen.fillStyle = pen.strokeStyle;
  if (mark !== "turn") return letters(pen, mark, 0.5, 0.52, 0.36, 0.8);
  pen.strokeStyle = forcedInk || "#b5cfc2";
  glyph(pen, mark, 0.5, HEIGHT / 2, 0.21);
}

/**
 * Returns a sign's height: enough to be read on a small card, and modest on a large one.
 * @param {number} pixels the card's width on screen
 */
const heightFor = (pixels) => Math.max(0.24, Math.min(0.38, 16 / pixels));

/**
 * Draws a plate across the card's lower edge, and returns the y of its middle.
 * @type {(pen: Pen, height: number, width: number) => number}
 */
function plate(pen, height, width) {
  const top = HEIGHT + 0.055 - height;
  pen.beginPath();
  pen.roundRect(0.5 - width / 2, top, width, height, height / 2);
  pen.fillStyle = NIGHT;
  pen.fill();
  pen.lineWidth = 0.012;
  pen.strokeStyle = "#ffffff70";
  pen.stroke();
  return top + height / 2;
}

/** @type {(pen: Pen, pixels: number, count: string) => void} */
export function drawCount(pen, pixels, count) {
  const height = heightFor(pixels);
  const y = plate(pen, height, height * 1.6);
  pen.fillStyle = "#fff";
  letters(pen, count, 0.5, y - height * 0.29, height * 0.58, height * 1.2);
}

/**
 * Draws how often the stock can still be filled again, as in "↻ 2", near the card's top.
 * @type {(pen: Pen, pixels: number, passes: string) => void}
 */
export function drawPasses(pen, pixels, passes) {
  const height = heightFor(pixels);
  pen.save();
  pen.translate(0, height - HEIGHT);
  const y = plate(pen, height, height * 2);
  pen.fillStyle = pen.strokeStyle = GOLD;
  glyph(pen, "turn", 0.5 - height * 0.4, y, height * 0.25, 0.36);
  letters(pen, passes, 0.5 + height * 0.4, y - height * 0.29, height * 0.58, height * 0.7);
  pen.restore();
}

/**
 * Draws where a pile began, which way it goes and what it takes next, as in "A ↑ 5".
 * @type {(pen: Pen, pixels: number, badge: string, direction: string, next: string) => void}
 */
export function drawBadge(pen, pixels, badge, direction, next) {
  const height = heightFor(pixels);
  const width = Math.min(0.98, height * 2.8);
  const y = plate(pen, height, width);
  const [aside, size] = [width * 0.27, height * 0.6];
  pen.fillStyle = pen.strokeStyle = GOLD;
  letters(pen, badge, 0.5 - aside, y - size / 2, size, size);
  if (!next) return glyph(pen, "done", 0.5 + aside / 2, y, size / 2, 0.36);
  glyph(pen, direction, 0.485, y, size * 0.42, 0.36);
  pen.fillStyle = "#fff";
  letters(pen, next, 0.5 + aside * 0.92, y - size / 2, size, size * 1.15);
}

/**
 * Draws the sign that two piles can trade cards, at the middle of a card's place.
 * @type {(pen: Pen, pixels: number) => void}
 */
export function drawCrossing(pen, pixels) {
  const radius = heightFor(pixels) * 0.68;
  pen.beginPath();
  pen.arc(0.5, HEIGHT / 2, radius, 0, 2 * Math.PI);
  pen.fillStyle = GOLD;
  pen.fill();
  pen.lineWidth = 0.015;
  pen.strokeStyle = NIGHT;
  pen.stroke();
  glyph(pen, "cross", 0.5, HEIGHT / 2, radius * 0.55, 0.27);
}
