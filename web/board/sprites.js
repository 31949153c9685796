// Everything on the table as a small bitmap, drawn once for each size, so a frame only copies.
import { drawBack } from "./backs.js";
import { CORNER, drawEmblem, drawFace, drawIndex, drawSqueezedIndex, paperOf } from "./faces.js";
import { bitmap } from "./figures.js";
import { rankOf } from "./marks.js";
import { drawBadge, drawCount, drawCrossing, drawPasses, drawRun, drawSlot } from "./signs.js";

/** @import { Area } from "./damage.js" */
/** @import { Cut } from "./faces.js" */
/** @import { Pen } from "./marks.js" */

/** Room for a shadow round each card, in card widths. */
const MARGIN = 0.07;
/**
 * In a sideways fan only the top card ever plays, so a faint shade is enough.
 * @type {Record<string, string>}
 */
const SHADES = { deep: "#1c2a242b", faint: "#3a3a1c12" };

const FACE = /^(left:|top(@[\d.]+)?:)?..(:shaded)?$/;
const COURT = /^[JQK]/;

/**
 * Returns whether a sprite is a whole card in shade. It is shaded last, since a court's figure has
 * a white of its own.
 * @param {string} name
 */
const isWholeShaded = (name) => /^..:shaded$/.test(name);

/**
 * Returns the name of the blank sprite that a card is drawn on.
 * @param {string} name
 */
function blankFor(name) {
  if (!name.endsWith(":shaded") || isWholeShaded(name)) return "blank";
  return name.startsWith("left:") ? "blank:faint" : "blank:deep";
}

export class Sprites {
  /** @type {Map<string, ImageBitmap>} */
  #made = new Map();
  #cardWidth;
  #unit;
  #look;

  /**
   * @param {number} cardWidth in CSS pixels
   * @param {number} ratio device pixels to each of those
   * @param {Cut} look
   */
  constructor(cardWidth, ratio, look) {
    this.#cardWidth = cardWidth;
    this.#unit = Math.round(cardWidth * ratio);
    this.#look = look;
    /** The distance from a sprite's corner to its card's, in device pixels. */
    this.margin = Math.ceil(this.#unit * MARGIN);
    this.width = this.#unit + 2 * this.margin;
    this.height = Math.round(this.#unit * look.cardHeight) + 2 * this.margin;
  }

  /**
   * @param {string} name a face, "left:FACE", "top:FACE" or "top@STRIP:FACE" (any with ":shaded"),
   *   "back", "shadow", "slot:MARK", "emblem:SUIT", "count:N", "passes:N", "run:N",
   *   "badge:BADGE:DIRECTION:NEXT" or "crossing:STATE"
   */
  get(name) {
    let sprite = this.#made.get(name);
    if (!sprite) {
      sprite = bitmap(this.width, this.height, (pen) => {
        if (/^(back|emblem)/.test(name) || FACE.test(name))
          pen.drawImage(this.get(blankFor(name)), 0, 0);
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
    // Not so a court card, since the clip round its figure is smoothed differently off screen.
    const isBare = FACE.test(name) && !COURT.test(name) && !this.#made.has(name);
    const sprite = this.get(isBare ? blankFor(name) : name);
    pen.drawImage(sprite, 0, 0, width, height, x, top, width * turn, height);
    if (!isBare) return;
    pen.save();
    pen.transform(turn, 0, 0, 1, x, top);
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    this.#draw(pen, name);
    pen.restore();
  }

  /** Frees the bitmaps. The garbage collector cannot see how much memory they hold. */
  release() {
    for (const sprite of this.#made.values()) sprite.close();
  }

  /**
   * Discards the court cards' sprites, which lack their figures if they were made before those
   * loaded.
   */
  forgetCourts() {
    for (const name of this.#made.keys()) if (COURT.test(name)) this.#made.delete(name);
  }

  /** @type {(pen: Pen, name: string) => void} */
  #draw(pen, name) {
    const [first, text, direction, next] = name.split(":");
    const [kind, strip] = first.split("@");
    const [pixels, look] = [this.#cardWidth, this.#look];
    pen.transform(this.#unit, 0, 0, this.#unit, this.margin, this.margin);
    if (kind === "blank") this.#drawBlank(pen, text);
    else if (kind === "shadow") this.#drawShadow(pen);
    else if (kind === "slot") this.#drawSlot(pen, text.length === 1 ? rankOf(text, look) : text);
    else if (kind === "count") drawCount(pen, pixels, text, look.cardHeight);
    else if (kind === "run") drawRun(pen, pixels, text, look.cardHeight);
    else if (kind === "passes") drawPasses(pen, pixels, text);
    else if (kind === "badge")
      drawBadge(pen, pixels, rankOf(text, look), direction, rankOf(next, look));
    else if (kind === "crossing") drawCrossing(pen, pixels, text, this.#forcedInk);
    else if (kind === "emblem") drawEmblem(pen, text, look);
    else if (kind === "back") drawBack(pen, look.back, look.cardHeight);
    else if (strip) drawSqueezedIndex(pen, text, pixels, look, Number(strip));
    else if (kind === "left" || kind === "top") drawIndex(pen, text, pixels, look, kind);
    else drawFace(pen, kind, pixels, look);
    if (isWholeShaded(name)) this.#shade(pen, SHADES.deep);
  }

  get #forcedInk() {
    return this.#look.forcedColours && getComputedStyle(document.body).color;
  }

  /** @type {(pen: Pen, colour: string) => void} */
  #shade(pen, colour) {
    this.#outline(pen, 0);
    pen.fillStyle = colour;
    pen.fill();
  }

  /** @type {(pen: Pen, inset: number) => void} */
  #outline(pen, inset) {
    const height = Math.round(this.#unit * this.#look.cardHeight) / this.#unit;
    pen.beginPath();
    pen.roundRect(inset, inset, 1 - 2 * inset, height - 2 * inset, Math.max(0, CORNER - inset));
  }

  /** @type {(pen: Pen, shade: string | undefined) => void} */
  #drawBlank(pen, shade) {
    this.#outline(pen, 0);
    pen.shadowColor = "#00140a66";
    pen.shadowBlur = this.#unit * 0.05;
    pen.shadowOffsetY = this.#unit * 0.012;
    pen.fillStyle = paperOf(this.#look);
    pen.fill();
    pen.shadowColor = "transparent";
    if (shade) this.#shade(pen, SHADES[shade]);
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
    this.#outline(pen, 0.02);
    drawSlot(pen, mark, this.#look.cardHeight, this.#forcedInk);
  }
}
