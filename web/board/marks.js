// The suits and letters that cards and signs are made of, in units of a card's width.
import { suits } from "built:page";
import { LETTERS } from "../lib/look.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

export const RANK_FONT = '700 100px "Barlow Semi Condensed", sans-serif';
const CAP_HEIGHT = 70;
const SUIT_PATHS = new Map(Object.entries(suits).map(([suit, path]) => [suit, new Path2D(path)]));

/**
 * Returns the text that is printed for a card's rank.
 * @type {(face: string, look: {letters: string}) => string}
 */
export const rankOf = ([rank = ""], look) =>
  rank === "T" ? "10" : rank && (look.letters[LETTERS.indexOf(rank)] ?? rank);

/**
 * @param {Pen} pen
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size its height; negative is upside down
 */
export function pip(pen, suit, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 1000, size / 1000);
  pen.fill(/** @type {Path2D} */ (SUIT_PATHS.get(suit)));
  pen.restore();
}

/**
 * Draws letters centred on x, squeezed if need be.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} top
 * @param {number} height
 * @param {number} widest
 */
export function letters(pen, text, x, top, height, widest) {
  const scale = height / CAP_HEIGHT;
  pen.save();
  pen.font = RANK_FONT;
  // A hinted letter outgrows its bounds, and a repaint that only grazes it would cut that row off.
  pen.textRendering = "geometricPrecision";
  pen.textAlign = "center";
  pen.translate(x, top + height);
  pen.scale(Math.min(scale, widest / pen.measureText(text).width), scale);
  pen.fillText(text, 0, 0);
  pen.restore();
}
