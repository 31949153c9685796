// The table: shows each view on the canvas and in the elements over it, at whatever size.
import { el } from "../app/dom.js";
import { Hand } from "./hand.js";
import { lightsForCard, lightsForHint } from "./lights.js";
import { Overlay } from "./overlay.js";
import { Scene } from "./scene.js";

/** @import { Gesture } from "../app/intentions.js" */
/** @import { Look } from "../app/look.js" */
/** @import { Mode, Pile, Pointer } from "../app/types.js" */

export class Board {
  #canvas = el("canvas", { "aria-hidden": "true" });
  #overlay = new Overlay();
  element = el("div", { class: "table" }, this.#canvas, this.#overlay.element);
  /** @type {Pointer | null} */
  #hint = null;

  /**
   * @param {Mode} mode
   * @param {Look} look
   * @param {(gesture: Gesture) => void} onGesture
   */
  constructor(mode, look, onGesture) {
    this.scene = new Scene(this.#canvas, mode, look);
    this.scene.lights = () => this.#lights();
    this.hand = new Hand(this.scene, {
      element: this.element,
      play: onGesture,
      spread: (pile) => this.#spread(pile),
      stops: () => this.#overlay.stops(),
    });
    this.element.addEventListener("focusin", ({ target }) => {
      const isKeyed = target instanceof HTMLElement && target.matches("[data-pile]:focus-visible");
      if (isKeyed) queueMicrotask(() => this.#spread(target.dataset.pile));
    });
    this.#canvas.addEventListener("contextrestored", () => this.scene.repaint());
    new ResizeObserver(() => this.#onResize()).observe(this.element);
    this.#followPixelRatio();
  }

  /**
   * @param {Mode} mode
   * @param {Look} look
   * @param {Pile[]} piles
   * @param {"move" | "deal" | "appear"} how
   * @param {number[][]} [order]
   */
  show(mode, look, piles, how, order) {
    const { scene } = this;
    const isRestyled = JSON.stringify(look) !== JSON.stringify(scene.look);
    if (how !== "move" || isRestyled || mode !== scene.mode) {
      scene.endCelebration();
      Object.assign(scene, { mode, look, spread: null });
      this.#fit(piles, how === "deal");
    } else {
      const before = this.#signature();
      scene.move(piles, order);
      if (this.#signature() !== before) this.#afterChange();
      this.#overlay.update(scene.piles, scene.spread);
    }
  }

  /** @param {Pointer | null} hint */
  point(hint) {
    this.#hint = hint;
    this.scene.wake();
  }

  /** @param {Gesture} gesture one that meant no move */
  refuse({ pile, card, targets }) {
    const place = this.scene.pile(pile)?.places.find((place) => place.card.id === card);
    if (!place || targets) return;
    const ids = place.card.drops ? this.scene.runOf(place) : [place.card.id];
    this.scene.motion.shake(ids, performance.now());
    this.scene.wake();
  }

  focus() {
    this.#overlay.stops()[0]?.focus({ preventScroll: true });
  }

  /** Puts down whatever is held, chosen or spread. */
  putDown() {
    this.hand.putDown();
    this.#spread(null);
    this.scene.wake();
  }

  #signature() {
    return this.scene.piles.map(({ places }) => places.map(({ card }) => card.id)).join("/");
  }

  #afterChange() {
    this.scene.endCelebration();
    this.hand.followCards();
    this.#spread(null);
  }

  /** @param {Pile[]} [piles] */
  #fit(piles, isDealt = false) {
    this.hand.putDown();
    this.scene.fit(this.element.getBoundingClientRect(), piles);
    if (isDealt) this.scene.deal();
    this.scene.paintNow();
    this.#overlay.update(this.scene.piles, this.scene.spread);
  }

  #onResize() {
    const { width, height } = this.element.getBoundingClientRect();
    const { geometry } = this.scene;
    if (width === geometry.width && height === geometry.height) return;
    this.scene.endCelebration();
    this.#fit();
  }

  #followPixelRatio() {
    const onChange = () => {
      this.scene.repaint();
      this.#followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  }

  /** @param {string | null | undefined} name is spread only if it is squeezed */
  #spread(name) {
    const { scene } = this;
    if (name === scene.spread) return;
    const spread = name && scene.pile(name)?.isSqueezed ? name : null;
    if (spread === scene.spread) return;
    scene.spread = spread;
    scene.move();
    this.#overlay.update(scene.piles, spread);
  }

  #lights() {
    const { held } = this.hand;
    if (held) return lightsForCard(this.scene, held);
    return this.#hint ? lightsForHint(this.scene, this.#hint) : [];
  }
}
