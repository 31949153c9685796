// Where everything lies, in CSS pixels. Pure geometry: nothing here draws.
import { data } from "built:page";

/** @import { Card, Layout, Mode, Pile, PileInfo } from "../app/types.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{info: PileInfo, x: number, y: number, fan: "down" | "right" | null, room: number}} Slot
 * @typedef {object} Geometry
 * @property {number} width
 * @property {number} height
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {Map<string, Slot>} slots
 *
 * @typedef {object} Place a card at rest
 * @property {Card} card
 * @property {string} pile
 * @property {number} depth
 * @property {number} x
 * @property {number} y
 * @property {number} [under] the id of the card that lies on it
 * @property {Box} shows the part that no other card covers
 *
 * @typedef {{slot: Slot, places: Place[], box: Box, isSqueezed: boolean}} PlacedPile
 */

const LARGEST_CARD = 190;
/** A card this wide reads well, so a game's preferred layout is not given up for larger ones. */
const AMPLE_CARD = 84;
/** How much of a covered card shows, in card widths: given room, and at the very least. */
const STEPS = {
  right: { faceUp: 0.37, faceDown: 0.1, readable: 0.28 },
  down: { faceUp: 0.38, faceDown: 0.13, readable: 0.3 },
};
const THINNEST_BACK = 0.055;
/** WCAG's least size for something to be tapped. */
const FINGER = 25;

/**
 * @param {Mode} mode
 * @param {number} width
 * @param {number} height
 * @param {boolean} leftHanded
 * @returns {Geometry}
 */
export function arrange(mode, width, height, leftHanded) {
  const margin = Math.max(4, Math.min(width, height) * 0.018);
  const across = width - 2 * margin;
  const down = height - 2 * margin;
  /** @param {Layout} layout */
  const fit = (layout) => Math.min(across / layout.width, down / layout.height, LARGEST_CARD);
  const layout = mode.layouts.reduce((best, other) =>
    Math.min(fit(other), AMPLE_CARD) > fit(best) ? other : best,
  );
  const unit = Math.max(8, fit(layout));
  const wide = unit * Math.min(layout.stretch[0], across / (unit * layout.width));
  const tall = unit * Math.min(layout.stretch[1], down / (unit * layout.height));
  const left = (width - wide * layout.width) / 2;
  const hangs = Object.values(layout.slots).some((slot) => slot.fan === "down" && !slot.room);
  const top = hangs ? margin : (height - tall * layout.height) / 2;

  const slots = new Map();
  for (const info of mode.piles) {
    const { x, y, fan, room } = layout.slots[info.name];
    const isRow = fan === "right" && !info.shown;
    const slot = {
      info,
      fan,
      x: left + x * wide + (isRow ? 0 : (wide - unit) / 2),
      y: top + y * tall + ((tall - unit) * data.cardHeight) / 2,
      room: room * (isRow ? wide : unit),
    };
    slot.room ||= fan === "down" ? height - margin - slot.y : width - margin - slot.x;
    // The tableau keeps its order; the stock and the foundations change sides.
    if (leftHanded && (!fan || info.shown)) {
      const isFanned = fan === "right" && info.shown > 1;
      slot.x = width - slot.x - (isFanned ? slot.room : unit);
    }
    slots.set(info.name, slot);
  }
  return { width, height, cardWidth: unit, cardHeight: unit * data.cardHeight, slots };
}

/**
 * How far each card of a fan is from the next. Backs are squeezed first.
 * @param {Card[]} cards
 * @param {Slot} slot
 * @param {number} unit
 * @param {number} spare the room beyond the top card
 */
