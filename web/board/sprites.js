// Everything on the table as a small bitmap, drawn once for each size, so a frame only copies.
import { courtsUrl, data } from "built:page";
import { CORNER, drawBack, drawFace, drawIndex, letters } from "./faces.js";

/** @import { Look } from "../app/look.js" */
/** @import { Area } from "./damage.js" */
/** @import { Pen } from "./faces.js" */

const HEIGHT = data.cardHeight;
/** Room for a shadow round each card, in card widths. */
const MARGIN = 0.07;
/** The size at which the sheet's figures are drawn, in card widths. */
const FIGURE = { width: 0.66, height: 1 };

const FACE = /^(left:|top:)?..$/;

const courts = new Image();

/** The figures are not needed to play, so the table does not wait for them. */
export async function loadCourts() {
  courts.src = courtsUrl;
  await courts.decode();
}

/** @type {(width: number, height: number, draw: (pen: Pen) => void) => ImageBitmap} */
function bitmap(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height);
  draw(/** @type {Pen} */ (canvas.getContext("2d")));
  return canvas.transferToImageBitmap();
}

export class Sprites {
  /** @type {Map<string, ImageBitmap>} */
  #made = new Map();
  /** @type {ImageBitmap | undefined} */
  #figures;
  #cardWidth;
  #unit;
  #look;

