// Turns one pointer's events into presses, drags, taps and long presses.

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Grip what the table does with one press
 * @property {(by: Point) => void} drag
 * @property {(by: Point) => void} drop
 * @property {() => boolean} tap returns whether it played a card, which a second tap must not
 * @property {() => boolean} linger returns whether the long press meant something
 * @property {() => void} cancel
 */

/** A finger may drift this far, and it is still a tap. */
const DRIFT = 10;
const LONG_PRESS = 600;
const DOUBLE_TAP = { ms: 380, distance: 16 };

/**
 * @param {HTMLElement} table
 * @param {(point: Point) => Grip | undefined} grip
 * @returns {{cancel: () => void, isEcho: (event: Event) => boolean}}
 */
export function followPointer(table, grip) {
  /** @type {{id: number, from: Point, grip: Grip, state: "press" | "drag" | "spent"} | null} */
  let press = null;
  let lastCardTap = { x: 0, y: 0, time: -Infinity };
  let lastSeen = -Infinity;
  let timer = 0;

  /** @param {PointerEvent} event */
  const pointOf = (event) => {
    const { left, top } = table.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @type {(event: PointerEvent, from: Point) => Point} */
  const offset = (event, from) => {
    const { x, y } = pointOf(event);
    return { x: x - from.x, y: y - from.y };
  };
  const letGo = () => {
    const ended = press;
    press = null;
    clearTimeout(timer);
    return ended;
  };
  const cancel = () => letGo()?.grip.cancel();

  table.addEventListener("pointerdown", (event) => {
    lastSeen = event.timeStamp;
    if (press?.id === event.pointerId) cancel();
    if (press || (event.button !== 0 && event.button !== 2)) return;
    const from = pointOf(event);
    const isSecondTap =
      event.timeStamp - lastCardTap.time < DOUBLE_TAP.ms &&
      Math.hypot(from.x - lastCardTap.x, from.y - lastCardTap.y) < DOUBLE_TAP.distance;
    const held = grip(from);
    if (!held) return;
    if (event.button === 2) return void (held.linger() || held.cancel());
    // The second half of a double tap may begin a drag, but must not play the card beneath.
    const tap = isSecondTap ? () => Boolean(held.cancel()) : held.tap;
    press = { id: event.pointerId, from, grip: { ...held, tap }, state: "press" };
    if (event.isTrusted) table.setPointerCapture(event.pointerId);
    timer = setTimeout(() => {
      if (press && held.linger()) press.state = "spent";
    }, LONG_PRESS);
  });

  table.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const by = offset(event, press.from);
    if (Math.hypot(by.x, by.y) > DRIFT) {
      press.state = "drag";
      clearTimeout(timer);
    }
    if (press.state !== "spent") press.grip.drag(by);
  });

  table.addEventListener("pointerup", (event) => {
    lastSeen = event.timeStamp;
    const ended = press?.id === event.pointerId && letGo();
    if (!ended) return;
    if (ended.state === "drag") ended.grip.drop(offset(event, ended.from));
    else if (ended.state === "spent") ended.grip.cancel();
    else if (ended.grip.tap()) lastCardTap = { ...ended.from, time: event.timeStamp };
  });

  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    table.addEventListener(type, (event) => {
      const isOurs = type === "pointercancel" || event.target === table;
      if (isOurs && press?.id === event.pointerId) cancel();
    });
  }
  // Or Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
  /** @param {TouchEvent} event */
  const preventFling = (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  table.addEventListener("touchmove", preventFling, { passive: false });
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", cancel);

  // A click that follows pointer events is theirs. One that does not is a screen reader's.
  return { cancel, isEcho: (event) => event.timeStamp - lastSeen < 500 && isPointed(event) };
}

/** @param {Event} event */
const isPointed = (event) => event instanceof UIEvent && event.detail > 0;