function fanSteps(cards, slot, unit, spare) {
  const wanted = STEPS[slot.fan ?? "down"];
  const firstShown = slot.info.shown ? cards.length - slot.info.shown : 0;
  const covered = cards.slice(0, -1).map((card, depth) => (depth < firstShown ? null : card));
  const backs = slot.info.shown ? 0 : covered.filter((card) => card && !card.face).length;
  const faces = covered.filter(Boolean).length - backs;
  const roomy = Math.max(wanted.faceUp * unit, slot.fan === "down" ? FINGER : 0);
  const back = Math.max(
    THINNEST_BACK * unit,
    Math.min(wanted.faceDown * unit, (spare - faces * roomy) / (backs || 1)),
  );
  const face = Math.max(0, Math.min(roomy, (spare - backs * back) / (faces || 1)));
  return {
    steps: covered.map((card) => (!card ? 0 : card.face || !backs ? face : back)),
    isSqueezed: faces > 0 && face < wanted.readable * unit,
  };
}

/**
 * @param {Geometry} geometry
 * @param {Pile} pile
 * @param {boolean} isSpread lays a squeezed fan out over its neighbours, to be read
 * @returns {PlacedPile}
 */
export function placePile(geometry, pile, isSpread) {
  const { cardWidth: width, cardHeight: height } = geometry;
  const slot = /** @type {Slot} */ (geometry.slots.get(pile.name));
  const isDown = slot.fan === "down";
  const [cardLength, tableLength] = isDown ? [height, geometry.height] : [width, geometry.width];
  const room = isSpread ? tableLength - 8 : slot.room;
  const { steps, isSqueezed } = slot.fan
    ? fanSteps(pile.cards, slot, width, room - cardLength)
    : { steps: [], isSqueezed: false };
  const length = steps.reduce((sum, step) => sum + step, cardLength);

  let along = isDown ? slot.y : slot.x;
  if (slot.fan === "right" && !slot.info.shown) {
    // A row starts where a fresh deal's looks centred, and takes the room to its left last.
    const indent = (slot.room - width * (1 + 5 * STEPS.right.faceUp)) / 2;
    along += Math.max(0, Math.min(indent, slot.room - length));
  }
  if (isSpread) along = Math.max(4, Math.min(along, tableLength - 4 - length));
  const box = isDown
    ? { x: slot.x, y: along, width, height: length }
    : { x: along, y: slot.y, width: length, height };

  const places = pile.cards.map((card, depth) => {
    const [x, y] = isDown ? [slot.x, along] : [along, slot.y];
    const strip = depth === pile.cards.length - 1 ? cardLength : (steps[depth] ?? 0);
    along += strip;
    const size = isDown ? { width, height: strip } : { width: strip, height };
    const shows = { x, y, ...(strip ? size : { width: 0, height: 0 }) };
    return { card, pile: pile.name, depth, x, y, shows, under: pile.cards[depth + 1]?.id };
  });
  return { slot, places, box, isSqueezed };
}

/** @type {(box: Box, x: number, y: number) => boolean} */
export const contains = (box, x, y) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/**
 * How far two boxes reach into each other across and down; negative where they are apart.
 * @type {(a: Box, b: Box) => [number, number]}
 */
const reach = (a, b) => [
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
];

/**
 * The piles that a released card could be meant for, the closest first.
 * @param {Geometry} geometry
 * @param {PlacedPile[]} piles
 * @param {Box} card
 */
export function pilesNear(geometry, piles, card) {
  const ranked = piles
    .map(({ slot, box }) => {
      // All the cloth below a column counts as that column.
      const area = slot.fan === "down" ? { ...box, height: slot.room } : box;
      const [across, down] = reach(card, area);
      const gap = Math.hypot(Math.min(across, 0), Math.min(down, 0));
      return {
        info: slot.info,
        gap,
        cover: gap ? 0 : (across * down) / (card.width * card.height),
      };
    })
    .sort((a, b) => b.cover - a.cover || a.gap - b.gap);
  // A card put squarely on one pile was not meant for another that it does not even touch.
  const allowance = ranked[0].cover > 0.6 ? 0 : geometry.cardWidth * 0.75;
  const near = ranked.filter(({ gap }) => gap <= allowance);
  // Any foundation stands for all of them.
  const others = near[0]?.info.foundation ? ranked.filter(({ info }) => info.foundation) : [];
  return [...near, ...others].map(({ info }) => info.name);
}
