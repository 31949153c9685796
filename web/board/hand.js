// Turns what the player does to the cards, by pointer or by key, into gestures.
import { isLeaving, isUnsure } from "../engine/foresight.js";
import { pressOf } from "../lib/presses.js";
import { timesMeant } from "../lib/rhythm.js";
import { Chooser } from "./chooser.js";
import { placePile } from "./fans.js";
import { isArrow, neighbour } from "./keyboard.js";
import { contains, pilesMeant } from "./layout.js";
import { isLit, targetsOf } from "./lights.js";
import { Pointers } from "./pointer.js";

/** @import { Gesture } from "../engine/gestures.js" */
/** @import { Pointer } from "../engine/protocol.js" */
/** @import { Place, PlacedPile } from "./layout.js" */
/** @import { Grip, Point } from "./pointer.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} HandNeeds
 * @property {HTMLElement} element
 * @property {(gesture: Gesture) => void} play
 * @property {(pile: string | null | undefined) => void} spread
 * @property {() => HTMLElement[]} stops what the arrow keys can reach
 * @property {() => Pointer | null} hint
 *
 * @typedef {object} Streak quick taps on one spot, of which the first played a card
 * @property {number} card that card's id
 * @property {string | null} pile the pile that it left, or null if the tap was on its destination
 * @property {number} taps
 * @property {boolean} [isLook] the first tap only asked what the pile needs, so the second plays
 *
 * @typedef {ReturnType<typeof pressOf>} Press
 */

/** @param {Place | undefined} place */
const destinationsOf = (place) => Object.keys(place?.card.drops ?? {}).length;

/**
 * Returns whether a card may be picked up. While the table is ahead of the engine, any card that
 * may have come free can be.
 * @type {(pile: PlacedPile, place: Place) => boolean}
 */
function mayLift({ facts, slot, places, covers }, place) {
  const isOpen = Boolean(place.card.face) || place === places.at(-1);
  return Boolean(place.card.drops) || (isUnsure(facts) && isOpen && !slot.info.tap && !covers);
}

/** @type {(pile: PlacedPile, slot: string | null) => boolean} */
const isBeneath = (pile, slot) => Boolean(slot && pile.slot.info.under?.includes(slot));

export class Hand {
  /** Whether a tap on a card with several destinations asks which. */
  asksWhere = false;
  /** Cards can be read but not played. */
  isLocked = false;
  /** @type {Place | null} */
  #dragged = null;
  /** @type {Streak | null} */
  #streak = null;
  /** The taps in a row on a pile that a double tap must play only once. */
  #deliberateTaps = 0;
  #chooser = new Chooser();
  #pointers;
  #scene;
  #board;

