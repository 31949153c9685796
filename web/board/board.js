// The table: shows each view on the canvas and in the elements over it, at whatever size.
import { pilesAfter } from "../engine/gestures.js";
import { el } from "../lib/dom.js";
import { Arrows } from "./arrows.js";
import { Hand } from "./hand.js";
import { lightsForCard, lightsForHint, lightsForPile, lightsForPlayable } from "./lights.js";
import { Overlay } from "./overlay.js";
import { Scene } from "./scene.js";
import { Traces } from "./traces.js";

/** @import { Gesture } from "../engine/gestures.js" */
/** @import { Look } from "../lib/look.js" */
/** @import { Mode, Pile, Pointer } from "../engine/protocol.js" */

/** @typedef {"move" | "deal" | "appear"} Arrival how the cards come to their places */

export class Board {
  #canvas = el("canvas", { "aria-hidden": "true" });
  #overlay = new Overlay();
  #arrows = new Arrows();
  element = el(
    "div",
    { class: "table", "data-surface": true },
    this.#canvas,
    this.#arrows.element,
    this.#overlay.element,
  );
  /** @type {Pointer | null} */
  #hint = null;
  /**
   * The pile last pressed or focused. The cards that it needs are lit.
   * @type {string | undefined}
   */
  #asked;
  /** @type {Pile[]} */
  #piles = [];
  /** @type {string | null} */
  #previewed = null;
  /** A review has some of the table's room. The layout is then still chosen for all of it. */
  isCramped = false;
  /** The table's size when it last had all its room, and the window's then. */
  #roomy = { size: { width: 0, height: 0 }, window: "" };

