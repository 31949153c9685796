// Lets a player who asks for a hint by key play it with Enter, even before it has come.

/** @import { Ask } from "../engine/link.js" */
/** @import { Shown } from "./state.js" */

export class KeyedHint {
  /** The presses that are not yet dealt with. The first is a hint that is on its way. @type {("ask" | "play")[]} */
  #keys = [];
  #onView = () => {};
  #shown;
  #needs;

  /**
   * @param {Shown} shown
   * @param {{ask: Ask, focusTable: () => void}} needs
   */
  constructor(shown, needs) {
    this.#shown = shown;
    this.#needs = needs;
  }

  ask() {
    if (this.#keys.push("ask") === 1) this.#work(this.#keys);
  }

  /** @returns {boolean} whether a hint is on its way, which is then played when it comes */
  playWhenItComes() {
    if (this.#keys.at(-1) === "ask") this.#keys.push("play");
    return this.#keys.length > 0;
  }

  /** Forgets the waiting presses, since the player has turned to something else. */
  forget() {
    this.#keys = [];
  }

  show() {
    this.#onView();
  }

  /** @param {("ask" | "play")[]} keys */
  async #work(keys) {
    for (; keys.length && keys === this.#keys; keys.shift()) {
      if (keys[0] === "ask") await this.#arrival();
      if (!this.#shown.view?.hint || keys !== this.#keys) continue;
      const tool = document.querySelector(".hinted");
      if (tool instanceof HTMLElement) tool.focus();
      else this.#needs.focusTable();
      const lit = document.activeElement;
      if (keys[0] === "play" && lit instanceof HTMLElement) lit.click();
    }
  }

  async #arrival() {
    await this.#needs.ask("hint");
    while (this.#shown.view?.thinking) {
      await new Promise((next) => {
        this.#onView = () => next(undefined);
      });
    }
  }
}