  /**
   * @param {Scene} scene
   * @param {HandNeeds} board
   */
  constructor(scene, board) {
    this.#scene = scene;
    this.#board = board;
    board.element.append(this.#chooser.element);
    this.#pointers = new Pointers(board.element, (point, press) => this.#grip(point, press));
    board.element.addEventListener("keydown", (event) => this.#onKey(event));
    board.element.addEventListener("click", (event) => {
      if (!this.#pointers.haveMade(event)) this.#activate(event, false);
    });
  }

  /**
   * Returns the card that is looking for a destination, and whether it lies in its place meanwhile.
   */
  get held() {
    const place = this.#dragged ?? this.#waiting;
    return place && { place, isWaiting: !this.#dragged };
  }

  /** Returns the chooser's card as it lies now. It may have been picked before its drops were known. */
  get #waiting() {
    const { place } = this.#chooser;
    return place && (this.#scene.pile(place.pile)?.places[place.depth] ?? place);
  }

  putDown() {
    this.#pointers.cancel();
    this.#chooser.close();
  }

  /**
   * Closes the chooser after cards have moved, and cancels each press whose card is no longer where
   * it was.
   */
  followCards() {
    this.#chooser.close();
    this.#pointers.cancel((grip) => grip.isStale());
  }

  /**
   * Returns the pile and card at a point. It skips a card that has been played but has not yet set
   * off.
   * @type {(point: Point) => {pile?: PlacedPile, place?: Place}}
   */
  #cardAt({ x, y }) {
    const { pile, place } = this.#scene.at(x, y) ?? {};
    if (!place || !isLeaving(place.card)) return { pile, place };
    return { pile, place: pile?.places.findLast(({ card }) => !isLeaving(card)) };
  }

  /** @type {(point: Point, press: Press) => Grip | undefined} */
  #grip(point, press) {
    const [scene, { count, isEcho }] = [this.#scene, press];
    if (scene.isCelebrating) {
      if (count === 1 && !isEcho) scene.endCelebration();
      return undefined;
    }
    const waiting = this.#waiting;
    const { pile, place } = this.#cardAt(point);
    const name = pile?.slot.info.name;
    const chosen = waiting && this.#targetAt(waiting, point, pile);
    if (name !== scene.spread) this.#board.spread(null);
    if (!chosen) this.#closeChooser();

    if (!pile?.slot.info.deliberate) this.#deliberateTaps = 0;

    const ids = pile && place && mayLift(pile, place) && !this.isLocked ? scene.runOf(place) : [];
    /** @param {Point} by */
    const hold = (by) => {
      scene.motion.hold(ids, by, performance.now());
      scene.wake();
    };
    const release = () => {
      if (this.#dragged === place) this.#dragged = null;
      scene.motion.release(ids, performance.now());
      scene.wake();
    };
    let hasLingered = false;
    if (!chosen) hold({ x: 0, y: 0 });
    return {
      release,
      isStale: () =>
        ids.length > 0 && scene.pile(name)?.places[place?.depth ?? 0]?.card.id !== ids[0],
      drag: (by) => {
        if (!place || !ids.length) return;
        if (Math.hypot(by.x, by.y) > 4) {
          this.#dragged = place;
          this.#chooser.close();
        }
        hold(by);
      },
      drop: (by) => {
        // A hurried thumb slides on the stock, which can only have been meant as a tap.
        const isOnPile = pile && contains(pile.box, point.x + by.x, point.y + by.y);
        if (isOnPile && this.#isForPile(pile, false)) this.#tapStock(pile, press);
        else if (place && ids.length) this.#drop(place, by);
      },
      tap: () => {
        if (isEcho || this.#continueStreak(count, pile, place)) return;
        const isAgain = Boolean(waiting) && waiting?.card.id === place?.card.id;
        if (waiting && chosen) this.#playTo(waiting, chosen);
        else if (pile && this.#isForPile(pile, isAgain)) this.#tapStock(pile, press);
        else if (isAgain && place?.card.pairs) return;
        else if (pile?.facts.wants && place && !this.#litMove(pile, place)) this.#look(place);
        // A second tap on a card that is waiting sends it to its best place.
        else if (pile) this.#tap(pile, place, this.asksWhere && !isAgain);
      },
      linger: (isRightClick) => {
        if (chosen || pile?.slot.info.tap || pile?.slot.info.role === "slot") return false;
        hasLingered = true;
        release();
        if (pile?.facts.wants && !isRightClick) return true;
        if (!isRightClick || !destinationsOf(place)) this.#board.spread(name);
        // Spreading has moved it.
        const now = place && scene.pile(name)?.places[place.depth];
        if (now && destinationsOf(now)) this.#choose(now);
        return true;
      },
      rest: () => {
        release();
        if (!hasLingered) return;
        hasLingered = false;
        this.#closeChooser();
        this.#board.spread(null);
      },
    };
  }

  /**
   * Returns the destination that a press picks for a waiting card. A lit one counts even under a
   * spread pile. While the table is ahead of the engine, any free card may be a partner.
   * @type {(waiting: Place, point: Point, pile: PlacedPile | undefined) => string | undefined}
   */
  #targetAt(waiting, { x, y }, pile) {
    const lit = targetsOf(this.#scene, waiting).find(({ box }) => contains(box, x, y));
    if (lit || !pile || pile.facts.name === waiting.pile) return lit?.pile.facts.name;
    const mayPair = waiting.card.pairs && pile.places.at(-1)?.card.pairs && !pile.covers;
    const { name } = pile.facts;
    return waiting.card.drops?.[name] || (mayPair && isUnsure(pile.facts)) ? name : undefined;
  }

  /**
   * Returns whether a tap on a pile makes the pile's own move. An open stock's card comes first if it
   * can be played, unless it has been picked already or a hint says to draw.
   * @type {(pile: PlacedPile, isPicked: boolean) => boolean}
   */
  #isForPile({ slot: { info }, places }, isPicked) {
    const isHinted = this.#board.hint()?.move === info.tap;
    return Boolean(info.tap) && (isPicked || isHinted || !destinationsOf(places.at(-1)));
  }

  /**
   * Handles a further tap of a quick series, and returns whether it was one. Such a tap is for the
   * pile that the first one played from, even once that has shrunk from under the finger, and never
   * for the card that has just moved.
   * @type {(count: number, pile: PlacedPile | undefined, place: Place | undefined) => boolean}
   */
  #continueStreak(count, under, place) {
    const [streak, pile] = [count > 1 ? this.#streak : null, under?.facts.name];
    if (streak && this.#scene.pile(streak.pile)?.slot.info.role === "slot") {
      // A slot has no next card, and a double tap must not fall through to the one beneath it.
      this.#streak = null;
      return !under || place?.card.id === streak.card || isBeneath(under, streak.pile);
    }
    const isElsewhere =
      streak?.pile && pile && pile !== streak.pile && place?.card.id !== streak.card;
    this.#streak = isElsewhere ? null : streak;
    if (!streak || isElsewhere) return false;
    const times = ++streak.taps === 2 && streak.isLook ? 1 : timesMeant(streak.taps);
    for (let n = 0; streak.pile && n < times; n++) this.#play({ pile: streak.pile });
    return true;
  }

  /** @type {(place: Place, by: Point) => void} */
  #drop(place, by) {
    const { geometry } = this.#scene;
    // A pile that is spread must not take the drops of the neighbours that it covers.
    const piles = this.#scene.piles.map((pile) =>
      pile.slot.fan === "down" ? placePile(geometry, pile.facts, false) : pile,
    );
    const { cardWidth: width, cardHeight: height } = geometry;
    const card = { x: place.x + by.x, y: place.y + by.y, width, height };
    const targets = pilesMeant(geometry, piles, card, place.pile);
    if (targets) this.#play({ pile: place.pile, card: place.card.id, targets });
  }

  /** @type {(pile: PlacedPile, press: Press) => void} */
  #tapStock({ slot: { info } }, { clumsy, isHeld }) {
    if (!info.deliberate) return this.#play({ pile: info.name });
    if (clumsy.isEcho || isHeld) return;
    this.#deliberateTaps = clumsy.beat.count > 1 ? this.#deliberateTaps + 1 : 1;
    for (let n = timesMeant(this.#deliberateTaps); n > 0; n--) this.#play({ pile: info.name });
  }

  /**
   * Asks what a pile needs. One tap on such a pile does only that, even if its card could move.
   * @param {Place} place
   */
  #look({ pile, card }) {
    if (card.tap) this.#streak = { card: card.id, pile, taps: 1, isLook: true };
    this.#play({ pile, card: card.id, isLook: true });
  }

  /** @type {(pile: PlacedPile, place: Place | undefined) => {from: Place, to: string} | undefined} */
  #litMove(pile, place) {
    const { card: id, target: to } = this.#board.hint() ?? {};
    const from = this.#scene.places.find(({ card }) => card.id === id);
    return from && to && isLit(from, to, pile, place) ? { from, to } : undefined;
  }

  /** @type {(pile: PlacedPile, place: Place | undefined, mayAsk: boolean) => void} */
  #tap(pile, place, mayAsk) {
    const [{ name }, lit] = [pile.slot.info, this.#litMove(pile, place)];
    const mayPair = destinationsOf(place) || (isUnsure(pile.facts) && !pile.covers);
    if (place?.card.pairs && mayPair) {
      this.#choose(place);
    } else if (lit) {
      this.#playTo(lit.from, lit.to);
      if (this.#streak && name === lit.from.pile) this.#streak.pile = name;
    } else if (place && mayAsk && this.#hasChoice(place)) {
      this.#choose(place);
    } else if (place) {
      const mayMove = place.card.tap || isUnsure(pile.facts);
      if (mayMove) this.#streak = { card: place.card.id, pile: name, taps: 1 };
      this.#play({ pile: name, card: place.card.id });
    }
  }

  /**
   * Returns whether the card has a destination besides the one, if any, that a tap sends it to.
   * @param {Place} place
   */
  #hasChoice(place) {
    return destinationsOf(place) > (place.card.tap ? 1 : 0);
  }

  /** @type {(place: Place, target: string) => void} */
  #playTo({ pile, card }, target) {
    this.#closeChooser();
    this.#streak = { card: card.id, pile: null, taps: 1 };
    this.#play({ pile, card: card.id, targets: [target] });
  }

  /** @param {Gesture} gesture */
  #play(gesture) {
    if (!this.isLocked) this.#board.play(gesture);
  }

  /** @param {Place} place */
  #choose(place) {
    if (this.isLocked) return;
    this.#chooser.open(place, targetsOf(this.#scene, place));
    this.#scene.wake();
  }

  #closeChooser() {
    this.#chooser.close();
    this.#scene.wake();
  }

