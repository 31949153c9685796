// Where everything lies, in CSS pixels. Pure geometry: nothing here draws.

/** @import { Card, Layout, Mode, Pile, PileInfo } from "../engine/protocol.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{info: PileInfo, x: number, y: number, fan?: "down" | "right", room: number, centred?: boolean, rise: number, layer: number}} PlacedSlot a layout's slot, in pixels; a long fan may begin up to `rise` higher, and a slot lies over those of a lower `layer`
 * @typedef {{width: number, height: number}} Size
 * @typedef {{leftHanded?: boolean, byThumb?: boolean}} Handedness
 *
 * @typedef {object} Geometry
 * @property {number} width
 * @property {number} height
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {Map<string, PlacedSlot>} slots
 * @property {number} [indexDepth] how far down a card its index reaches, in card widths
 *
 * @typedef {object} Place a card at rest
 * @property {Card} card
 * @property {string} pile
 * @property {number} depth
 * @property {number} z its layer at rest
 * @property {number} x
 * @property {number} y
 * @property {number} [under] the id of the card that lies on it
 * @property {boolean} [isShaded] it is darker while a card lies on it
 * @property {boolean} [isShadedWhole] it ends a lane, or has left the game
 * @property {boolean} [isCovered] other slots lie over it, so it shows only its index
 * @property {number} [squeezedTo] roughly how much shows, in card widths, if the index needs more
 * @property {boolean} [isEmblem] at rest it stands for the whole suit that it lies on
 * @property {Box} shows the part that no other card covers
 *
 * @typedef {{slot: PlacedSlot, facts: Pile, places: Place[], box: Box, isSqueezed: boolean, covers: number}} PlacedPile with the number of other piles that lie over it
 */

const LARGEST_CARD = 190;
/** A card this wide reads well, so a game's preferred layout is not given up for larger ones. */
const AMPLE_CARD = 84;
/** Nor is it given up for cards that are larger by less than this factor. */
const WORTH_A_CHANGE = 1.06;
/** A card with this share over its own pile, and no more over another, was put back. */
const PUT_BACK = 1 / 3;
/** An upright table that is narrower than this is a phone's. */
const PHONE = 500;

/** @param {Size} size */
const marginOf = ({ width, height }) => Math.max(4, Math.min(width, height) * 0.018);

/**
 * Returns the width of the largest cards with which a layout fits.
 * @type {(layout: Layout, size: Size) => number}
 */
function fit(layout, size) {
  const margins = 2 * marginOf(size);
  const [across, down] = [size.width - margins, size.height - margins];
  return Math.min(across / layout.width, down / layout.height, LARGEST_CARD);
}

/** @type {(all: Layout[], size: Size, hand: Handedness) => Layout} */
function bestLayout(all, size, { byThumb }) {
  const isPhone = size.width < Math.min(PHONE, size.height);
  const isByThumb = Boolean(byThumb) && all.some((layout) => layout.byThumb);
  const usual = all.filter((layout) => !layout.forPhones && Boolean(layout.byThumb) === isByThumb);
  return (
    all.find((layout) => isPhone && layout.forPhones) ??
    usual.reduce((best, other) =>
      Math.min(fit(other, size) / WORTH_A_CHANGE, AMPLE_CARD) > fit(best, size) ? other : best,
    )
  );
}

/**
 * @param {Pick<Mode, "piles" | "layouts">} mode
 * @param {Size} size the size of the table
 * @param {Handedness} hand
 * @param {Size} usualSize the size that the layout is chosen for
 * @returns {Geometry}
 */
export function arrange(mode, size, hand = {}, usualSize = size) {
  const [{ width, height }, margin] = [size, marginOf(size)];
  const across = width - 2 * margin;
  const down = height - 2 * margin;
  const layout = bestLayout(mode.layouts, usualSize, hand);
  const unit = Math.max(8, fit(layout, size));
  const wide = unit * Math.min(layout.stretch[0], across / (unit * layout.width));
  const tall = unit * Math.min(layout.stretch[1], down / (unit * layout.height));
  const left = (width - wide * layout.width) / 2;
  const hangs = Object.values(layout.slots).some(
    (slot) => slot.fan === "down" && (slot.room ?? 0) <= 0,
  );
  const top = hangs ? margin : (height - tall * layout.height) / 2;

  const slots = new Map();
  for (const info of mode.piles) {
    const { x, y, fan, room = 0, centred, mirrors, atFoot, sinks = 0 } = layout.slots[info.name];
    const rise = sinks * Math.max(0, down - tall * layout.height);
    // A fan that is not stretched keeps its far end in line with the cards above it.
    const isAtFarEnd = fan === "right" && info.batch > 1;
    const slot = {
      info,
      fan,
      centred,
      rise,
      layer: info.role === "slot" ? slots.size : 0,
      x: left + x * wide + (centred ? 0 : (wide - unit) * (isAtFarEnd ? room - 0.5 : 0.5)),
      y: atFoot
        ? height - margin - (layout.height - y) * unit
        : top + rise + y * tall + ((tall - unit) * layout.cardHeight) / 2,
      room: room * (centred ? wide : unit),
    };
    if (room <= 0) slot.room += fan === "down" ? height - margin - slot.y : width - margin - slot.x;
    if (hand.leftHanded && mirrors) slot.x = width - slot.x - (fan === "right" ? slot.room : unit);
    slots.set(info.name, slot);
  }
  return { width, height, cardWidth: unit, cardHeight: unit * layout.cardHeight, slots };
}

/** @type {(box: Box, x: number, y: number) => boolean} */
export const contains = (box, x, y) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/**
 * Returns how far two boxes reach into each other across and down; negative where they are apart.
 * @type {(a: Box, b: Box) => [number, number]}
 */
const reach = (a, b) => [
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
];

/**
 * Returns the piles that a released card could be meant for, the closest first, or null if it was
 * put back.
 * @param {Geometry} geometry
 * @param {PlacedPile[]} piles
 * @param {Box} card
 * @param {string} source the pile that it came from
 */
export function pilesMeant(geometry, piles, card, source) {
  const ranked = piles
    .filter(({ slot, places, covers }) => slot.info.role !== "slot" || (places.length && !covers))
    .map(({ slot, box }) => {
      // All the cloth below a column counts as that column.
      const area = slot.fan === "down" ? { ...box, height: slot.y + slot.room - box.y } : box;
      const [across, down] = reach(card, area);
      const gap = Math.hypot(Math.min(across, 0), Math.min(down, 0));
      return {
        info: slot.info,
        gap,
        cover: gap ? 0 : (across * down) / (card.width * card.height),
      };
    })
    .sort((a, b) => b.cover - a.cover || a.gap - b.gap);
  if (ranked[0].info.name === source && ranked[0].cover > PUT_BACK) return null;
  // A card put squarely on one pile was not meant for another that it does not even touch.
  const allowance = ranked[0].cover > 0.6 ? 0 : geometry.cardWidth * 0.75;
  const near = ranked.filter(({ gap }) => gap <= allowance);
  // Any foundation stands for all of them.
  const others =
    near[0]?.info.role === "foundation"
      ? ranked.filter(({ info }) => info.role === "foundation")
      : [];
  return [...near, ...others].map(({ info }) => info.name);
}
