// The table as it is drawn: piles laid out, cards in motion, frames lit. While nothing moves,
// nothing is drawn.
import { data } from "built:page";
import { isLeaving } from "../engine/foresight.js";
import { untilShown } from "../lib/frames.js";
import { nextCelebration } from "./celebration.js";
import { deal } from "./dealing.js";
import { cutOf, indexDepth } from "./faces.js";
import { loadCourts } from "./figures.js";
import { furniture } from "./furniture.js";
import { arrange, contains } from "./layout.js";
import { LAYERS, Motion, stripSprite } from "./motion.js";
import { pileAt, placePiles } from "./overlap.js";
import { Painter } from "./painter.js";

/** @import { Look } from "../lib/look.js" */
/** @import { Mode, Pile } from "../engine/protocol.js" */
/** @import { Celebration } from "./celebration.js" */
/** @import { Box, PlacedPile, Place, Size } from "./layout.js" */
/** @typedef {{sprite: "hint" | "target" | "wanted" | "glow", box: Box}} Light */

/** The delay before sprites are prepared, which leaves the processor to the engine as it starts. */
const PREPARE_AFTER = 1200;
const LONGEST_SEQUENCE = 1500;

/** @param {PlacedPile | undefined} pile */
const idsOf = (pile) => String(pile?.places.map(({ card }) => card.id));

export class Scene {
  motion = new Motion();
  /** @type {PlacedPile[]} */
  piles = [];
  /** The pile that is laid out to be read. @type {string | null} */
  spread = null;
  /** The size that the layout is chosen for, if not the table's own. @type {Size | undefined} */
  usualSize;
  /** @type {() => Light[]} */
  lights = () => [];
  /** @type {Pile[]} */
  #cards = [];
  /** @type {{show: Celebration, done: () => void} | null} */
  #celebration = null;
  #painter;
  #frame = 0;
  #preparing = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Mode} mode
   * @param {Look} look
   */
  constructor(canvas, mode, look) {
    this.#painter = new Painter(canvas);
    this.mode = mode;
    this.look = look;
    this.geometry = arrange(mode, { width: 0, height: 0 });
  }

  get places() {
    return this.piles.flatMap((pile) => pile.places);
  }

  get isCelebrating() {
    return this.#celebration !== null;
  }

  /** @param {string | null | undefined} name */
  pile(name) {
    return this.piles.find((pile) => pile.slot.info.name === name);
  }

  /**
   * Returns the ids of a card and of those on it, but for any that have been played already.
   * @param {Place} place
   */
  runOf({ pile, depth }) {
    const run = (this.pile(pile)?.places ?? []).slice(depth);
    return run.flatMap(({ card }) => (isLeaving(card) ? [] : card.id));
  }

  /**
   * Returns the pile and card at a point, going by where the cards will rest.
   * @type {(x: number, y: number) => {pile: PlacedPile, place?: Place} | undefined}
   */
  at(x, y) {
    const spread = this.pile(this.spread);
    const pile = spread && contains(spread.box, x, y) ? spread : pileAt(this.piles, x, y);
    const place = pile?.places.find((place) => pile.covers || contains(place.shows, x, y));
    return pile && { pile, place };
  }

