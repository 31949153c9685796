// A deal that the build has prepared, with the views that its likeliest moves lead to. A first
// visit plays in it while Python is on its way, and the engine then takes over where it stands.
import { foresee, isLeaving } from "./foresight.js";
import { resolve } from "./gestures.js";

/** @import { Gesture } from "./gestures.js" */
/** @import { Opening, PreparedView, View } from "./protocol.js" */

export class PreparedDeal {
  #prepared;
  #id;
  /** The places in `#prepared` that the moves have led through. */
  #path = [0];
  /** What Redo would bring back. @type {(number | Gesture)[]} */
  #undone = [];
  /** @type {string[]} */
  #steps = [];
  /** Card moves beyond what is prepared, for the engine to check. @type {Gesture[]} */
  #unchecked = [];

  /**
   * @param {PreparedView[]} prepared
   * @param {Pick<Opening, "id" | "steps" | "unchecked">} begun
   */
  constructor(prepared, { id, steps, unchecked }) {
    this.#prepared = prepared;
    this.#id = id;
    for (const step of steps) this.take(step);
    this.#unchecked = [...unchecked];
  }

  get #here() {
    return this.#prepared[this.#path[this.#path.length - 1]];
  }

  /** @returns {View} */
  get view() {
    const view = this.#unchecked.reduce(foresee, this.#here.view);
    return {
      ...view,
      game: view.game.replace(/[^.]*$/, this.#id),
      moves: view.moves + this.#unchecked.length,
      canRedo: this.#undone.length > 0,
      // The player may be waiting for a card to turn up.
      clockRuns: view.clockRuns && !this.#unchecked.length,
    };
  }

  /** What the engine has to be told. @returns {Omit<Opening, "clock" | "played">} */
  get opening() {
    const { mode, deal } = this.#here.view;
    const [steps, unchecked] = [[...this.#steps], [...this.#unchecked]];
    return { id: this.#id, mode, deal: Number(deal), steps, unchecked };
  }

  /**
   * @param {Gesture} gesture
   * @returns {boolean} false if the player would not see what it does
   */
  play(gesture) {
    const { view } = this;
    const move = resolve(view, gesture)?.move;
    if (move && this.take(move)) return true;
    const pile = view.piles.find(({ name }) => name === gesture.pile);
    const isBlind = pile?.tap || pile?.cards.some(isLeaving) || foresee(view, gesture) === view;
    if (isBlind) return false;
    this.#unchecked.push(gesture);
    this.#undone = [];
    return true;
  }

  /**
   * @param {string} step a move, "undo" or "redo"
   * @returns {boolean} false if where it leads is not known
   */
  take(step) {
    const [{ next }, again] = [this.#here, this.#undone.at(-1)];
    if (step === "undo" && this.#unchecked.length) {
      this.#undone.push(...this.#unchecked.splice(-1));
      return true;
    }
    if (step === "redo" && typeof again === "object") {
      this.#undone.pop();
      this.#unchecked.push(again);
      return true;
    }
    if (step === "undo" && this.#path.length > 1) {
      this.#undone.push(...this.#path.splice(-1));
    } else if (step === "redo" && typeof again === "number") {
      this.#undone.pop();
      this.#path.push(again);
    } else if (step in next && !this.#unchecked.length) {
      this.#path.push(next[step]);
      this.#undone = [];
    } else {
      return false;
    }
    this.#steps.push(step);
    return true;
  }
}