  /**
   * @param {Mode} mode
   * @param {Look} look
   * @param {(gesture: Gesture) => void} onGesture
   */
  constructor(mode, look, onGesture) {
    this.scene = new Scene(this.#canvas, mode, look);
    this.traces = new Traces(this.scene);
    this.#canvas.after(this.traces.element);
    this.scene.lights = () => this.#lights();
    this.hand = new Hand(this.scene, {
      element: this.element,
      play: onGesture,
      spread: (pile) => this.#spread(pile),
      stops: () => this.#overlay.stops(),
      hint: () => this.#hint,
    });
    this.element.addEventListener("focusin", ({ target }) => {
      const isKeyed = target instanceof HTMLElement && target.matches("[data-pile]:focus-visible");
      if (!isKeyed) return;
      this.#askOf(target);
      queueMicrotask(() => this.#spread(target.dataset.pile));
    });
    this.element.addEventListener("pointerdown", ({ target }) => this.#askOf(target));
    this.#canvas.addEventListener("contextrestored", () => this.scene.repaint());
    new ResizeObserver(() => this.#onResize()).observe(this.element);
    this.#followPixelRatio();
  }

  /**
   * @param {Mode} mode
   * @param {Look} look
   * @param {Pile[]} piles
   * @param {Arrival} arrival
   * @param {number[][]} [order]
   */
  show(mode, look, piles, arrival, order) {
    const { scene } = this;
    this.#piles = piles;
    const cards = this.#previewed ? pilesAfter(piles, this.#previewed) : piles;
    const isRestyled = JSON.stringify(look) !== JSON.stringify(scene.look);
    if (arrival !== "move" || isRestyled || mode !== scene.mode) {
      scene.endCelebration();
      Object.assign(scene, { mode, look, spread: null });
      this.#fit({ cards, isDealt: arrival === "deal" });
    } else {
      if (scene.move(cards, order)) this.#afterChange();
      this.#followScene();
    }
  }

  /** @param {import("./arrows.js").Drawing} drawing */
  draw(drawing) {
    this.#arrows.drawing = drawing;
    this.#arrows.update(this.scene);
  }

  /** @param {Pointer | null} hint */
  point(hint) {
    if (hint?.move === this.#hint?.move) return;
    if (hint) this.#asked = undefined;
    this.#hint = hint;
    this.scene.wake();
  }

  /**
   * Shows the cards as a move would leave them, until it is called with null.
   * @param {string | null} move
   */
  preview(move) {
    this.#previewed = move;
    this.show(this.scene.mode, this.scene.look, this.#piles, "move");
  }

  /**
   * Shakes the card of a gesture that meant no move.
   * @param {Gesture} gesture
   */
  refuse(gesture) {
    const place = this.placeOf(gesture);
    // A pile that lights the cards that it needs does not shake as well.
    if (!place || gesture.targets || this.scene.pile(gesture.pile)?.facts.wants) return;
    const ids = place.card.drops ? this.scene.runOf(place) : [place.card.id];
    this.scene.motion.shake(ids, performance.now());
    this.scene.wake();
  }

  /** @param {Gesture} gesture */
  placeOf({ pile, card }) {
    const places = this.scene.pile(pile)?.places ?? [];
    return card === undefined ? places.at(-1) : places.find((place) => place.card.id === card);
  }

  /** Celebrates a win, unless animations are off, and resolves when it is over. */
  async celebrate() {
    if (this.scene.look.pace) await this.scene.celebrate();
  }

  /**
   * Returns the milliseconds until a card has landed.
   * @param {number | undefined} id
   */
  untilLanding(id) {
    return Math.max(0, this.scene.motion.landingOf(id ?? -1) - performance.now());
  }

  /** Moves the focus to what a hint has lit, or else to the first pile. */
  focus() {
    const stops = this.#overlay.stops();
    const pile = this.scene.mode.piles.find(({ tap }) => tap === this.#hint?.move)?.name;
    const lit = stops.find(({ dataset }) =>
      pile ? dataset.pile === pile : dataset.id === String(this.#hint?.card),
    );
    (lit ?? stops[0])?.focus({ preventScroll: true });
  }

  /** Puts down whatever is held, chosen or spread. */
  putDown() {
    this.hand.putDown();
    this.#asked = undefined;
    this.#spread(null);
    this.scene.wake();
  }

  #followScene() {
    this.#overlay.update(this.scene.piles, this.scene.spread);
    this.#arrows.update(this.scene);
    this.traces.follow();
  }

  #afterChange() {
    this.scene.endCelebration();
    this.hand.followCards();
    this.#asked = undefined;
    this.#spread(null);
  }

  /** @param {{cards?: Pile[], isDealt?: boolean, glides?: boolean}} options */
  #fit({ cards, isDealt, glides }) {
    this.hand.putDown();
    this.#asked = undefined;
    const [size, window] = [this.element.getBoundingClientRect(), `${innerWidth} ${innerHeight}`];
    if (!this.isCramped) this.#roomy = { size, window };
    this.scene.usualSize = this.#roomy.window === window ? this.#roomy.size : undefined;
    this.scene.fit(size, { cards, glides });
    if (isDealt) this.scene.deal();
    this.scene.paintNow();
    this.#followScene();
  }

  #onResize() {
    const { width, height } = this.element.getBoundingClientRect();
    const { geometry } = this.scene;
    if (width === geometry.width && height === geometry.height) return;
    this.scene.endCelebration();
    // A notice has come or gone beside the table, perhaps while a card is still in flight.
    this.#fit({ glides: width === geometry.width });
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

  /**
   * Spreads the named pile if it is squeezed, and closes any other.
   * @param {string | null | undefined} name
   */
  #spread(name) {
    const { scene } = this;
    if (name === scene.spread) return;
    const spread = name && scene.pile(name)?.isSqueezed ? name : null;
    if (spread === scene.spread) return;
    scene.spreadOut(spread);
    this.#followScene();
  }

  /** @param {EventTarget | null} target */
  #askOf(target) {
    const before = this.#asked;
    this.#asked = target instanceof HTMLElement ? target.dataset.pile : undefined;
    if (this.#asked !== before) this.scene.wake();
  }

  #lights() {
    const { held } = this.hand;
    if (held) return lightsForCard(this.scene, held);
    const wanted = lightsForPile(this.scene, this.#asked);
    if (this.#hint) return [...wanted, ...lightsForHint(this.scene, this.#hint)];
    if (wanted.length) return wanted;
    return this.scene.look.glows ? lightsForPlayable(this.scene) : [];
  }
}
