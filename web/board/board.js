// The table: shows views, and turns what the player does to the cards into gestures.
import { el } from "../app/dom.js";
import { Chooser } from "./chooser.js";
import { isArrow, neighbour } from "./keyboard.js";
import { pilesNear } from "./layout.js";
import { Overlay } from "./overlay.js";
import { followPointer } from "./pointer.js";
import { Scene } from "./scene.js";

/** @import { Gesture } from "../app/intentions.js" */
/** @import { Look } from "../app/look.js" */
/** @import { Mode, Pile, Pointer } from "../app/types.js" */
/** @import { Box, Place, PlacedPile } from "./layout.js" */
/** @import { Grip, Point } from "./pointer.js" */
/** @import { Light } from "./scene.js" */

/** A card let go this near its place, in card widths, was put back. */
const PUT_BACK = 0.3;

export class Board {
  /** Whether a tap on a card with several destinations asks which. */
  asksWhere = false;
  /** Cards can be read but not played. */
  isLocked = false;
  #canvas = el("canvas", { "aria-hidden": "true" });
  #overlay = new Overlay();
  #chooser = new Chooser();
  element = el(
    "div",
    { class: "table" },
    this.#canvas,
    this.#overlay.element,
    this.#chooser.element,
  );
  /** @type {Pointer | null} */
  #hint = null;
  /** @type {Place | null} */
  #dragged = null;
  /** The card that the pointer has picked up. @type {Place | null} */
  #pressed = null;
  #pointer;
  #onGesture;

  /**
   * @param {Mode} mode
   * @param {Look} look
   * @param {(gesture: Gesture) => void} onGesture
   */
  constructor(mode, look, onGesture) {
    this.#onGesture = onGesture;
    this.scene = new Scene(this.#canvas, mode, look);
    this.scene.lights = () => this.#lights();
    this.#pointer = followPointer(this.element, (point) => this.#grip(point));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("click", (event) => {
      if (!this.#pointer.isEcho(event)) this.#activate(event.target, false);
    });
    this.element.addEventListener("focusin", ({ target }) => {
      const isKeyed = target instanceof HTMLElement && target.matches("[data-pile]:focus-visible");
      if (isKeyed) queueMicrotask(() => this.#spread(target.dataset.pile));
    });
    this.#canvas.addEventListener("contextrestored", () => this.scene.repaint());
    new ResizeObserver(() => this.#onResize()).observe(this.element);
    this.#followPixelRatio();
  }

  /**
   * @param {Mode} mode
   * @param {Look} look
   * @param {Pile[]} piles
   * @param {"move" | "deal" | "appear"} how
   * @param {number[][]} [order]
   */
  show(mode, look, piles, how, order) {
    const { scene } = this;
    const isRestyled = JSON.stringify(look) !== JSON.stringify(scene.look);
    if (how !== "move" || isRestyled || mode !== scene.mode) {
      scene.endCelebration();
      Object.assign(scene, { mode, look, spread: null });
      this.#fit(piles, how === "deal");
    } else {
      const before = this.#signature();
      scene.move(piles, order);
      if (this.#signature() !== before) this.#afterChange();
      this.#overlay.update(scene.piles, scene.spread);
    }
  }

  /** @param {Pointer | null} hint */
  point(hint) {
    this.#hint = hint;
    this.scene.wake();
  }

  /** @param {Gesture} gesture one that meant no move */
  refuse({ pile, card, targets }) {
    const place = this.scene.pile(pile)?.places.find((place) => place.card.id === card);
    if (!place || targets) return;
    const ids = place.card.drops ? this.#runOf(place) : [place.card.id];
    this.scene.motion.shake(ids, performance.now());
    this.scene.wake();
  }

  focus() {
    this.#overlay.stops()[0]?.focus({ preventScroll: true });
  }

  /** Puts down whatever is held, chosen or spread. */
  putDown() {
    this.#pointer.cancel();
    this.#chooser.close();
    this.#spread(null);
    this.scene.wake();
  }

  #signature() {
    return this.scene.piles.map(({ places }) => places.map(({ card }) => card.id)).join("/");
  }

  /** The cards have moved. A press goes on only if its card still lies where it did. */
  #afterChange() {
    this.scene.endCelebration();
    this.#chooser.close();
    const held = this.#pressed;
    if (held && this.scene.pile(held.pile)?.places[held.depth]?.card.id !== held.card.id) {
      this.#pointer.cancel();
    }
    this.#spread(null);
  }

  /** @param {Pile[]} [piles] */
  #fit(piles, isDealt = false) {
    this.#pointer.cancel();
    this.#chooser.close();
    this.scene.fit(this.element.getBoundingClientRect(), piles);
    if (isDealt) this.scene.deal();
    this.scene.paintNow();
    this.#overlay.update(this.scene.piles, this.scene.spread);
  }

