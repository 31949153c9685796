// Motion is the difference between two views: each card goes from where it is to where it belongs.

/** @import { Place } from "./layout.js" */
/** @import { Picture } from "./painter.js" */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Flight
 * @property {Place} place where it will rest
 * @property {number} z its layer there
 * @property {Point & {z: number, face?: string, lift?: number}} from
 * @property {number} start
 * @property {number} duration
 * @property {boolean} isAloft passes over other cards on its way
 * @property {boolean} [arcs] rises and settles on its way, which a deal has too many cards for
 * @property {number} [heldSince]
 * @property {number} turnStart when its face began to change
 * @property {number} shakeStart
 * @property {Flight} [earlier] the flight that it finishes while it waits to set off
 */

export const LAYERS = { spread: 1_000, frames: 2_000, flying: 3_000, held: 1e9 };
const PICK_UP = 90;
const TURN = 200;
const SHAKE = 320;
/**
 * The widest strip of a covered card, in card widths. On narrow cards a finger's breadth is most of
 * one.
 * @type {Record<string, number>}
 */
const WIDEST_STRIP = { left: 0.75, top: 0.95 };

/** @param {number} share */
const easeOut = (share) => 1 - (1 - share) ** 3;
/** @type {(now: number, start: number, duration: number) => number} */
const shareDone = (now, start, duration) =>
  now >= start + duration ? 1 : Math.max(0, (now - start) / duration);

/**
 * Returns one number that identifies a point, to within a fraction of a pixel.
 * @param {Point} point
 */
export const spotOf = ({ x, y }) => Math.round(x * 4) * 2 ** 15 + Math.round(y * 4);

/** @type {(edge: string, face: string, place: Partial<Place>) => string} */
export const stripSprite = (edge, face, { isShaded, squeezedTo }) =>
  `${edge}${squeezedTo ? `@${squeezedTo}` : ""}:${face}${isShaded ? ":shaded" : ""}`;

export class Motion {
  /** @type {Map<number, Flight>} */
  #flights = new Map();
  /** Each held card's offset from its place. @type {Map<number, Point>} */
  #held = new Map();
  /** The factor that stretches every duration. At zero nothing moves. */
  pace = 1;
  cardWidth = 1;

