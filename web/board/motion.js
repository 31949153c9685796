// Motion is the difference between two views: each card goes from where it is to where it belongs.

/** @import { Place } from "./layout.js" */
/** @import { Picture } from "./painter.js" */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Flight
 * @property {Place} place where it will rest
 * @property {number} z its layer there
 * @property {Point & {z: number, face?: string}} from
 * @property {number} start
 * @property {number} duration
 * @property {boolean} isAloft passes over other cards on its way
 * @property {number} turnStart when its face began to change
 * @property {number} shakeStart
 */

export const LAYERS = { spread: 1_000, frames: 2_000, flying: 3_000, held: 1e9 };
const TURN = 200;
const SHAKE = 320;

/** @param {number} share */
const easeOut = (share) => 1 - (1 - share) ** 3;
/** @type {(now: number, start: number, duration: number) => number} */
const shareDone = (now, start, duration) =>
  now >= start + duration ? 1 : Math.max(0, (now - start) / duration);

export class Motion {
  /** @type {Map<number, Flight>} */
  #flights = new Map();
  /** @type {{ids: Set<number>, by: Point} | null} */
  #held = null;
  /** Stretches every duration; at zero nothing moves. */
  pace = 1;
  cardWidth = 1;

  /**
   * Forgets where the cards were. With a point, they will come from there, face down.
   * @param {Place[]} places
   * @param {Point} [origin]
   */
  gather(places, origin) {
    this.#held = null;
    this.#flights.clear();
    for (const place of places) {
      const start = origin ? { ...place, ...origin, pile: "", card: { id: place.card.id } } : place;
      this.#flights.set(place.card.id, {
        place: start,
        z: origin ? 0 : place.depth,
        from: { x: start.x, y: start.y, z: 0 },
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
      this.#launch(flight, this.#pointOf(flight, now), place, start, isAloft);
    }
    if (old.card.face !== place.card.face) {
      flight.from.face = old.card.face;
      flight.turnStart = start;
    }
    flight.place = place;
    flight.z = z;
  }

  /** @type {(flight: Flight, from: Point, to: Point, start: number, isAloft: boolean) => void} */
  #launch(flight, from, to, start, isAloft) {
    const widths = Math.hypot(to.x - from.x, to.y - from.y) / this.cardWidth;
    flight.from = { ...flight.from, ...from, z: flight.z };
    flight.start = start;
    flight.duration = Math.min(360, 150 + 65 * Math.sqrt(widths)) * this.pace;
    flight.isAloft = isAloft;
  }

  /**
   * @param {number[]} ids
   * @param {Point} by how far they are from their places
   */
  hold(ids, by) {
    this.#held = { ids: new Set(ids), by };
  }

  /**
   * Held cards slide home, unless they are sent elsewhere.
   * @param {number} now
   */
  release(now) {
    for (const id of this.#held?.ids ?? []) {
      const flight = this.#flights.get(id);
      if (flight) this.#launch(flight, this.#pointOf(flight, now), flight.place, now, true);
    }
    this.#held = null;
  }

  /** @type {(ids: number[], now: number) => void} */
  shake(ids, now) {
    for (const id of ids) {
      const flight = this.#flights.get(id);
      if (flight) flight.shakeStart = now;
    }
  }

  /** When the last card will have come to rest. */
  get restsAt() {
    let end = 0;
    for (const { start, duration, turnStart, shakeStart } of this.#flights.values()) {
      const pace = this.pace;
      end = Math.max(end, start + duration, turnStart + TURN * pace, shakeStart + SHAKE * pace);
    }
    return end;
  }

  /** @type {(flight: Flight, now: number) => Point} */
  #pointOf({ place, from, start, duration, shakeStart }, now) {
    if (this.#held?.ids.has(place.card.id)) {
      return { x: place.x + this.#held.by.x, y: place.y + this.#held.by.y };
    }
    const left = 1 - easeOut(shareDone(now, start, duration));
    const shaken = shareDone(now, shakeStart, SHAKE * this.pace);
    const swing = Math.sin(shaken * 6 * Math.PI) * (1 - shaken) * this.cardWidth * 0.12;
    return {
      x: place.x + (from.x - place.x) * left + swing,
      y: place.y + (from.y - place.y) * left,
    };
  }

  /** @type {(flight: Flight, now: number) => number} */
  #layerOf({ place, from, z, start, duration, isAloft }, now) {
    if (this.#held?.ids.has(place.card.id)) return LAYERS.held + z;
    if (now < start) return from.z;
    return isAloft && now < start + duration ? LAYERS.flying + z : z;
  }

  /**
   * While another card lies on it, a card shows only the index along its uncovered edge.
   * @type {(flight: Flight, face: string, now: number) => string}
   */
  #spriteOf(flight, face, now) {
    const cover = this.#flights.get(flight.place.under ?? -1);
    if (!cover) return face;
    const [below, above] = [this.#pointOf(flight, now), this.#pointOf(cover, now)];
    const [across, down] = [above.x - below.x, above.y - below.y];
    const reach = this.cardWidth * 0.75;
    if (Math.abs(down) < 1 && across > 0 && across < reach) return `left:${face}`;
    return Math.abs(across) < 1 && down > 0 && down < reach ? `top:${face}` : face;
  }

  /**
   * @param {number} now
   * @returns {(Picture & {z: number})[]}
   */
  pictures(now) {
    /** Of the cards on one spot only the top one is drawn, or their shadows would add up. */
    /** @type {Map<string, Picture & {z: number}>} */
    const spots = new Map();
    for (const [id, flight] of this.#flights) {
      const { x, y } = this.#pointOf(flight, now);
      const z = this.#layerOf(flight, now);
      const turned = shareDone(now, flight.turnStart, TURN * this.pace);
      const face = turned < 0.5 ? flight.from.face : flight.place.card.face;
      const turn = Math.abs(Math.cos(turned * Math.PI));
      const spot = turn < 1 ? String(id) : `${x},${y}`;
      if ((spots.get(spot)?.z ?? -1) > z) continue;
      const sprite = face ? this.#spriteOf(flight, face, now) : "back";
      spots.set(spot, { key: String(id), sprite, x, y, z, turn });
    }
    const cards = [...spots.values()];
    const drop = this.cardWidth * 0.07;
    const shadows = cards
      .filter(({ z }) => z >= LAYERS.held)
      .map(({ key, x, y }) => ({
        key: `shadow${key}`,
        sprite: "shadow",
        x: x + drop / 2,
        y: y + drop,
        z: LAYERS.held - 1,
      }));
    return [...cards, ...shadows];
  }
}
