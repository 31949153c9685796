// Where the cards of one pile lie, in CSS pixels.

/** @import { Card, Pile } from "../engine/protocol.js" */
/** @import { Geometry, PlacedPile, PlacedSlot } from "./layout.js" */

/** The strip of a covered card that shows, in card widths: given room, and at the very least. */
const STEPS = {
  right: { faceUp: 0.37, faceDown: 0.1, readable: 0.28 },
  down: { faceUp: 0.38, faceDown: 0.13, readable: 0.3 },
};
/** A column with more room than this beyond its top card fans out more widely, up to a limit. */
const AMPLE_ROOM = 4.4;
/** That limit, for each card width of a card's height. */
const WIDEST_FAN = 1.36;
const THINNEST_BACK = 0.055;
/** The strip of each batch that shows in a pile that deals several cards at once. */
const BATCH_STEP = 0.22;
/** WCAG's least size for something to be tapped. */
const FINGER = 25;
/** A column whose cards show fewer pixels than this is squeezed, however small they are. */
const NARROWEST_STRIP = 15;
/** The distance from one lane of a folded column to the next, in card widths. */
const LANE = 1.08;
/** A spread pile keeps this many pixels from the table's edge. */
const EDGE = 4;

/**
 * Returns how far each card of a fan is from the next. Backs are squeezed first.
 * @param {Card[]} cards
 * @param {PlacedSlot} slot
 * @param {Geometry} geometry
 * @param {number} spare the room beyond the top card
 */
function fanSteps(cards, slot, { cardWidth: unit, cardHeight, indexDepth = 0 }, spare) {
  const { batch } = slot.info;
  if (batch > 1) {
    const steps = cards.slice(1).map((_, n) => ((n + 1) % batch ? 0 : BATCH_STEP * unit));
    return { steps, isSqueezed: false };
  }
  const wanted = STEPS[slot.fan ?? "down"];
  const firstShown = slot.info.shown ? cards.length - slot.info.shown : 0;
  const covered = cards.slice(0, -1).map((card, depth) => (depth < firstShown ? null : card));
  const backs = slot.info.shown ? 0 : covered.filter((card) => card && !card.face).length;
  const faces = covered.filter(Boolean).length - backs;
  const widest = Math.min(WIDEST_FAN * cardHeight, spare / AMPLE_ROOM) / unit;
  const widening = slot.fan === "down" ? Math.max(1, widest) : 1;
  const least = slot.fan === "down" ? Math.max(FINGER, indexDepth * unit) : 0;
  const roomy = Math.max(wanted.faceUp * unit * widening, least);
  const back = Math.max(
    THINNEST_BACK * unit,
    Math.min(wanted.faceDown * unit * widening ** 2, (spare - faces * roomy) / (backs || 1)),
  );
  const face = Math.max(0, Math.min(roomy, (spare - backs * back) / (faces || 1)));
  const readable = Math.max(wanted.readable * unit, slot.fan === "down" ? NARROWEST_STRIP : 0);
  return {
    steps: covered.map((card) => (!card ? 0 : card.face || !backs ? face : back)),
    isSqueezed: faces > 0 && face < readable,
  };
}

/**
 * @param {Geometry} geometry
 * @param {Pile} pile
 * @param {boolean} isSpread lays a squeezed fan out over its neighbours, to be read
 * @returns {PlacedPile}
 */
export function placePile(geometry, pile, isSpread) {
  const fan = placeFan(geometry, pile, isSpread);
  return isSpread && fan.isSqueezed && fan.slot.fan === "down" ? fold(geometry, fan) : fan;
}

/**
 * Returns a column that is too long for the whole table, cut into lanes that read from left to
 * right. The last has the cards that play, so it keeps the column's own place if there is room.
 * @type {(geometry: Geometry, whole: PlacedPile) => PlacedPile}
 */
