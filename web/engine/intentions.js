// The queue of the player's gestures and requests, which the engine takes one at a time.

/** @import { Gesture } from "./gestures.js" */
/** @import { Envelope, Reply, Requests } from "./protocol.js" */

/**
 * The fields of a request that its caller gives. The link adds the rest as it is sent.
 * @template {Op} Which
 * @typedef {Omit<Requests[Which], "op" | "stored" | "seed" | keyof Envelope>} Details
 */

/** @typedef {Exclude<keyof Requests, "think">} Op any op but the worker's own `think` */
/** @typedef {{[Each in Op]: {op: Each} & Details<Each>}[Op]} Request */

/**
 * @typedef {object} Intention
 * @property {Request} [request]
 * @property {Gesture} [gesture] becomes a move when its turn comes
 * @property {(reply: Reply) => void} [done]
 * @property {boolean} [isPlay] it means something only on the table that the player saw
 * @property {boolean} [hasCrashed] the engine has died on it once
 */

/** @param {Intention | null | undefined} intention */
export const isStart = (intention) => intention?.request?.op === "start";

/**
 * Returns the move, "undo" or "redo" that a request stands for, if any.
 * @param {Request | undefined} request
 */
export function stepOf(request) {
  if (request?.op === "move") return request.move;
  return request?.op === "undo" || request?.op === "redo" ? request.op : undefined;
}

export class IntentionQueue {
  /** The intention that the engine is working on. @type {Intention | null} */
  #sent = null;
  /** @type {Intention[]} */
  #waiting = [];

  /** Returns the intention whose answer will come first. */
  get first() {
    return this.#sent ?? this.#waiting.at(0);
  }

  /** Returns whether nothing that could change the table is still to be answered. */
  get isSettled() {
    return (!this.#sent || isStart(this.#sent)) && this.#waiting.every(isStart);
  }

  /** Returns the unanswered intentions that may move a card, in order. */
  get play() {
    const unanswered = this.#sent ? [this.#sent, ...this.#waiting] : this.#waiting;
    return unanswered.filter(({ isPlay, request }) => isPlay && request?.op !== "hint");
  }

  /** @param {Intention} intention */
  add(intention) {
    if (isStart(intention)) this.#waiting.unshift(intention);
    else this.#waiting.push(intention);
  }

  /** Returns the next intention to send, or null if there is none or the engine is busy. */
  take() {
    if (this.#sent) return null;
    this.#sent = this.#waiting.shift() ?? null;
    return this.#sent;
  }

  /** Marks the engine as free, and returns the intention that it had. */
  finish() {
    const sent = this.#sent;
    this.#sent = null;
    return sent;
  }

  /**
   * Queues a `start` before all else, so that the engine reads what is stored, and then `again`.
   * @param {Intention | null} [again]
   */
  startOver(again) {
    if (again) this.#waiting.unshift(again);
    if (!isStart(this.#waiting[0])) this.#waiting.unshift({ request: { op: "start" } });
  }

  /**
   * Queues a restart after the engine has died. The intention that it had is tried once more. If
   * that has crashed it before, it is given up and returned.
   */
  recoverFromCrash() {
    const sent = this.finish();
    const isGivenUp = sent?.hasCrashed && !isStart(sent);
    this.startOver(sent && !isGivenUp ? { ...sent, hasCrashed: true } : null);
    return isGivenUp ? sent : null;
  }

  /** Drops the waiting play, for when the table is no longer the one that the player saw. */
  dropPlay() {
    this.drop(({ isPlay }) => isPlay);
  }

  /** @param {(intention: Intention) => unknown} isVoid */
  drop(isVoid) {
    for (const { done } of this.#waiting.filter(isVoid)) done?.({});
    this.#waiting = this.#waiting.filter((intention) => !isVoid(intention));
  }
}
