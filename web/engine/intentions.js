// What the player meant, in order, kept until the engine can be asked. It takes one at a time.

/** @import { Gesture } from "./gestures.js" */
/** @import { Envelope, Reply, Requests } from "./protocol.js" */

/**
 * What a caller says of a request. The link adds the rest as it is sent.
 * @template {Op} Which
 * @typedef {Omit<Requests[Which], "op" | "stored" | "seed" | keyof Envelope>} Details
 */

/** @typedef {Exclude<keyof Requests, "think">} Op the worker alone asks for thinking */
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
 * The move, "undo" or "redo" that a request stands for, if any.
 * @param {Request | undefined} request
 */
export function stepOf(request) {
  if (request?.op === "move") return request.move;
  return request?.op === "undo" || request?.op === "redo" ? request.op : undefined;
}

export class IntentionQueue {
  /** The one that is with the engine. @type {Intention | null} */
  #sent = null;
  /** @type {Intention[]} */
  #waiting = [];

  /** The one whose answer will come first. */
  get first() {
    return this.#sent ?? this.#waiting.at(0);
  }

  /** Whether nothing that could change the table is still to be answered. */
  get isSettled() {
    return (!this.#sent || isStart(this.#sent)) && this.#waiting.every(isStart);
  }

  /** All that is unanswered and may move a card, in order. */
  get play() {
    const unanswered = this.#sent ? [this.#sent, ...this.#waiting] : this.#waiting;
    return unanswered.filter(({ isPlay, request }) => isPlay && request?.op !== "hint");
  }

  /** @param {Intention} intention */
  add(intention) {
    if (isStart(intention)) this.#waiting.unshift(intention);
    else this.#waiting.push(intention);
  }

  /** The next one to send, unless one is with the engine. */
  take() {
    if (this.#sent) return null;
    this.#sent = this.#waiting.shift() ?? null;
    return this.#sent;
  }

  /** The engine is free again. Returns the one that it had. */
  finish() {
    const sent = this.#sent;
    this.#sent = null;
    return sent;
  }

  /**
   * Has the engine read what is stored before anything else, and then try `again`.
   * @param {Intention | null} [again]
   */
  startOver(again) {
    if (again) this.#waiting.unshift(again);
    if (!isStart(this.#waiting[0])) this.#waiting.unshift({ request: { op: "start" } });
  }

  /** The engine has died. What it had is tried once more, or else given up and returned. */
  survive() {
    const sent = this.finish();
    const isGivenUp = sent?.hasCrashed && !isStart(sent);
    this.startOver(sent && !isGivenUp ? { ...sent, hasCrashed: true } : null);
    return isGivenUp ? sent : null;
  }

  /** The table is not the one that the player saw, so what they did to it no longer applies. */
  dropPlay() {
    this.drop(({ isPlay }) => isPlay);
  }

  /** @param {(intention: Intention) => unknown} isVoid */
  drop(isVoid) {
    for (const { done } of this.#waiting.filter(isVoid)) done?.({});
    this.#waiting = this.#waiting.filter((intention) => !isVoid(intention));
  }
}
