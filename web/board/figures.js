// The court cards' figures. They are slow to draw, so each is drawn when it is first needed, and
// every canvas shares that bitmap.
import { courtsFile } from "built:page";
import { siteFiles } from "../lib/offline.js";

/** @import { Pen } from "./marks.js" */

const sheet = new Image();
/** @type {Map<string, ImageBitmap>} */
const drawn = new Map();

/** Loads the sheet of figures. They are not needed to play, so the table does not wait for them. */
export async function loadCourts() {
  const file = new Blob([await siteFiles.read(courtsFile)], { type: courtsFile.type });
  sheet.src = URL.createObjectURL(file);
  await sheet.decode();
}

export function forgetFigures() {
  for (const figure of drawn.values()) figure.close();
  drawn.clear();
}

/** @type {(width: number, height: number, draw: (pen: Pen) => void) => ImageBitmap} */
export function bitmap(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height);
  draw(/** @type {Pen} */ (canvas.getContext("2d")));
  return canvas.transferToImageBitmap();
}

/**
 * Draws a court card's figure, or nothing until the sheet has loaded.
 * @param {Pen} pen
 * @param {string} face
 * @param {[number, number, number, number]} box left, top, width and height, in the pen's units
 * @param {number} share how much of it fills the box, from its top down
 */
export function drawFigure(pen, face, box, share = 1) {
  if (!sheet.complete || !sheet.naturalWidth) return;
  const scale = pen.getTransform().d;
  // The figure lies on whole pixels, or its fine lines would blur.
  const [x, y, width, height] = box.map((length) => Math.round(length * scale));
  if (!width || !height) return;
  const key = `${face}${share}`;
  let figure = drawn.get(key);
  // A much larger one will do for a thumbnail, but a card on the table must be sharp.
  if (!figure || (figure.height !== height && figure.height < 2 * height)) {
    figure?.close();
    const [column, row, whole] = ["CDHS".indexOf(face[1]), "JQK".indexOf(face[0]), height / share];
    figure = bitmap(width, height, (onto) =>
      onto.drawImage(sheet, -column * width, -row * whole, 4 * width, 3 * whole),
    );
    drawn.set(key, figure);
  }
  pen.imageSmoothingEnabled = true;
  pen.imageSmoothingQuality = figure.height === height ? "low" : "high";
  pen.drawImage(figure, x / scale, y / scale, width / scale, height / scale);
}