  /**
   * Lays everything out anew. The canvas is blank until the next paint.
   * @param {{width: number, height: number}} size
   * @param {{cards?: Pile[], glides?: boolean}} options unless they glide, cards are there at once
   */
  fit({ width, height }, { cards = this.#cards, glides = false } = {}) {
    this.geometry = arrange(this.mode, { width, height }, this.look, this.usualSize);
    this.geometry.indexDepth = indexDepth(this.geometry.cardWidth, cutOf(this.look, this.geometry));
    this.motion.cardWidth = this.geometry.cardWidth;
    this.motion.pace = this.look.pace;
    this.#place(cards);
    if (!glides) this.motion.gather(this.places);
    this.#send(this.piles);
    this.#painter.reset(this.geometry, this.look);
    this.#prepareSprites();
  }

  /** Paints now, rather than at the next frame. */
  paintNow() {
    this.#paint(performance.now());
  }

  /**
   * Makes the sprites a few at a time while the table is still, so that no animation has to stop
   * for them.
   */
  #prepareSprites() {
    const fanned = this.piles.findLast(({ slot }) => slot.fan || slot.info.under)?.slot;
    const edge = fanned?.fan === "right" ? "left" : "top";
    const pile = { isShaded: fanned?.info.shaded };
    const names = Object.keys(data.cardNames).flatMap((face) => [
      face,
      stripSprite(edge, face, pile),
    ]);
    const prepare = () => {
      const isStill = performance.now() > this.motion.restsAt && !this.#frame;
      for (const name of isStill ? names.splice(0, 4) : []) this.#painter.prepare(name);
      if (names.length && !document.hidden) this.#preparing = setTimeout(prepare, 15);
    };
    clearTimeout(this.#preparing);
    this.#preparing = setTimeout(prepare, PREPARE_AFTER);
  }

  /** Draws everything again from nothing, sprites too. */
  repaint() {
    this.#painter.forgetSprites();
    this.#painter.reset(this.geometry, this.look);
    this.#prepareSprites();
    this.paintNow();
  }

  async addCourtFigures() {
    // They are slow to draw, so the table goes on screen first.
    await untilShown();
    await loadCourts();
    this.#painter.forgetCourts();
    this.wake();
    performance.mark("courts-ready");
  }

  deal() {
    deal(this.motion, this.piles, performance.now());
  }

  /**
   * @param {Pile[]} cards
   * @param {number[][]} order the cards of each move, if they should set off one after another
   * @returns {boolean} whether any card has changed its pile or its place in it
   */
  move(cards, order = []) {
    const before = this.piles;
    this.#place(cards, before);
    const changed = this.piles.filter((pile, n) => pile.places !== before[n]?.places);
    this.#send(changed, order);
    return changed.some((pile) => idsOf(pile) !== idsOf(before[this.piles.indexOf(pile)]));
  }

  /** @param {string | null} name the pile to lay out to be read, in place of any other */
  spreadOut(name) {
    this.spread = name;
    this.#place(this.#cards);
    this.#send(this.piles);
  }

  /** @type {(piles: PlacedPile[], order?: number[][]) => void} */
  #send(piles, order = []) {
    const gap = Math.min(130, LONGEST_SEQUENCE / order.length);
    const now = performance.now();
    for (const place of piles.flatMap((pile) => pile.places)) {
      const turn = Math.max(
        0,
        order.findLastIndex((ids) => ids.includes(place.card.id)),
      );
      const z = place.z + (place.pile === this.spread ? LAYERS.spread : 0);
      this.motion.send(place, z, turn * gap, now);
    }
    this.wake();
  }

  /** @type {(cards: Pile[], before?: PlacedPile[]) => void} */
  #place(cards, before = []) {
    this.#cards = cards;
    this.piles = placePiles(this.geometry, cards, this.spread, before);
  }

  /** Starts a celebration, and resolves when it is over or has been ended. */
  celebrate() {
    return new Promise((done) => {
      const start = Math.max(performance.now(), this.motion.restsAt);
      const show = nextCelebration(this.geometry, this.places, start);
      this.#celebration = { show, done: () => done(undefined) };
      this.wake();
    });
  }

  /**
   * Ends the celebration, and returns whether there was one.
   * @returns {boolean}
   */
  endCelebration() {
    const celebration = this.#celebration;
    if (!celebration) return false;
    this.#celebration = null;
    this.fit(this.geometry);
    this.paintNow();
    celebration.done();
    return true;
  }

  wake() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint(performance.now());
    });
  }

  /** @param {number} now */
  #paint(now) {
    const show = this.#celebration?.show;
    if (show && !show.leavesTrails && now >= show.start) this.#painter.wipe();
    else this.#paintTable(now);
    for (const picture of show?.advance(now) ?? []) this.#painter.stamp(picture);
    if (show && now > show.end) this.endCelebration();
    else if (show || now < this.motion.restsAt) this.wake();
  }

  /** @param {number} now */
  #paintTable(now) {
    const cards = this.motion.pictures(now);
    const lights = this.lights().map(({ sprite, box }, n) => ({
      key: `light${n}`,
      sprite,
      ...box,
      z: LAYERS.frames,
    }));
    const pictures = [...furniture(this.piles, cards, this.spread), ...cards, ...lights];
    this.#painter.paint(pictures.sort((a, b) => a.z - b.z));
  }
}
