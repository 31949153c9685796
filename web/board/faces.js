// Draws a card's face, in units of the card's width.
import { data } from "built:page";
import { drawFigure } from "./figures.js";
import { letters, pip, rankOf } from "./marks.js";

/** @import { Look } from "../lib/look.js" */
/** @import { Pen } from "./marks.js" */
/** @typedef {Look & {cardHeight: number}} Cut a look, with the cards' height in card widths */
/** @typedef {"printed" | "compact" | "panel" | "large"} Style */

export const CORNER = 0.07;
const HEIGHT = data.cardHeight;
/** From this many pixels wide, a card has room for the pips of a printed deck. */
const WIDE_CARD = 76;
/** Below this many pixels wide, the index along a card's top is drawn as large as it can be. */
const TINY_CARD = 36;
/** The share of a figure that a portrait shows. */
const BUST = 0.56;

/**
 * A deck's style on wide cards and on narrow ones, its paper by day and night, and its inks.
 * @type {{styles: [Style, Style], papers: [string, string], black: string, red: string}}
 */
const CLASSIC = {
  styles: ["printed", "compact"],
  papers: ["#fffefb", "#edeae2"],
  black: "#16171c",
  red: "#c8102e",
};
/** @type {Record<string, typeof CLASSIC>} */
const DECKS = {
  classic: CLASSIC,
  ivory: { ...CLASSIC, papers: ["#faefd4", "#e8dcbf"], black: "#1c2440", red: "#a81c22" },
  bold: { ...CLASSIC, styles: ["panel", "panel"], black: "#20242e" },
  large: { ...CLASSIC, styles: ["large", "large"] },
};
/**
 * The inks of a four-colour deck. Each stays close to the colour that it replaces, since cards may
 * build on red and black.
 * @type {Record<string, string | undefined>}
 */
const EXTRA_INKS = { C: "#0a6b3d", D: "#cc5200" };

/**
 * The rows, from -1 at the top to 1, that have a pair of pips, and those that have one.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

/**
 * The rank's centre, top, height and greatest width; the suit's centre and size on each edge.
 * @typedef {[number, number, number]} Spot
 * @typedef {{rank: [...Spot, number], left: Spot, top: Spot}} Index
 * @type {Index}
 */
const COMPACT = {
  rank: [0.172, 0.065, 0.265, 0.275],
  left: [0.168, 0.51, 0.255],
  top: [0.8, 0.2, 0.28],
};
/** @type {Record<Style, Index>} */
const INDEXES = {
  printed: { rank: [0.14, 0.06, 0.19, 0.22], left: [0.14, 0.38, 0.185], top: [0.85, 0.155, 0.19] },
  compact: COMPACT,
  panel: COMPACT,
  large: { rank: [0.17, 0.045, 0.33, 0.28], left: [0.165, 0.57, 0.29], top: [0.79, 0.215, 0.33] },
};

/** @type {Index} */
const TINY = { ...COMPACT, rank: [0.265, 0.05, 0.34, 0.44], top: [0.755, 0.22, 0.35] };
/** The index of a card that is taller than usual, and so has room for a larger one. @type {Index} */
const TALL = { ...COMPACT, rank: [0.275, 0.07, 0.41, 0.45], top: [0.75, 0.275, 0.4] };

/** @type {(look: Look, size: {cardWidth: number, cardHeight: number}) => Cut} */
export const cutOf = (look, { cardWidth, cardHeight }) => ({
  ...look,
  cardHeight: Number((cardHeight / cardWidth).toFixed(3)),
});

/** @type {(pixels: number, look: Look) => Style} */
const styleOf = (pixels, look) => DECKS[look.deck].styles[pixels < WIDE_CARD ? 1 : 0];

/** @type {(pixels: number, look: Cut, edge: "left" | "top") => Index} */
function indexOf(pixels, look, edge) {
  if (look.cardHeight > HEIGHT) return TALL;
  return pixels < TINY_CARD && edge === "top" ? TINY : INDEXES[styleOf(pixels, look)];
}

/**
 * Returns the height of the Queen's letter with its tail, relative to that without. No other rank
 * reaches lower.
 * @param {Look} look
 */
const withTail = (look) => (look.letters.includes("Д") ? 1.3 : 1.18);

