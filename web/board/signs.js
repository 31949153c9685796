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
  closed: new Path2D("M0 -1L.7 0L0 1L-.7 0Z"),
  times: new Path2D("M-1 -1L1 1M1 -1L-1 1"),
  spent: new Path2D("M-.8 0H.8"),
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
 * @param {number} cardHeight
 * @param {string | false} forcedInk
 */
export function drawSlot(pen, mark, cardHeight, forcedInk) {
  pen.strokeStyle = forcedInk || "#ffffff4d";
  pen.translate(0, (cardHeight - HEIGHT) / 2);
  // Without an outline, it does not invite a card.
  if (mark === "closed") return glyph(pen, mark, 0.5, HEIGHT / 2, 0.075, 0.22);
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
 * Draws a plate in the middle of a card's width, and returns the y of its middle.
 * @type {(pen: Pen, top: number, height: number, width: number) => number}
 */
function plate(pen, top, height, width) {
  pen.beginPath();
  pen.roundRect(0.5 - width / 2, top, width, height, height / 2);
  pen.fillStyle = NIGHT;
  pen.fill();
  pen.lineWidth = 0.012;
  pen.strokeStyle = "#ffffff70";
  pen.stroke();
  return top + height / 2;
}

/** @type {(pen: Pen, pixels: number, count: string, cardHeight: number) => void} */
export function drawCount(pen, pixels, count, cardHeight) {
  const height = heightFor(pixels);
  const y = plate(pen, cardHeight + 0.055 - height, height, height * 1.6);
  pen.fillStyle = "#fff";
  letters(pen, count, 0.5, y - height * 0.29, height * 0.58, height * 1.2);
}

/**
 * Draws how often the stock can still be filled again, as in "↻ 2", near the card's top.
 * @type {(pen: Pen, pixels: number, passes: string) => void}
 */
export function drawPasses(pen, pixels, passes) {
  const height = heightFor(pixels);
  const y = plate(pen, 0.055, height, height * 2);
  pen.fillStyle = pen.strokeStyle = GOLD;
  glyph(pen, "turn", 0.5 - height * 0.4, y, height * 0.25, 0.36);
  letters(pen, passes, 0.5 + height * 0.4, y - height * 0.29, height * 0.58, height * 0.7);
}

/**
 * Draws the length of a run, as in "× 4", at the card's foot.
 * @type {(pen: Pen, pixels: number, run: string, cardHeight: number) => void}
 */
export function drawRun(pen, pixels, run, cardHeight) {
  const height = heightFor(pixels) * 1.25;
  const y = plate(pen, cardHeight + 0.055 - height, height, height * 2);
  pen.fillStyle = pen.strokeStyle = GOLD;
  glyph(pen, "times", 0.5 - height * 0.45, y, height * 0.15, 0.6);
  letters(pen, run, 0.5 + height * 0.27, y - height * 0.31, height * 0.62, height * 0.85);
}

/** The gap between a card and the signs below it. */
const SIGN_GAP = 0.04;

/**
 * Draws where a pile began, which way it goes and what it takes next, as in "A ↑ 5". It hangs from
 * the top of a card's place, and leaves room for the crossing's sign toward the other pile.
 * @type {(pen: Pen, pixels: number, badge: string, direction: string, next: string) => void}
 */
export function drawBadge(pen, pixels, badge, direction, next) {
  const height = heightFor(pixels);
  const width = Math.min(0.84, height * 3);
  pen.translate((direction === "up" ? -1 : 1) * Math.max(0, height - 0.24) * 0.7, 0);
  const y = plate(pen, SIGN_GAP, height, width);
  const [aside, size] = [width * 0.28, height * 0.6];
  pen.fillStyle = pen.strokeStyle = GOLD;
  letters(pen, badge, 0.5 - aside, y - size / 2, size, size * 0.85);
  if (!next) return glyph(pen, "done", 0.5 + aside / 2, y, size / 2, 0.36);
  glyph(pen, direction, 0.47, y, size * 0.4, 0.36);
  pen.fillStyle = "#fff";
  letters(pen, next, 0.5 + aside * 0.8, y - size / 2, size, size * 1.15);
}

/**
 * Draws how a crossing stands, level with the badges: arrows while it is to come, gold while it is
 * open, and a dash once it is spent.
 * @type {(pen: Pen, pixels: number, crossing: string, forcedInk: string | false) => void}
 */
export function drawCrossing(pen, pixels, crossing, forcedInk) {
  const radius = heightFor(pixels) / 2;
  const y = SIGN_GAP + radius;
  pen.strokeStyle = forcedInk || (crossing === "spent" ? "#ffffff80" : "#ffffffd9");
  if (crossing === "spent") return glyph(pen, "spent", 0.5, y, radius * 0.55, 0.3);
  if (crossing === "open") {
    pen.beginPath();
    pen.arc(0.5, y, radius * 1.12, 0, 2 * Math.PI);
    [pen.fillStyle, pen.strokeStyle] = [GOLD, NIGHT];
    pen.fill();
  }
  glyph(pen, "cross", 0.5, y, radius * 0.62, 0.27);
}
