// Draws a card's face or back, in units of the card's width.
import { data, suits } from "built:page";

/** @import { Look } from "../app/look.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {(x: number, y: number, width: number, height: number) => void} DrawFigure */

export const CORNER = 0.085;
export const RANK_FONT = '700 100px "Barlow Semi Condensed", sans-serif';
const HEIGHT = data.cardHeight;
const CAP_HEIGHT = 70;
/** From this many pixels wide, a card has room for the traditional pips. */
const WIDE_CARD = 80;

/** @type {Record<string, string>} */
const TWO_COLOURS = { C: "#1a1b20", D: "#c8102e", H: "#c8102e", S: "#1a1b20" };
/** Each new colour stays close to its old one, since cards may build on red and black. */
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, C: "#0a6b3d", D: "#cc5200" };
/** @type {Record<string, [string, string]>} */
export const BACKS = {
  red: ["#b3303d", "#841c2b"],
  navy: ["#31549b", "#1d3468"],
  teal: ["#1a828c", "#0e565f"],
  plum: ["#7c4796", "#532b69"],
};

/** The rows, from -1 at the top to 1, that have a pair of pips, and those that have one. */
/** @type {Record<string, [number[], number[]]>} */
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
 * The rank's centre, top, height and greatest width; each suit's centre and size.
 * @typedef {[number, number, number]} Spot
 * @type {Record<string, {rankAt: [...Spot, number], suitBelow: Spot, suitBeside: Spot}>}
 */
const INDEXES = {
  largePrint: {
    rankAt: [0.17, 0.045, 0.33, 0.28],
    suitBelow: [0.165, 0.57, 0.31],
    suitBeside: [0.8, 0.21, 0.34],
  },
  compact: {
    rankAt: [0.168, 0.06, 0.255, 0.275],
    suitBelow: [0.163, 0.5, 0.27],
    suitBeside: [0.82, 0.19, 0.28],
  },
  traditional: {
    rankAt: [0.138, 0.06, 0.175, 0.21],
    suitBelow: [0.125, 0.355, 0.16],
    suitBeside: [0.875, 0.14, 0.17],
  },
};

const SUIT_PATHS = new Map(Object.entries(suits).map(([suit, path]) => [suit, new Path2D(path)]));

/**
 * @param {Pen} pen
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size its height; negative is upside down
 */
function pip(pen, suit, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 1000, size / 1000);
  pen.fill(/** @type {Path2D} */ (SUIT_PATHS.get(suit)));
  pen.restore();
}

/**
 * Letters centred on x, squeezed if need be.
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
  pen.textAlign = "center";
  pen.translate(x, top + height);
  pen.scale(Math.min(scale, widest / pen.measureText(text).width), scale);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** @type {(pixels: number, look: Look) => string} */
const styleOf = (pixels, look) =>
  look.largePrint ? "largePrint" : pixels < WIDE_CARD ? "compact" : "traditional";

/** @param {string} rank */
const labelOf = (rank) => (rank === "T" ? "10" : rank);

/**
 * The rank and suit along one edge. In a fan that is all: slivers of pips would be clutter.
 * @param {Pen} pen
 * @param {string} face
 * @param {number} pixels the card's width on screen
 * @param {Look} look
 * @param {"left" | "top" | "both"} edge
 */
export function drawIndex(pen, [rank, suit], pixels, look, edge) {
  const { rankAt, suitBelow, suitBeside } = INDEXES[styleOf(pixels, look)];
  pen.fillStyle = (look.fourColours ? FOUR_COLOURS : TWO_COLOURS)[suit];
  letters(pen, labelOf(rank), ...rankAt);
  if (edge !== "top") pip(pen, suit, ...suitBelow);
  if (edge !== "left") pip(pen, suit, ...suitBeside);
}

/** @type {(pen: Pen, face: string, pixels: number, look: Look, drawFigure: DrawFigure) => void} */
export function drawFace(pen, face, pixels, look, drawFigure) {
  const [rank, suit] = face;
  const isCourt = "JQK".includes(rank);
  const style = styleOf(pixels, look);
  drawIndex(pen, face, pixels, look, "both");
  if (style === "largePrint") {
    letters(pen, labelOf(rank), 0.64, 0.7, 0.6, 0.62);
  } else if (style === "compact") {
    if (isCourt) drawFigure(0.3, 0.36, 0.66, 1);
    else pip(pen, suit, 0.62, 0.98, 0.58);
  } else {
    if (isCourt) drawFigure(0.2, 0.2, 0.6, 1);
    else if (rank === "A") pip(pen, suit, 0.5, HEIGHT / 2, 0.56);
    else drawPips(pen, rank, suit);
    pen.transform(-1, 0, 0, -1, 1, HEIGHT);
    drawIndex(pen, face, pixels, look, "left");
  }
}

/** @type {(pen: Pen, rank: string, suit: string) => void} */
function drawPips(pen, rank, suit) {
  const [pairs, singles] = PIPS[rank];
  /** @type {(x: number, row: number) => void} */
  const draw = (x, row) => pip(pen, suit, x, HEIGHT / 2 + row * 0.38, row > 0 ? -0.205 : 0.205);
  for (const row of pairs) for (const x of [0.34, 0.66]) draw(x, row);
  for (const row of singles) draw(0.5, row);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 */
export function drawBack(pen, look) {
  const [light, dark] = BACKS[look.back];
  const ground = pen.createLinearGradient(0, 0, 1, HEIGHT);
  ground.addColorStop(0, light);
  ground.addColorStop(1, dark);
  pen.beginPath();
  pen.roundRect(0.04, 0.04, 0.92, HEIGHT - 0.08, CORNER * 0.62);
  pen.fillStyle = ground;
  pen.fill();

  pen.beginPath();
  pen.roundRect(0.1, 0.1, 0.8, HEIGHT - 0.2, 0.025);
  pen.lineWidth = 0.011;
  pen.strokeStyle = "#ffffff90";
  pen.stroke();
  pen.clip();
  pen.beginPath();
  for (let x = -0.8; x < 1.1; x += 0.4 / 3) {
    pen.moveTo(x + 0.1 / 3, 0.1);
    pen.lineTo(x + 0.1 / 3 + 0.8, HEIGHT - 0.1);
    pen.moveTo(x + 0.1 / 3 + 0.8, 0.1);
    pen.lineTo(x + 0.1 / 3, HEIGHT - 0.1);
  }
  pen.strokeStyle = "#ffffff38";
  pen.stroke();

  pen.beginPath();
  pen.arc(0.5, HEIGHT / 2, 0.19, 0, 2 * Math.PI);
  pen.fill();
  pen.strokeStyle = pen.fillStyle = "#ffffffd0";
  pen.stroke();
  pip(pen, "S", 0.5, HEIGHT / 2 - 0.005, 0.21);
}