  #onResize() {
    const { width, height } = this.element.getBoundingClientRect();
    const { geometry } = this.scene;
    if (width === geometry.width && height === geometry.height) return;
    this.scene.endCelebration();
    this.#fit();
  }

  #followPixelRatio() {
    const onChange = () => {
      this.scene.repaint();
      this.#followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  }

  /** @param {string | null | undefined} name is spread only if it is squeezed */
  #spread(name) {
    const { scene } = this;
    if (name === scene.spread) return;
    const spread = name && scene.pile(name)?.isSqueezed ? name : null;
    if (spread === scene.spread) return;
    scene.spread = spread;
    scene.move();
    this.#overlay.update(scene.piles, spread);
  }

  /** @param {Place} place */
  #runOf({ pile, depth }) {
    return (
      this.scene
        .pile(pile)
        ?.places.slice(depth)
        .map(({ card }) => card.id) ?? []
    );
  }

  /** @type {(point: Point) => Grip | undefined} */
  #grip({ x, y }) {
    const { scene } = this;
    if (scene.endCelebration()) return undefined;
    const { pile, place } = scene.at(x, y) ?? {};
    const name = pile?.slot.info.name;
    const waiting = this.#chooser.place;
    if (name !== scene.spread) this.#spread(null);
    if (waiting) {
      this.#chooser.close();
      scene.wake();
      if (name && waiting.card.drops?.[name]) return void this.#play(waiting, [name]);
    }
    if (!pile) return undefined;

    const ids = place?.card.drops && !this.isLocked ? this.#runOf(place) : [];
    /** @param {Point} by */
    const hold = (by) => {
      scene.motion.hold(ids, by);
      scene.wake();
    };
    const cancel = () => {
      this.#dragged = this.#pressed = null;
      scene.motion.release(performance.now());
      scene.wake();
    };
    this.#pressed = ids.length && place ? place : null;
    if (ids.length) hold({ x: 0, y: 0 });
    return {
      cancel,
      drag: (by) => {
        if (!place || !ids.length) return;
        if (Math.hypot(by.x, by.y) > 4) this.#dragged = place;
        this.#chooser.close();
        hold(by);
      },
      drop: (by) => {
        cancel();
        if (place && ids.length) this.#drop(place, by);
        // A hurried thumb slides on the stock, which can only have been meant as a tap.
        else if (pile.slot.info.tap && scene.at(x + by.x, y + by.y)?.pile.slot === pile.slot)
          this.#tap(pile, place, false);
      },
      tap: () => {
        cancel();
        // A second tap on a card that is waiting sends it to its best place.
        this.#tap(pile, place, this.asksWhere && waiting?.card.id !== place?.card.id);
        return (
          !pile.slot.info.tap &&
          Object.keys(place?.card.drops ?? {}).length > 0 &&
          !this.#chooser.place
        );
      },
      linger: () => {
        const wasSqueezed = pile.isSqueezed;
        const hasChoice = Object.keys(place?.card.drops ?? {}).length > 1;
        if (wasSqueezed || hasChoice) cancel();
        else if (place && ids.length) this.#dragged = place;
        scene.wake();
        this.#spread(name);
        if (place && hasChoice && !wasSqueezed) this.#choose(place);
        return wasSqueezed || hasChoice;
      },
    };
  }

  /** @type {(place: Place, by: Point) => void} */
  #drop(place, by) {
    const { geometry, piles } = this.scene;
    const { cardWidth: width, cardHeight: height } = geometry;
    if (Math.hypot(by.x, by.y) < width * PUT_BACK) return;
    const card = { x: place.x + by.x, y: place.y + by.y, width, height };
    this.#play(place, pilesNear(geometry, piles, card));
  }

  /** @type {(pile: PlacedPile, place: Place | undefined, mayAsk: boolean) => void} */
  #tap(pile, place, mayAsk) {
    if (pile.slot.info.tap) {
      if (!this.isLocked) this.#onGesture({ pile: pile.slot.info.name });
    } else if (place && mayAsk && Object.keys(place.card.drops ?? {}).length > 1) {
      this.#choose(place);
    } else if (place) {
      this.#play(place);
    }
  }

  /** @type {(place: Place, targets?: string[]) => void} */
  #play({ pile, card }, targets) {
    if (!this.isLocked) this.#onGesture({ pile, card: card.id, targets });
  }

  /** @param {Place} place */
  #choose(place) {
    if (this.isLocked) return;
    this.#chooser.open(place, this.#targetsOf(place));
    this.scene.wake();
  }

  /** @type {(target: EventTarget | null, wantsChoice: boolean) => void} */
  #activate(target, wantsChoice) {
    if (!(target instanceof HTMLElement)) return;
    const waiting = this.#chooser.place;
    this.#chooser.close();
    this.scene.wake();
    if (waiting && target.dataset.target) return this.#play(waiting, [target.dataset.target]);
    const pile = this.scene.pile(target.dataset.pile);
    const place = pile?.places.find(({ card }) => String(card.id) === target.dataset.id);
    if (pile) this.#tap(pile, place, wantsChoice || this.asksWhere);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (key === "Enter" || key === " ") {
      if (!event.repeat || !target.dataset.card) this.#activate(target, event.shiftKey);
    } else if (isArrow(key)) {
      neighbour(key, target, this.#overlay.stops())?.focus({ preventScroll: true });
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * A card together with those on it, or the place of an empty pile.
   * @type {(pile: PlacedPile, from?: Place) => Box}
   */
  #boxOf({ box, places }, from = places.at(-1)) {
    const { x, y } = from ?? box;
    return { x, y, width: box.x + box.width - x, height: box.y + box.height - y };
  }

  /** @param {Place} place */
  #targetsOf(place) {
    return Object.keys(place.card.drops ?? {}).flatMap((name) => {
      const pile = this.scene.pile(name);
      return pile ? [{ pile, box: this.#boxOf(pile) }] : [];
    });
  }

  /** @returns {Light[]} */
  #lights() {
    const { scene } = this;
    /** @type {(sprite: Light["sprite"], pile?: PlacedPile, from?: Place) => Light[]} */
    const light = (sprite, pile, from) => (pile ? [{ sprite, box: this.#boxOf(pile, from) }] : []);
    const waiting = this.#chooser.place;
    const held = this.#dragged ?? waiting;
    if (held) {
      const own = waiting ? light("hint", scene.pile(held.pile), held) : [];
      return [...own, ...this.#targetsOf(held).flatMap(({ pile }) => light("target", pile))];
    }
    if (!this.#hint) return [];
    const { move, card, target } = this.#hint;
    const place = scene.places.find((place) => place.card.id === card);
    const source =
      scene.pile(place?.pile) ?? scene.piles.find(({ slot }) => slot.info.tap === move);
    return [...light("hint", source, place), ...light("target", scene.pile(target))];
  }
}