  /**
   * Puts the cards at these places at once, and forgets where they were.
   * @param {Place[]} places
   */
  gather(places) {
    this.#held.clear();
    this.#flights.clear();
    for (const place of places) {
      this.#flights.set(place.card.id, {
        place,
        z: place.z,
        from: { x: place.x, y: place.y, z: 0 },
        start: 0,
        duration: 0,
        isAloft: false,
        turnStart: -Infinity,
        shakeStart: -Infinity,
      });
    }
  }

  /**
   * @param {Place} place
   * @param {number} z
   * @param {number} delay in milliseconds at the normal pace
   * @param {number} now
   */
  send(place, z, delay, now) {
    const flight = this.#flights.get(place.card.id);
    if (!flight) return;
    const old = flight.place;
    const start = now + delay * this.pace;
    const isElsewhere = old.x !== place.x || old.y !== place.y;
    if (isElsewhere || (delay && old.pile !== place.pile)) {
      const isUnderWay = now < flight.start + flight.duration;
      const isAloft = old.pile !== place.pile || (isUnderWay && flight.isAloft);
      const earlier = isUnderWay && delay ? { ...flight, earlier: undefined } : undefined;
      this.#launch(flight, earlier ? start : now, place, start, isAloft);
      flight.arcs = isAloft && old.pile !== "";
      flight.earlier = earlier;
    }
    if (old.card.face !== place.card.face) {
      flight.from.face = old.card.face;
      flight.turnStart = start;
    }
    flight.place = place;
    flight.z = z;
  }

  /**
   * Starts a flight from where the card is at the time `at`.
   * @type {(flight: Flight, at: number, to: Point, start: number, isAloft: boolean) => void}
   */
  #launch(flight, at, to, start, isAloft) {
    const [from, lift] = [this.#pointOf(flight, at), this.#liftOf(flight, at)];
    const widths = Math.hypot(to.x - from.x, to.y - from.y) / this.cardWidth;
    flight.from = { ...flight.from, x: from.x, y: from.y, z: flight.z, lift };
    flight.arcs = false;
    flight.start = start;
    flight.duration = Math.min(360, 150 + 65 * Math.sqrt(widths)) * this.pace;
    flight.isAloft = isAloft;
    flight.earlier = undefined;
  }

  /**
   * @param {number[]} ids
   * @param {Point} by how far they are from their places
   * @param {number} now
   */
  hold(ids, by, now) {
    for (const id of ids) {
      const flight = this.#flights.get(id);
      if (flight && !this.#held.has(id)) flight.heldSince = now;
      this.#held.set(id, by);
    }
  }

  /**
   * Lets go of held cards, which slide back unless they are sent elsewhere.
   * @param {number[]} ids
   * @param {number} now
   */
  release(ids, now) {
    for (const id of ids) {
      const flight = this.#held.has(id) && this.#flights.get(id);
      if (flight) this.#launch(flight, now, flight.place, now, true);
      this.#held.delete(id);
    }
  }

  /** @type {(ids: number[], now: number) => void} */
  shake(ids, now) {
    for (const id of ids) {
      const flight = this.#flights.get(id);
      if (flight) flight.shakeStart = now;
    }
  }

  /** Returns the time at which the last card will have come to rest. */
  get restsAt() {
    let end = 0;
    const { pace } = this;
    for (const { start, duration, turnStart, shakeStart, heldSince } of this.#flights.values()) {
      if (heldSince) end = Math.max(end, heldSince + PICK_UP * pace);
      end = Math.max(end, start + duration, turnStart + TURN * pace, shakeStart + SHAKE * pace);
    }
    return end;
  }

  /**
   * Returns the time at which a card lands, which may have passed.
   * @param {number} id
   */
  landingOf(id) {
    const { start = 0, duration = 0 } = this.#flights.get(id) ?? {};
    return start + duration;
  }

  /**
   * Returns how high a card is, from 0 on the cloth to 1 in the hand.
   * @type {(flight: Flight, now: number) => number}
   */
  #liftOf({ place, from, start, duration, arcs, heldSince = 0, earlier }, now) {
    if (!this.pace) return 0;
    if (this.#held.has(place.card.id)) return shareDone(now, heldSince, PICK_UP * this.pace);
    if (earlier && now < start) return this.#liftOf(earlier, now);
    const share = shareDone(now, start, duration);
    if (share === 1) return 0;
    return Math.max((from.lift ?? 0) * (1 - share ** 2), arcs ? Math.sin(Math.PI * share) : 0);
  }

  /** @type {(flight: Flight, now: number) => Point} */
  #pointOf({ place, from, start, duration, shakeStart, earlier }, now) {
    const by = this.#held.get(place.card.id);
    if (by) return { x: place.x + by.x, y: place.y + by.y };
    if (earlier && now < start) return this.#pointOf(earlier, now);
    if (now >= Math.max(start + duration, shakeStart + SHAKE * this.pace)) return place;
    const left = 1 - easeOut(shareDone(now, start, duration));
    const shaken = shareDone(now, shakeStart, SHAKE * this.pace);
    const swing = Math.sin(shaken * 6 * Math.PI) * (1 - shaken) * this.cardWidth * 0.12;
    return {
      x: place.x + (from.x - place.x) * left + swing,
      y: place.y + (from.y - place.y) * left,
    };
  }

  /** @type {(flight: Flight, now: number) => number} */
  #layerOf({ place, from, z, start, duration, isAloft, earlier }, now) {
    if (this.#held.has(place.card.id)) return LAYERS.held + z;
    if (now < start) return earlier ? this.#layerOf(earlier, now) : from.z;
    return isAloft && now < start + duration ? LAYERS.flying + z : z;
  }

  /**
   * Returns the strip that shows along a covered card's edge, or nothing if it is drawn whole.
   * @type {(flight: Flight, now: number) => Picture["strip"]}
   */
  #stripOf(flight, now) {
    const cover = this.#flights.get(flight.place.under ?? -1);
    if (!cover) return undefined;
    const [below, above] = [this.#pointOf(flight, now), this.#pointOf(cover, now)];
    const [across, down] = [above.x - below.x, above.y - below.y];
    const [edge, length, askew] = across > down ? ["left", across, down] : ["top", down, across];
    if (length <= 0 || length > this.cardWidth * WIDEST_STRIP[edge] || Math.abs(askew) >= 1)
      return undefined;
    // A card that is turning covers less than its width.
    return { edge, length: this.#turnOf(cover, now) < 1 ? Infinity : length };
  }

  /**
   * Returns the share of its width that a card shows while it turns over.
   * @type {(flight: Flight, now: number) => number}
   */
  #turnOf({ turnStart }, now) {
    return Math.abs(Math.cos(shareDone(now, turnStart, TURN * this.pace) * Math.PI));
  }

  /**
   * @param {number} now
   * @returns {(Picture & {z: number})[]}
   */
  pictures(now) {
    /** Of the cards on one spot only the top one is drawn, or their shadows would add up. */
    /** @type {Map<number | Flight, Picture & {z: number}>} */
    const spots = new Map();
    for (const [id, flight] of this.#flights) {
      const { x, y } = this.#pointOf(flight, now);
      const z = this.#layerOf(flight, now);
      const isHalfTurned = now >= flight.turnStart + (TURN * this.pace) / 2;
      const face = isHalfTurned ? flight.place.card.face : flight.from.face;
      const turn = this.#turnOf(flight, now);
      const spot = turn < 1 ? flight : spotOf({ x, y });
      if ((spots.get(spot)?.z ?? -1) > z) continue;
      const strip = this.#stripOf(flight, now);
      const whole = flight.place.isShadedWhole ? `${face}:shaded` : face;
      const edge = strip?.edge ?? (flight.place.isCovered && "top");
      const part = face && edge && stripSprite(edge, face, flight.place);
      const isEmblem = face && flight.place.isEmblem && now >= flight.start + flight.duration;
      const sprite = isEmblem ? `emblem:${face[1]}` : part || (face && whole) || "back";
      const lift = this.#liftOf(flight, now);
      spots.set(spot, { key: String(id), sprite, x, y, z, turn, strip, lift });
    }
    const cards = [...spots.values()];
    const shadows = cards
      .filter(({ z, lift, turn }) => z >= LAYERS.held || (lift && turn === 1))
      .map(({ key, x, y, z, lift }) => {
        const drop = this.cardWidth * 0.11 * (this.pace ? (lift ?? 0) : 0.65);
        const under = z >= LAYERS.held ? LAYERS.held : LAYERS.flying;
        return {
          key: `shadow${key}`,
          sprite: "shadow",
          x: x + drop / 2,
          y: y + drop,
          z: under - 1,
        };
      });
    return [...cards, ...shadows];
  }
}