  /** @type {(event: Event, wantsChoice: boolean) => void} */
  #activate(event, wantsChoice) {
    const { target } = event;
    if (!(target instanceof HTMLElement)) return;
    const [waiting, { pile: name = "", id, target: chosen }] = [this.#waiting, target.dataset];
    // A screen reader may go to the partner itself, and not to the button over it.
    const partner = waiting?.card.pairs && waiting.card.drops?.[name] && name;
    if (waiting && (chosen || partner)) return this.#playTo(waiting, chosen || name);
    this.#closeChooser();
    const pile = this.#scene.pile(name);
    if (!pile) return;
    const place = pile.places.find(({ card }) => String(card.id) === id);
    const lit = place?.card.pairs && this.#litMove(pile, place);
    if (place && wantsChoice && this.#hasChoice(place)) this.#choose(place);
    else if (this.#isForPile(pile, waiting?.pile === name)) this.#tapStock(pile, pressOf(event));
    // By key, a hint is played with one press in every game.
    else if (lit) this.#playTo(lit.from, lit.to);
    else this.#tap(pile, place, this.asksWhere);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (key === "Enter" || key === " ") {
      // The focus follows a card, so a second Enter would only move it on.
      const isAgain = target.dataset.card && pressOf(event).count > 1;
      if (!isAgain) this.#activate(event, event.shiftKey);
    } else if (isArrow(key)) {
      neighbour(key, target, this.#board.stops())?.focus({ preventScroll: true });
    } else {
      return;
    }
    event.preventDefault();
  }
}