/**
 * Returns how much of a card's top has to show for its index to be whole, in card widths.
 * @type {(pixels: number, look: Cut) => number}
 */
export function indexDepth(pixels, look) {
  const [, top, height] = indexOf(pixels, look, "top").rank;
  return top + height * withTail(look);
}

/** @param {Look} look */
export const paperOf = (look) => DECKS[look.deck].papers[look.dark ? 1 : 0];

/** @type {(suit: string, look: Look) => string} */
export const inkOf = (suit, { deck, fourColours }) =>
  (fourColours && EXTRA_INKS[suit]) || DECKS[deck]["DH".includes(suit) ? "red" : "black"];

/**
 * Draws the rank and suit along one edge. A card in a fan gets no more, since slivers of pips would
 * be clutter.
 * @param {Pen} pen
 * @param {string} face
 * @param {number} pixels the card's width on screen
 * @param {Cut} look
 * @param {"left" | "top"} edge
 */
export function drawIndex(pen, face, pixels, look, edge) {
  const index = indexOf(pixels, look, edge);
  pen.fillStyle = inkOf(face[1], look);
  letters(pen, rankOf(face, look), ...index.rank);
  pip(pen, face[1], ...index[edge]);
}

/**
 * Draws an index that shrinks to the strip that shows in a squeezed column, rather than lose its
 * lower half.
 * @type {(pen: Pen, face: string, pixels: number, look: Cut, strip: number) => void}
 */
export function drawSqueezedIndex(pen, face, pixels, look, strip) {
  const index = indexOf(pixels, look, "top");
  const [rankX, rankTop, rankHeight, rankWidth] = index.rank;
  const [suitX, , suitSize] = index.top;
  const above = Math.min(rankTop, strip * 0.12);
  const height = Math.min(rankHeight, (strip * 0.96 - above) / withTail(look));
  pen.fillStyle = inkOf(face[1], look);
  letters(pen, rankOf(face, look), rankX, above, height, rankWidth);
  pip(pen, face[1], suitX, strip * 0.53, Math.min(suitSize, strip * 0.84));
}

/** @type {(pen: Pen, face: string, pixels: number, look: Cut) => void} */
export function drawFace(pen, face, pixels, look) {
  const [rank, suit] = face;
  const style = styleOf(pixels, look);
  if (style === "printed") return drawPrinted(pen, face, look);
  drawIndex(pen, face, pixels, look, "top");
  pen.save();
  pen.translate(0, look.cardHeight - HEIGHT);
  if (style === "large") {
    letters(pen, rankOf(face, look), 0.5, 0.56, 0.64, 0.84);
  } else if (style === "panel") {
    drawPanel(pen, face, look);
  } else if (isCourt(rank)) {
    drawBust(pen, face);
  } else {
    pip(pen, suit, 0.5, 0.89, 0.68);
  }
  pen.restore();
}

const CROWN = new Path2D("M-.9 .6L-1 -.45L-.45 .05L0 -.7L.45 .05L1 -.45L.9 .6Z");

/**
 * Draws the emblem of a finished suit: a crowned pip on gold, over the ranks that it holds.
 * @type {(pen: Pen, suit: string, look: Cut) => void}
 */
export function drawEmblem(pen, suit, look) {
  const middle = look.cardHeight / 2;
  pen.beginPath();
  pen.roundRect(0.05, 0.05, 0.9, look.cardHeight - 0.1, CORNER * 0.6);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ["#ffe9a6", "#c2900f", 0.03];
  pen.fill();
  pen.stroke();
  pen.fillStyle = inkOf(suit, look);
  pip(pen, suit, 0.5, middle, 0.52);
  letters(pen, `${rankOf("K", look)}–${rankOf("A", look)}`, 0.5, middle + 0.35, 0.2, 0.7);
  pen.transform(0.2, 0, 0, 0.2, 0.5, middle - 0.44);
  pen.fillStyle = "#b07f05";
  pen.fill(CROWN);
}

/** @param {string} rank */
const isCourt = (rank) => "JQK".includes(rank);

/** @param {Pen} pen */
function outlinePanel(pen) {
  pen.beginPath();
  pen.roundRect(0.04, 0.4, 0.92, HEIGHT - 0.44, CORNER * 0.6);
}

