// Draws a card's back, in units of the card's width.
import { CORNER } from "./faces.js";

/** @import { Pen } from "./marks.js" */
/** @typedef {(pen: Pen, x: number, y: number) => void} Motif one tile of a pattern, round its centre */

const TILE = 0.16;

/** @type {(pen: Pen, x: number, y: number, radius: number, from?: number, to?: number) => void} */
function ring(pen, x, y, radius, from = 0, to = 2) {
  pen.moveTo(x + radius * Math.cos(from * Math.PI), y + radius * Math.sin(from * Math.PI));
  pen.arc(x, y, radius, from * Math.PI, to * Math.PI);
}

/** @type {(pen: Pen, x: number, y: number, points: number, outer: number, inner: number) => void} */
function star(pen, x, y, points, outer, inner) {
  pen.moveTo(x, y - outer);
  for (let n = 1; n <= 2 * points; n++) {
    const [angle, radius] = [(n * Math.PI) / points, n % 2 ? inner : outer];
    pen.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
}

/** @type {Record<string, {ground: string, line: string, motif: Motif}>} */
const BACKS = {
  red: {
    ground: "#a51f30",
    line: "#ffe3d6",
    motif(pen, x, y) {
      star(pen, x, y, 2, TILE / 2, TILE / 2);
      star(pen, x, y, 2, TILE / 8, TILE / 8);
    },
  },
  navy: {
    ground: "#213f82",
    line: "#e4edff",
    motif: (pen, x, y) => ring(pen, x, y, TILE / Math.SQRT2),
  },
  teal: {
    ground: "#116a75",
    line: "#dcfaf5",
    motif(pen, x, y) {
      ring(pen, x, y, TILE / 2, 0, 1);
      ring(pen, x + TILE / 2, y + TILE / 2, TILE / 2, 0, 1);
    },
  },
  plum: {
    ground: "#5c2f75",
    line: "#f6d98a",
    motif: (pen, x, y) => star(pen, x, y, 4, TILE / 2, TILE / 6),
  },
};

/** @type {(pen: Pen, name: string, height: number) => void} */
export function drawBack(pen, name, height) {
  const { ground, line, motif } = BACKS[name];
  const middle = height / 2;
  pen.fillStyle = ground;
  pen.strokeStyle = line;
  pen.lineWidth = 0.012;
  pen.beginPath();
  pen.roundRect(0.04, 0.04, 0.92, height - 0.08, CORNER * 0.6);
  pen.fill();
  pen.beginPath();
  pen.rect(0.1, 0.1, 0.8, height - 0.2);
  pen.stroke();

  pen.clip();
  pen.beginPath();
  for (let row = -5; row <= 5; row++) {
    for (let column = -3; column <= 3; column++)
      motif(pen, 0.5 + column * TILE, middle + row * TILE);
  }
  pen.globalAlpha = 0.45;
  pen.stroke();
  pen.globalAlpha = 1;

  pen.beginPath();
  ring(pen, 0.5, middle, 0.23);
  pen.fill();
  ring(pen, 0.5, middle, 0.195);
  pen.stroke();
  pen.beginPath();
  star(pen, 0.5, middle, 8, 0.165, 0.07);
  pen.fillStyle = line;
  pen.fill();
}
