// What play leaves on the table for a while: a mark on the last move, and sparks round a finished suit.
import { el, fill } from "../lib/dom.js";
import { boxOf } from "./lights.js";
import { position } from "./overlay.js";

/** @import { Scene } from "./scene.js" */

/** The last move is marked only after this many milliseconds, so that quick play never sees it. */
const LOOKING_AWAY = 3000;
const SPARKS = 10;

export class Traces {
  #marks = el("div");
  element = el("div", { class: "traces", "aria-hidden": "true" }, this.#marks);
  /** @type {number[]} */
  #lastMoved = [];
  #isDue = false;
  #timer = 0;
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /** @type {(ids: number[], isAtOnce: boolean) => void} */
  markLastMove(ids, isAtOnce) {
    if (String(ids) === String(this.#lastMoved)) return;
    [this.#lastMoved, this.#isDue] = [ids, false];
    fill(this.#marks);
    clearTimeout(this.#timer);
    const mark = () => {
      this.#isDue = true;
      this.follow();
    };
    if (ids.length) this.#timer = setTimeout(mark, isAtOnce ? 0 : LOOKING_AWAY);
  }

  /** Puts the marks where the cards now lie. */
  follow() {
    if (!this.#isDue) return;
    const marks = this.#scene.piles.flatMap((pile) => {
      const first = pile.places.find(({ card }) => this.#lastMoved.includes(card.id));
      if (!first) return [];
      const mark = el("i", { class: "last-move" });
      position(mark, boxOf(pile, first));
      return mark;
    });
    fill(this.#marks, ...marks);
  }

  /** @type {(pile: string, delay: number) => void} */
  sparkle(pile, delay) {
    const { box } = this.#scene.pile(pile) ?? {};
    if (!box || !this.#scene.look.pace) return;
    const sparks = Array.from({ length: SPARKS }, (_, n) => {
      const spark = el("i");
      spark.style.rotate = `${(n + 0.5) / SPARKS}turn`;
      return spark;
    });
    const burst = el("div", { class: "burst" }, ...sparks);
    burst.onanimationend = () => burst.remove();
    position(burst, box);
    burst.style.setProperty("--delay", `${delay}ms`);
    burst.style.setProperty("--reach", `${box.height}px`);
    this.element.append(burst);
  }
}
