// Puts a list of pictures on the canvas, repainting only where it differs from the last list.
import { cover, overlaps } from "./damage.js";
import { CORNER, cutOf } from "./faces.js";
import { forgetFigures } from "./figures.js";
import { Sprites } from "./sprites.js";

/** @import { Look } from "../lib/look.js" */
/** @import { Area } from "./damage.js" */
/** @import { Geometry } from "./layout.js" */

/**
 * A sprite with its card's corner at x and y, or else a frame round a box.
 * @typedef {object} Picture
 * @property {string} key the same from frame to frame
 * @property {string} sprite a sprite's name, or one of FRAMES
 * @property {number} x
 * @property {number} y
 * @property {number} [width] the width of a frame
 * @property {number} [height] the height of a frame
 * @property {number} [turn] the share of its width that a turning card shows
 * @property {number} [lift] how high a card is off the cloth, from 0 to 1
 * @property {number} [angle] in radians; only a stamped picture may have one
 * @property {{edge: string, length: number}} [strip] all that shows of a covered card
 * @property {number} [z] pictures come sorted; this only tells when their order has changed
 *
 * @typedef {{picture: Picture, flat: Area} & Area} Stroke what a picture covers, and would if it lay flat
 */

/** The outline and fill colours of each kind of frame. @type {Record<string, [string, string]>} */
const FRAMES = {
  hint: ["#ffd23f", "#ffd23f2e"],
  target: ["#8fe3ff", "#8fe3ff30"],
  wanted: ["#2fc4ff", "#8fe3ff1f"],
  glow: ["#8dffb8", "#8dffb814"],
  backdrop: ["#0b1510", "#0b1510"],
};
/** iOS draws nothing on a canvas with more pixels than the square of this. */
const LONGEST_SIDE = 4096;
/** The share by which a card looks larger when it is lifted. */
const LIFTED = 0.06;