  /**
   * @param {number} cardWidth in CSS pixels
   * @param {number} ratio device pixels to each of those
   * @param {Look} look
   */
  constructor(cardWidth, ratio, look) {
    this.#cardWidth = cardWidth;
    this.#unit = Math.round(cardWidth * ratio);
    this.#look = look;
    /** In device pixels, from a sprite's corner to its card's. */
    this.margin = Math.ceil(this.#unit * MARGIN);
    this.width = this.#unit + 2 * this.margin;
    this.height = Math.round(this.#unit * HEIGHT) + 2 * this.margin;
  }

  /** @param {string} name a face, "left:FACE", "top:FACE", "back", "shadow", "slot:MARK" or "badge:LETTER" */
  get(name) {
    let sprite = this.#made.get(name);
    if (!sprite) {
      sprite = bitmap(this.width, this.height, (pen) => {
        if (name === "back" || FACE.test(name)) pen.drawImage(this.get("blank"), 0, 0);
        this.#draw(pen, name);
      });
      this.#made.set(name, sprite);
    }
    return sprite;
  }

  /**
   * @param {Pen} pen
   * @param {string} name
   * @param {Area} area it is cut off at the right and the bottom to fit
   * @param {number} turn the share of its width that a turning card shows
   */
  put(pen, name, { left, top, width, height }, turn = 1) {
    const x = left + (width * (1 - turn)) / 2;
    // A face without a sprite is drawn in place: making fifty at once would hold the table up.
    const isBare = FACE.test(name) && !this.#made.has(name);
    const sprite = this.get(isBare ? "blank" : name);
    pen.drawImage(sprite, 0, 0, width, height, x, top, width * turn, height);
    if (!isBare) return;
    pen.save();
    pen.setTransform(turn, 0, 0, 1, x, top);
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    this.#draw(pen, name);
    pen.restore();
  }

  /** The collector cannot see how much memory they hold. */
  release() {
    for (const sprite of [...this.#made.values(), this.#figures]) sprite?.close();
  }

  /** Those made before the figures had loaded lack them. */
  forgetCourts() {
    for (const name of this.#made.keys()) if (/^[JQK]/.test(name)) this.#made.delete(name);
  }

  /** @type {(pen: Pen, name: string) => void} */
  #draw(pen, name) {
    const [kind, text] = name.split(":");
    pen.transform(this.#unit, 0, 0, this.#unit, this.margin, this.margin);
    if (kind === "blank") this.#drawBlank(pen);
    else if (kind === "shadow") this.#drawShadow(pen);
    else if (kind === "slot") this.#drawSlot(pen, text);
    else if (kind === "badge") this.#drawBadge(pen, text);
    else if (kind === "back") drawBack(pen, this.#look);
    else if (kind === "left" || kind === "top")
      drawIndex(pen, text, this.#cardWidth, this.#look, kind);
    else drawFace(pen, name, this.#cardWidth, this.#look, this.#figureOf(pen, name));
  }

  /** @type {(pen: Pen, inset: number) => void} */
  #outline(pen, inset) {
    const height = Math.round(this.#unit * HEIGHT) / this.#unit;
    pen.beginPath();
    pen.roundRect(inset, inset, 1 - 2 * inset, height - 2 * inset, CORNER - inset);
  }

  /** @param {Pen} pen */
  #drawBlank(pen) {
    this.#outline(pen, 0);
    pen.shadowColor = "#00140a66";
    pen.shadowBlur = this.#unit * 0.05;
    pen.shadowOffsetY = this.#unit * 0.012;
    pen.fillStyle = this.#look.dark ? "#e9e6de" : "#fffefb";
    pen.fill();
    pen.shadowColor = "transparent";
    pen.lineWidth = Math.max(1, Math.round(this.#unit / 110)) / this.#unit;
    this.#outline(pen, pen.lineWidth / 2);
    pen.strokeStyle = this.#look.forcedColours ? "#000" : "#00000052";
    pen.stroke();
  }

  /** @param {Pen} pen */
  #drawShadow(pen) {
    this.#outline(pen, 0.02);
    pen.shadowColor = pen.fillStyle = "#00140a38";
    pen.shadowBlur = this.#unit * 0.08;
    pen.fill();
  }

  /** @type {(pen: Pen, mark: string) => void} */
  #drawSlot(pen, mark) {
    const forcedInk = this.#look.forcedColours && getComputedStyle(document.body).color;
    this.#outline(pen, 0.02);
    pen.fillStyle = "#0000001c";
    pen.fill();
    pen.lineWidth = 0.022;
    pen.strokeStyle = pen.fillStyle = forcedInk || "#ffffff4d";
    pen.stroke();
    if (mark !== "turn") return letters(pen, mark, 0.5, 0.52, 0.36, 0.8);
    pen.strokeStyle = pen.fillStyle = forcedInk || "#b5cfc2";
    pen.lineWidth = 0.06;
    pen.beginPath();
    pen.arc(0.5, HEIGHT / 2, 0.2, -0.1 * Math.PI, 1.52 * Math.PI);
    pen.stroke();
    pen.fill(new Path2D(`M.49 ${HEIGHT / 2 - 0.31}l.16 .11l-.16 .11z`));
  }

  /** @type {(pen: Pen, letter: string) => void} */
  #drawBadge(pen, letter) {
    const radius = Math.max(0.135, Math.min(0.21, 8 / this.#cardWidth));
    const [x, y] = [radius - 0.05, HEIGHT + 0.05 - radius];
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = "#f4cf6b";
    pen.fill();
    pen.lineWidth = 0.015;
    pen.strokeStyle = pen.fillStyle = "#3b2c05";
    pen.stroke();
    letters(pen, letter, x, y - radius * 0.56, radius * 1.08, radius * 1.4);
  }

  /** @type {(pen: Pen, face: string) => import("./faces.js").DrawFigure} */
  #figureOf(pen, [rank, suit]) {
    return (...box) => {
      if (!courts.complete || !courts.naturalWidth) return;
      const width = Math.ceil(this.#unit * FIGURE.width);
      const height = Math.ceil(this.#unit * FIGURE.height);
      this.#figures ??= bitmap(4 * width, 3 * height, (sheet) =>
        sheet.drawImage(courts, 0, 0, 4 * width, 3 * height),
      );
      const [x, y] = ["CDHS".indexOf(suit) * width, "JQK".indexOf(rank) * height];
      pen.imageSmoothingEnabled = true;
      pen.drawImage(this.#figures, x, y, width, height, ...box);
    };
  }
}