/**
 * Draws the upper half of a figure. On a small card the whole of it would be a blur.
 * @type {(pen: Pen, face: string) => void}
 */
function drawBust(pen, face) {
  outlinePanel(pen);
  pen.save();
  pen.clip();
  drawFigure(pen, face, [-0.06, 0.385, 1.12, 0.975], BUST);
  pen.restore();
}

/** @type {(pen: Pen, face: string, look: Look) => void} */
function drawPanel(pen, face, look) {
  const [rank, suit] = face;
  outlinePanel(pen);
  pen.fill();
  pen.fillStyle = paperOf(look);
  if (!isCourt(rank)) return pip(pen, suit, 0.5, 0.88, 0.62);
  pen.beginPath();
  pen.arc(0.5, 0.88, 0.41, 0, 2 * Math.PI);
  pen.fill();
  pen.save();
  pen.clip();
  drawFigure(pen, face, [-0.1, 0.5, 1.2, 1.04], BUST);
  pen.restore();
}

/**
 * Draws a face as on a printed card, where the suit in the corner is too small to be counted among
 * the pips.
 * @type {(pen: Pen, face: string, look: Look) => void}
 */
function drawPrinted(pen, face, look) {
  const [rank, suit] = face;
  pen.fillStyle = pen.strokeStyle = inkOf(suit, look);
  if (isCourt(rank)) drawCourt(pen, face);
  else if (rank === "A") drawAce(pen, suit, paperOf(look));
  else drawPips(pen, rank, suit);
  for (let corners = 2; corners > 0; corners--) {
    letters(pen, rankOf(face, look), 0.108, 0.06, 0.175, 0.16);
    pip(pen, suit, 0.108, 0.34, isCourt(rank) ? 0.155 : 0.115);
    pen.transform(-1, 0, 0, -1, 1, HEIGHT);
  }
}

/** @type {(pen: Pen, rank: string, suit: string) => void} */
function drawPips(pen, rank, suit) {
  const [pairs, singles] = PIPS[rank];
  const size = pairs.length > 3 ? 0.205 : 0.235;
  /** @type {(x: number, row: number) => void} */
  const draw = (x, row) => pip(pen, suit, x, HEIGHT / 2 + row * 0.475, row > 0 ? -size : size);
  for (const row of pairs) for (const x of [0.31, 0.69]) draw(x, row);
  for (const row of singles) draw(0.5, row);
}

/**
 * Draws one large pip. That of spades has a line engraved inside its edge.
 * @type {(pen: Pen, suit: string, paper: string) => void}
 */
function drawAce(pen, suit, paper) {
  const ink = pen.fillStyle;
  pip(pen, suit, 0.5, HEIGHT / 2, suit === "S" ? 0.66 : 0.5);
  if (suit !== "S") return;
  pen.fillStyle = paper;
  pip(pen, suit, 0.5, HEIGHT / 2 - 0.005, 0.34);
  pen.fillStyle = ink;
  pip(pen, suit, 0.5, HEIGHT / 2 - 0.007, 0.26);
}

/**
 * Draws the figure in a frame that steps aside for the two indexes.
 * @type {(pen: Pen, face: string) => void}
 */
function drawCourt(pen, face) {
  const [side, top, stepX, stepY] = [0.075, 0.065, 0.205, 0.445];
  const half = [
    [side, stepY],
    [stepX, stepY],
    [stepX, top],
    [1 - side, top],
  ];
  // The line lies on whole pixels, so that it is crisp, and the same wherever the card lies.
  const scale = pen.getTransform().d;
  const line = Math.max(1, Math.round(0.008 * scale));
  /** @param {number} length */
  const snap = (length) => (Math.round(length * scale - line / 2) + line / 2) / scale;
  const frame = new Path2D();
  for (const [x, y] of half) frame.lineTo(snap(x), snap(y));
  for (const [x, y] of half) frame.lineTo(snap(1 - x), snap(HEIGHT - y));
  frame.closePath();
  pen.save();
  pen.clip(frame);
  drawFigure(pen, face, [side, top, 1 - 2 * side, HEIGHT - 2 * top]);
  pen.restore();
  pen.lineWidth = line / scale;
  pen.stroke(frame);
}