export class Painter {
  #pen;
  #ratio = 1;
  #style = "";
  #line = 1;
  #corner = 1;
  /** @type {Sprites | undefined} */
  #sprites;
  /** @type {Map<string, Stroke>} */
  #painted = new Map();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * Starts afresh with a blank canvas. The sprites stay if they are still the right ones.
   * @param {Pick<Geometry, "width" | "height" | "cardWidth" | "cardHeight">} geometry
   * @param {Look} look
   */
  reset(geometry, look) {
    const { width, height, cardWidth } = geometry;
    const ratio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.sqrt(width * height || 1));
    const { canvas } = this.#pen;
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    else this.#pen.clearRect(0, 0, size.width, size.height);
    // A turning card is scaled too briefly for smoothing to be worth its cost.
    this.#pen.imageSmoothingEnabled = false;
    // There must be exactly one canvas pixel to each device pixel, or the browser would blur it
    // all.
    canvas.style.width = `${canvas.width / ratio}px`;
    canvas.style.height = `${canvas.height / ratio}px`;
    this.#ratio = ratio;
    this.#line = Math.ceil(Math.max(2.5, cardWidth * 0.04) * ratio);
    this.#corner = cardWidth * CORNER * ratio;
    const cut = cutOf(look, geometry);
    const style = JSON.stringify([cardWidth, ratio, cut]);
    if (style !== this.#style) {
      this.#sprites?.release();
      this.#sprites = new Sprites(cardWidth, ratio, cut);
    }
    this.#style = style;
    this.#painted.clear();
  }

  /** Frees the sprites, once nothing more will be painted. */
  release() {
    this.#sprites?.release();
  }

  /** Discards the sprites, which the browser may have wiped. Follow it with `reset`. */
  forgetSprites() {
    this.#style = "";
    forgetFigures();
  }

  /**
   * Makes a sprite ahead of the frame that will need it.
   * @param {string} name
   */
  prepare(name) {
    this.#sprites?.get(name);
  }

  /** Makes the next `paint` draw the court cards again. */
  forgetCourts() {
    this.#sprites?.forgetCourts();
    for (const stroke of this.#painted.values()) {
      if (/^[JQK]/.test(stroke.picture.sprite)) stroke.picture = { ...stroke.picture, sprite: "" };
    }
  }

  /** @param {Picture[]} pictures from the bottom up */
  paint(pictures) {
    const strokes = new Map(pictures.map((picture) => [picture.key, this.#measure(picture)]));
    const changed = [];
    for (const [key, stroke] of strokes) {
      const old = this.#painted.get(key);
      if (!old || !isSame(old, stroke)) changed.push(stroke, old ?? stroke);
    }
    for (const [key, old] of this.#painted) if (!strokes.has(key)) changed.push(old);
    this.#painted = strokes;
    for (const area of cover(changed)) this.#repaint(area);
  }

  /** @param {Area} area */
  #repaint(area) {
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(area.left, area.top, area.width, area.height);
    pen.clip();
    pen.clearRect(area.left, area.top, area.width, area.height);
    for (const stroke of this.#painted.values()) if (overlaps(stroke, area)) this.#draw(stroke);
    pen.restore();
  }

  /** Blanks the canvas, for pictures that are to be stamped. Follow them with `reset`. */
  wipe() {
    const pen = this.#pen;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  }

  /**
   * Draws a picture over what is there, and leaves it until the next `reset`.
   * @param {Picture} picture
   */
  stamp(picture) {
    this.#draw(this.#measure(picture));
  }

  /** @type {(picture: Picture) => Stroke} */
  #measure(picture) {
    const sprites = /** @type {Sprites} */ (this.#sprites);
    /** @param {number} length */
    const pixels = (length) => Math.round(length * this.#ratio);
    const isFrame = picture.sprite in FRAMES;
    const margin = isFrame ? this.#line : sprites.margin;
    const { width, height } = isFrame
      ? {
          width: pixels(picture.width ?? 0) + 2 * margin,
          height: pixels(picture.height ?? 0) + 2 * margin,
        }
      : sprites;
    const [left, top] = [pixels(picture.x) - margin, pixels(picture.y) - margin];
    const flat = { left, top, width, height };
    if (picture.strip && picture.turn === 1) {
      // It reaches under the next card's rounded corners.
      const reach = margin + pixels(picture.strip.length) + Math.ceil(this.#corner);
      const side = picture.strip.edge === "left" ? "width" : "height";
      flat[side] = Math.min(flat[side], reach);
    }
    const more = picture.lift ? Math.ceil((height * LIFTED) / 2) : 0;
    const covered = { width: flat.width + 2 * more, height: flat.height + 2 * more };
    return { picture, flat, left: left - more, top: top - more, ...covered };
  }

  /** @param {Stroke} stroke */
  #draw(stroke) {
    const { lift = 0, angle = 0 } = stroke.picture;
    if (!lift && !angle) return this.#drawFlat(stroke);
    const [pen, sprites] = [this.#pen, /** @type {Sprites} */ (this.#sprites)];
    const [x, y] = [stroke.flat.left + sprites.width / 2, stroke.flat.top + sprites.height / 2];
    pen.save();
    // Smoothing is slow without a GPU, and a card in flight on a dense screen does not need it.
    pen.imageSmoothingEnabled = this.#ratio < 2 || !angle;
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(1 + LIFTED * lift, 1 + LIFTED * lift);
    pen.translate(-x, -y);
    this.prepare(stroke.picture.sprite);
    this.#drawFlat(stroke);
    pen.restore();
  }

  /** @param {Stroke} stroke */
  #drawFlat({ picture, flat }) {
    const [pen, { left, top, width, height }] = [this.#pen, flat];
    const frame = FRAMES[picture.sprite];
    if (frame) {
      const line = this.#line;
      pen.beginPath();
      pen.roundRect(
        left + line / 2,
        top + line / 2,
        width - line,
        height - line,
        this.#corner + line / 2,
      );
      [pen.strokeStyle, pen.fillStyle] = frame;
      pen.lineWidth = line;
      pen.fill();
      pen.stroke();
    } else {
      this.#sprites?.put(pen, picture.sprite, flat, picture.turn);
    }
  }
}

/** @type {(a: Stroke, b: Stroke) => boolean} */
const isSame = (a, b) =>
  a.left === b.left &&
  a.top === b.top &&
  a.width === b.width &&
  a.height === b.height &&
  a.picture.sprite === b.picture.sprite &&
  a.picture.turn === b.picture.turn &&
  a.picture.lift === b.picture.lift &&
  a.picture.z === b.picture.z;
