// Turns what the player does to the cards, by pointer or by key, into gestures.
import { Chooser } from "./chooser.js";
import { isArrow, neighbour } from "./keyboard.js";
import { pilesNear } from "./layout.js";
import { targetsOf } from "./lights.js";
import { followPointer } from "./pointer.js";

/** @import { Gesture } from "../app/intentions.js" */
/** @import { Place, PlacedPile } from "./layout.js" */
/** @import { Grip, Point } from "./pointer.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Table
 * @property {HTMLElement} element
 * @property {(gesture: Gesture) => void} play
 * @property {(pile: string | null | undefined) => void} spread
 * @property {() => HTMLElement[]} stops what the arrow keys can reach
 */

/** A card let go this near its place, in card widths, was put back. */
const PUT_BACK = 0.3;

export class Hand {
  /** Whether a tap on a card with several destinations asks which. */
  asksWhere = false;
  /** Cards can be read but not played. */
  isLocked = false;
  /** The card that the pointer has picked up. @type {Place | null} */
  #pressed = null;
  /** The same, once it has been moved or held a while. @type {Place | null} */
  #dragged = null;
  #chooser = new Chooser();
  #pointer;
  #scene;
  #table;

  /**
   * @param {Scene} scene
   * @param {Table} table
   */
  constructor(scene, table) {
    this.#scene = scene;
    this.#table = table;
    table.element.append(this.#chooser.element);
    this.#pointer = followPointer(table.element, (point) => this.#grip(point));
    table.element.addEventListener("keydown", (event) => this.#onKey(event));
    table.element.addEventListener("click", (event) => {
      if (!this.#pointer.isEcho(event)) this.#activate(event.target, false);
    });
  }

  /** The card that is looking for a destination, and whether it lies in its place meanwhile. */
  get held() {
    const place = this.#dragged ?? this.#chooser.place;
    return place && { place, isWaiting: Boolean(this.#chooser.place) };
  }

  putDown() {
    this.#pointer.cancel();
    this.#chooser.close();
  }

  /** The cards have moved. A press goes on only if its card still lies where it did. */
  followCards() {
    this.#chooser.close();
    const held = this.#pressed;
    if (held && this.#scene.pile(held.pile)?.places[held.depth]?.card.id !== held.card.id) {
      this.#pointer.cancel();
    }
  }

  /** @type {(point: Point) => Grip | undefined} */
  #grip({ x, y }) {
    const scene = this.#scene;
    if (scene.endCelebration()) return undefined;
    const { pile, place } = scene.at(x, y) ?? {};
    const name = pile?.slot.info.name;
    const waiting = this.#chooser.place;
    if (name !== scene.spread) this.#table.spread(null);
    if (waiting) {
      this.#chooser.close();
      scene.wake();
      if (name && waiting.card.drops?.[name]) return void this.#play(waiting, [name]);
    }
    if (!pile) return undefined;

    const ids = place?.card.drops && !this.isLocked ? scene.runOf(place) : [];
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
        this.#table.spread(name);
        if (place && hasChoice && !wasSqueezed) this.#choose(place);
        return wasSqueezed || hasChoice;
      },
    };
  }

  /** @type {(place: Place, by: Point) => void} */
  #drop(place, by) {
    const { geometry, piles } = this.#scene;
    const { cardWidth: width, cardHeight: height } = geometry;
    if (Math.hypot(by.x, by.y) < width * PUT_BACK) return;
    const card = { x: place.x + by.x, y: place.y + by.y, width, height };
    this.#play(place, pilesNear(geometry, piles, card));
  }

  /** @type {(pile: PlacedPile, place: Place | undefined, mayAsk: boolean) => void} */
  #tap(pile, place, mayAsk) {
    if (pile.slot.info.tap) {
      if (!this.isLocked) this.#table.play({ pile: pile.slot.info.name });
    } else if (place && mayAsk && Object.keys(place.card.drops ?? {}).length > 1) {
      this.#choose(place);
    } else if (place) {
      this.#play(place);
    }
  }

  /** @type {(place: Place, targets?: string[]) => void} */
  #play({ pile, card }, targets) {
    if (!this.isLocked) this.#table.play({ pile, card: card.id, targets });
  }

  /** @param {Place} place */
  #choose(place) {
    if (this.isLocked) return;
    this.#chooser.open(place, targetsOf(this.#scene, place));
    this.#scene.wake();
  }

  /** @type {(target: EventTarget | null, wantsChoice: boolean) => void} */
  #activate(target, wantsChoice) {
    if (!(target instanceof HTMLElement)) return;
    const waiting = this.#chooser.place;
    this.#chooser.close();
    this.#scene.wake();
    if (waiting && target.dataset.target) return this.#play(waiting, [target.dataset.target]);
    const pile = this.#scene.pile(target.dataset.pile);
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
      neighbour(key, target, this.#table.stops())?.focus({ preventScroll: true });
    } else {
      return;
    }
    event.preventDefault();
  }
}