function fold(geometry, whole) {
  const { slot, facts } = whole;
  const { cardWidth, cardHeight } = geometry;
  const most = Math.max(2, Math.floor((geometry.height - 2 * EDGE - cardHeight) / FINGER) + 1);
  const count = Math.ceil(facts.cards.length / most);
  const each = Math.ceil(facts.cards.length / count);
  const across = (count - 1) * LANE * cardWidth;
  const x = Math.max(EDGE, slot.x - across);
  const places = Array.from({ length: count }, (_, lane) => {
    const cards = facts.cards.slice(lane * each, (lane + 1) * each);
    const moved = { ...slot, x: x + lane * LANE * cardWidth, y: EDGE, rise: 0 };
    const slots = new Map([[facts.name, moved]]);
    const { places } = placeFan({ ...geometry, slots }, { ...facts, cards }, true);
    const last = places[places.length - 1];
    if (lane < count - 1) last.isShadedWhole = last.isShaded;
    return places;
  })
    .flat()
    .map((place, depth) => ({ ...place, depth, z: depth }));
  const height = Math.max(...places.map(({ y }) => y)) + cardHeight - EDGE;
  return { ...whole, places, box: { x, y: EDGE, width: across + cardWidth, height } };
}

/**
 * Returns how much higher a column begins, so that each of its cards is a finger's size.
 * @type {(cards: Card[], slot: PlacedSlot, geometry: Geometry) => number}
 */
function riseOf(cards, { room, rise }, { cardWidth, cardHeight }) {
  const strips = cards.slice(0, -1).map(({ face }) => (face ? FINGER : THINNEST_BACK * cardWidth));
  const length = strips.reduce((sum, strip) => sum + strip, cardHeight);
  return Math.max(0, Math.min(rise, length - room));
}

/** @type {typeof placePile} */
function placeFan(geometry, pile, isSpread) {
  const { cardWidth: width, cardHeight: height, indexDepth } = geometry;
  const slot = /** @type {PlacedSlot} */ (geometry.slots.get(pile.name));
  const isDown = slot.fan === "down";
  const [cardLength, tableLength] = isDown ? [height, geometry.height] : [width, geometry.width];
  const rise = slot.rise && riseOf(pile.cards, slot, geometry);
  const room = isSpread ? tableLength - 2 * EDGE : slot.room + rise;
  const { steps, isSqueezed } = slot.fan
    ? fanSteps(pile.cards, slot, geometry, room - cardLength)
    : { steps: [], isSqueezed: false };
  const length = steps.reduce((sum, step) => sum + step, cardLength);

  const indent = slot.centred ? 0.5 : Number(slot.info.batch > 1);
  let along = (isDown ? slot.y - rise : slot.x) + indent * (slot.room - length);
  if (isSpread) along = Math.max(EDGE, Math.min(along, tableLength - EDGE - length));
  const box = isDown
    ? { x: slot.x, y: along, width, height: length }
    : { x: along, y: slot.y, width: length, height };

  const places = pile.cards.map((card, depth) => {
    const [x, y] = isDown ? [slot.x, along] : [along, slot.y];
    const strip = depth === pile.cards.length - 1 ? cardLength : (steps[depth] ?? 0);
    along += strip;
    const size = isDown ? { width, height: strip } : { width: strip, height };
    const shows = { x, y, ...(strip ? size : { width: 0, height: 0 }) };
    const under = pile.cards[depth + 1]?.id;
    const isShaded = slot.info.shaded && !card.isInRun;
    // A thumbnail is scaled afterwards, so its indexes have no known depth.
    const cutsIndex = isDown && (indexDepth ? strip < indexDepth * width : isSqueezed);
    // It is rounded to fiftieths, so that few sizes of index are ever drawn.
    const squeezedTo = cutsIndex ? Math.floor((50 * strip) / width) / 50 : undefined;
    const isEmblem = slot.info.sealed && under === undefined;
    const at = { pile: pile.name, depth, x, y, z: depth + slot.layer };
    const isShadedWhole = slot.info.role === "discard";
    return { card, ...at, shows, under, isShaded, isShadedWhole, squeezedTo, isEmblem };
  });
  return { slot, facts: pile, places, box, isSqueezed, covers: 0 };
}
