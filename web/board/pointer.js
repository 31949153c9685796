// Turns pointer events into presses, drags, taps and long presses, for each finger by itself.
import { CLICK_DELAY, LONG_PRESS, pressOf } from "../lib/presses.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Grip what the table does with one press
 * @property {(by: Point) => void} drag
 * @property {(by: Point) => void} drop
 * @property {() => void} tap
 * @property {(isRightClick: boolean) => boolean} linger returns whether the press is spent by that
 * @property {() => void} rest the finger has turned out to be lying there while another plays
 * @property {() => void} release comes before `drop` and `tap`, and in their place if it is cancelled
 * @property {() => boolean} isStale whether its card has gone from under it
 *
 * @typedef {object} Finger
 * @property {Point} from
 * @property {Grip} grip
 * @property {"pressing" | "dragging" | "spent"} state
 * @property {boolean} isLong
 * @property {boolean} hasOtherFinger
 * @property {number} timer
 */

/** A finger may drift this far, and it is still a tap. */
const DRIFT = 10;

export class Pointers {
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  #lastSeen = -Infinity;
  #surface;
  #grip;

  /**
   * @param {HTMLElement} surface
   * @param {(point: Point, press: ReturnType<typeof pressOf>) => Grip | undefined} grip
   */
  constructor(surface, grip) {
    this.#surface = surface;
    this.#grip = grip;
    surface.addEventListener("pointerdown", (event) => this.#onDown(event));
    surface.addEventListener("pointermove", (event) => this.#onMove(event));
    surface.addEventListener("pointerup", (event) => this.#onUp(event));
    surface.addEventListener("pointercancel", (event) => this.#letGo(event.pointerId));
    surface.addEventListener("lostpointercapture", (event) => {
      if (event.target === surface) this.#letGo(event.pointerId);
    });
    surface.addEventListener("touchmove", (event) => this.#keepTouch(event), { passive: false });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    // A finger that lands on a button counts as another finger too.
    addEventListener("pointerdown", () => this.#noteOtherFinger(), { capture: true });
    addEventListener("blur", () => this.cancel());
    visualViewport?.addEventListener("resize", () => {
      surface.classList.toggle("zoomed", Number(visualViewport?.scale) > 1.05);
    });
  }

  /** @param {(grip: Grip) => boolean} which */
  cancel(which = () => true) {
    for (const [id, { grip }] of this.#fingers) if (which(grip)) this.#letGo(id);
  }

  /**
   * Returns whether a click comes from the pointer events just seen. Any other is a screen
   * reader's.
   * @param {MouseEvent} click
   */
  haveMade(click) {
    return click.detail > 0 && click.timeStamp - this.#lastSeen < CLICK_DELAY;
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    this.#lastSeen = event.timeStamp;
    this.#letGo(event.pointerId);
    if (event.button !== 0 && event.button !== 2) return;
    const from = this.#pointOf(event);
    const grip = this.#grip(from, pressOf(event));
    if (!grip) return;
    if (event.button === 2) {
      grip.linger(true);
      return grip.release();
    }
    const timer = setTimeout(() => this.#linger(finger), LONG_PRESS);
    /** @type {Finger} */
    const finger = { from, grip, timer, state: "pressing", isLong: false, hasOtherFinger: false };
    this.#fingers.set(event.pointerId, finger);
    if (event.isTrusted) this.#surface.setPointerCapture(event.pointerId);
  }

  /** @param {Finger} finger */
  #linger(finger) {
    finger.isLong = true;
    if (finger.hasOtherFinger) this.#rest(finger);
    else if (finger.grip.linger(false)) finger.state = "spent";
  }

  #noteOtherFinger() {
    for (const finger of this.#fingers.values()) {
      finger.hasOtherFinger = true;
      if (finger.isLong && finger.state !== "dragging") this.#rest(finger);
    }
  }

  /** @param {Finger} finger */
  #rest(finger) {
    finger.state = "spent";
    finger.grip.rest();
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    const by = this.#pointOf(event, finger.from);
    if (Math.hypot(by.x, by.y) > DRIFT) {
      finger.state = "dragging";
      clearTimeout(finger.timer);
    }
    if (finger.state !== "spent") finger.grip.drag(by);
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    this.#lastSeen = event.timeStamp;
    const finger = this.#letGo(event.pointerId);
    if (finger?.state === "pressing") finger.grip.tap();
    if (finger?.state !== "dragging") return;
    // A finger that has stayed down through another's whole drag was not tapping.
    for (const other of this.#fingers.values()) {
      if (other.hasOtherFinger && other.state === "pressing") this.#rest(other);
    }
    finger.grip.drop(this.#pointOf(event, finger.from));
  }

  /** @param {number} id */
  #letGo(id) {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    clearTimeout(finger?.timer);
    finger?.grip.release();
    return finger;
  }

  /**
   * Keeps a touch from the browser, but for a pinch while no finger is on a pile or the page is
   * zoomed already. Otherwise Chromium takes a quick drag for a fling, and swallows the next tap as
   * the one that stops it.
   * @param {TouchEvent} event
   */
  #keepTouch(event) {
    const isOnPile = [...event.touches].some(
      ({ target }) => target instanceof Element && target.matches("[data-pile], [data-target]"),
    );
    const mayZoom = event.touches.length > 1 && (!isOnPile || this.#surface.matches(".zoomed"));
    if (!mayZoom && event.cancelable) event.preventDefault();
  }

  /** @type {(event: PointerEvent, origin?: Point) => Point} */
  #pointOf(event, origin = { x: 0, y: 0 }) {
    const { left, top } = this.#surface.getBoundingClientRect();
    return { x: event.clientX - left - origin.x, y: event.clientY - top - origin.y };
  }
}
