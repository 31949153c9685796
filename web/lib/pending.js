// What the player has typed or done, kept by the page until the engine has it.
import { PATH } from "./storage.js";

/**
 * Values by name, shared by all tabs. Where they cannot be stored they last for this visit.
 * @template Value
 */
export class PendingValues {
  #key;
  #isSound;
  /** @type {Record<string, unknown> | undefined} */
  #unstored;

  /**
   * @param {string} name
   * @param {(value: any, name: string) => unknown} isSound tests a value; a damaged one is skipped
   */
  constructor(name, isSound) {
    this.#key = `solitaire:noted:${PATH}:${name}`;
    this.#isSound = isSound;
  }

  /** @returns {Record<string, Value>} */
  read() {
    try {
      const entries = Object.entries(this.#unstored ?? JSON.parse(localStorage[this.#key]));
      return Object.fromEntries(entries.filter(([name, value]) => this.#isSound(value, name)));
    } catch {
      return {};
    }
  }

  /** @type {(name: string, value: Value | undefined) => void} */
  set(name, value) {
    const values = { ...this.read(), [name]: value };
    const text = JSON.stringify(values);
    try {
      if (text === "{}") localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      this.#unstored = undefined;
    } catch {
      this.#unstored = values;
    }
  }

  /**
   * Forgets a value that has been dealt with, unless another has taken its place meanwhile.
   * @type {(name: string, value: Value) => void}
   */
  removeIfUnchanged(name, value) {
    if (JSON.stringify(this.read()[name]) === JSON.stringify(value)) this.set(name, undefined);
  }
}
