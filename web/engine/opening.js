// A deal that the build has prepared, with the views that its likeliest moves lead to. A first
// visit plays in it while Python is on its way, and the engine then takes over where it stands.
import { foresee, hasChanged } from "./foresight.js";
import { resolve, whereIs } from "./gestures.js";

/** @import { Gesture } from "./gestures.js" */
/** @import { CardMove, Opening, Pile, PreparedView, View } from "./protocol.js" */

/**
 * Returns whether a pile's top card is about to turn up. Only the engine can do that, so the player
 * may be waiting.
 * @param {Pile} pile
 */
const isAboutToTurn = (pile) => hasChanged(pile) && pile.cards.length && !pile.cards.at(-1)?.face;

export class PreparedDeal {
  #prepared;
  #id;
  /** The indices in `#prepared` that the moves have led through. */
  #path = [0];
  /** The steps that Redo would bring back. @type {(number | CardMove)[]} */
  #undone = [];
  /** @type {string[]} */
  #steps = [];
  /** Card moves beyond what is prepared, for the engine to check. @type {CardMove[]} */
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
      clockRuns: view.clockRuns && !view.piles.some(isAboutToTurn),
    };
  }

  /**
   * Returns the game as the engine has to be told it.
   * @returns {Omit<Opening, "clock" | "played">}
   */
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
    const card = gesture.card ?? pile?.cards.at(-1)?.id;
    const target = whereIs(foresee(view, gesture), card);
    if (pile?.tap || card === undefined || !target || target === gesture.pile) return false;
    // A tapped card goes where it was seen to go.
    this.#unchecked.push({ pile: gesture.pile, card, targets: gesture.targets ?? [target] });
    this.#undone = [];
    return true;
  }

  restart() {
    while (this.take("undo"));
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
