// Play while the engine is still being downloaded. What the table shows is kept, and what it cannot
// show is refused at once, so that nothing happens later that the player has not seen.
import { data } from "built:page";
import { t } from "../lib/text.js";
import { foresee, isLeaving } from "./foresight.js";
import { stepOf } from "./intentions.js";
import { unsavedGames } from "./unsaved.js";

/** @import { Clock } from "../lib/clock.js" */
/** @import { Text } from "../lib/messages.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Intention, IntentionQueue, Request } from "./intentions.js" */
/** @import { PreparedDeal } from "./opening.js" */
/** @import { Opening, View } from "./protocol.js" */

/**
 * @typedef {object} EarlyEvents
 * @property {(remark?: Text) => void} change
 * @property {() => void} leave the player has asked for another game, so this one is cleared away
 */

/** @param {Intention} intention */
const leavesTable = ({ request }) => data.leavingRequests.includes(String(request?.op));

export class EarlyPlay {
  /** @type {PreparedDeal | undefined} */
  deal;
  /** The player is waiting for the engine, so the clock is stopped. */
  isStalled = false;
  #hasLeft = false;
  #queue;
  #clock;
  #events;

  /**
   * @param {IntentionQueue} queue
   * @param {Clock} clock
   * @param {EarlyEvents} events
   */
  constructor(queue, clock, events) {
    this.#queue = queue;
    this.#clock = clock;
    this.#events = events;
  }

  /** @returns {Opening | undefined} */
  get opening() {
    const opening = this.deal?.opening;
    const played = (opening && unsavedGames.read()[opening.id]?.played) || Date.now();
    return opening && { ...opening, clock: this.#clock.read(), played };
  }

  /** @type {(deal: PreparedDeal, clock: number) => void} */
  show(deal, clock) {
    this.deal = deal;
    this.#hasLeft = this.isStalled = false;
    this.#queue.drop(leavesTable);
    this.#clock.set(clock);
    this.#events.change();
  }

  /** Ends early play, since the engine has taken over. */
  end() {
    this.deal = undefined;
    this.isStalled = false;
  }

  /** Stores the clock, but not the moves, since another tab may be playing the same game. */
  noteClock() {
    const noted = this.deal && unsavedGames.read()[this.deal.opening.id];
    const clock = this.#clock.read();
    if (noted && clock > noted.clock) unsavedGames.set(noted.id, { ...noted, clock });
  }

  /**
   * @param {Gesture} gesture
   * @param {View} view
   * @returns {boolean} false if it is to wait in the queue
   */
  play(gesture, view) {
    if (this.deal) return this.#follow(this.deal.play(gesture));
    const after = foresee(view, gesture);
    const isUnseen = after === view || after.piles.some(({ cards }) => cards.some(isLeaving));
    if (isUnseen) return this.#follow(false);
    this.#withdrawQuestion();
    this.isStalled = true;
    return false;
  }

  /**
   * @param {Request} request
   * @param {{isPlay: boolean, view: View | null}} about
   * @returns {boolean} false if it is to wait in the queue
   */
  answer(request, { isPlay, view }) {
    const step = stepOf(request);
    if (step === "undo" && !view?.canUndo) return true;
    if (step === "redo" && !view?.canRedo) return true;
    if (step) return this.#follow(this.deal?.take(step) ?? this.#takeBack(step));
    if (request.op === "restart") {
      this.deal?.restart();
      if (this.deal) this.#clock.set(0);
      return this.#follow(Boolean(this.deal));
    }
    if (request.op === "switch" && request.mode === view?.mode && !this.#hasLeft) return true;
    if (isPlay) {
      this.#withdrawQuestion();
      this.isStalled = true;
      this.#events.change(t("startup.noted"));
    } else if (leavesTable({ request })) {
      this.#withdrawQuestion();
      this.#queue.drop(leavesTable);
      this.#hasLeft = true;
      this.#events.leave();
    }
    return false;
  }

  /**
   * Undoes the last waiting gesture, and returns whether it could. A saved game can undo no more
   * until the engine is up.
   * @param {string} step
   */
  #takeBack(step) {
    const last = this.#queue.play.at(-1);
    if (step !== "undo" || !last?.gesture) return false;
    this.#queue.drop((intention) => intention === last);
    return true;
  }

  /**
   * Drops a waiting request for a hint or a review, whose position the player has moved on from.
   */
  #withdrawQuestion() {
    this.#queue.drop(({ isPlay, request }) => isPlay && request && !stepOf(request));
  }

  /** @param {boolean} isTaken */
  #follow(isTaken) {
    const { opening } = this;
    this.isStalled = !isTaken;
    if (isTaken) this.#withdrawQuestion();
    if (isTaken && opening) unsavedGames.set(opening.id, { ...opening, played: Date.now() });
    const remark = opening?.unchecked.length ? t("startup.unchecked") : "";
    this.#events.change(isTaken ? remark : t("startup.not_yet"));
    return true;
  }
}
