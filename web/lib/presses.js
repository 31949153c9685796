// Sees every press, by finger, mouse, Enter or Space, before anything on the page does.
// An echo is the second half of a double press whose first half changed what is there. It is
// stopped here, so that no dialog, notice or button has to think about it.
import { CLUMSY, FIRST, NEAT, nextBeat, timesMeant } from "./rhythm.js";

/** @import { Beat, Tolerance } from "./rhythm.js" */

/**
 * @typedef {{beat: Beat, isEcho: boolean}} Reading what a press is, within one tolerance
 *
 * @typedef {object} Press
 * @property {Element | null} subject the control that it is on
 * @property {Reading} neat
 * @property {Reading} clumsy
 * @property {number} time when it began, and later when it ended
 *
 * @typedef {Press & {x: number, y: number, hasOtherFinger: boolean}} PointerPress
 * @typedef {Press & {key: string, isHeld: boolean, isLeft?: boolean}} KeyPress
 */

/** A press that lasts this long is a hold, or a thumb at rest. */
export const LONG_PRESS = 600;
/** A click later than this after a press is a screen reader's. */
export const CLICK_DELAY = 500;
/**
 * The selector of an element that takes pointer events itself. It is told of an echo, which may yet
 * be a drag.
 */
const SURFACE = "[data-surface]";
/** @type {Reading} */
const ALONE = { beat: FIRST, isEcho: false };
/** @type {Reading} */
const ECHO = { beat: FIRST, isEcho: true };

/** @type {WeakMap<Event, PointerPress | KeyPress>} */
const presses = new WeakMap();
/** @type {Map<number, PointerPress>} */
const fingers = new Map();
/** @type {PointerPress | null} */
let lastTap = null;
/** @type {KeyPress | null} */
let lastKey = null;
/** The press that the next mousedown and click will belong to. @type {PointerPress | KeyPress | null} */
let latest = null;

/**
 * Returns what is known of the press behind a pointerdown, a keydown or a click.
 * @param {Event} event
 */
export function pressOf(event) {
  const { neat = ALONE, clumsy = ALONE, ...press } = presses.get(event) ?? {};
  const isHeld = "isHeld" in press && Boolean(press.isHeld);
  return { count: neat.beat.count, isEcho: neat.isEcho, isHeld, clumsy };
}

/**
 * Returns a click handler for a control that spends, skips or ends something. Even a clumsy double
 * tap acts only once, and not at all if its first half was elsewhere.
 * @type {(act: () => unknown) => (click: Event) => void}
 */
export const deliberately = (act) => (click) => {
  const { isHeld, clumsy } = pressOf(click);
  if (isHeld || clumsy.isEcho) return;
  for (let times = timesMeant(clumsy.beat.count); times > 0; times--) act();
};

/** Returns where a second tap would come down, unless the player is using keys. */
export const lastTapped = () => lastTap && { x: lastTap.x, y: lastTap.y };

/** @param {{x: number, y: number}} point */
function subjectAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  const whole = element?.closest(`${SURFACE}, label`);
  return whole ?? element?.closest("button, a, input, select, summary, dialog") ?? null;
}

/** @param {PointerPress} press */
const hasChangedUnder = (press) => subjectAt(press) !== press.subject;

/** @type {(press: PointerPress, event: PointerEvent, tolerance: Tolerance) => boolean} */
const isAt = ({ x, y }, event, { reach }) =>
  Math.hypot(event.clientX - x, event.clientY - y) < reach;

/**
 * Returns how to read a press that comes `gap` milliseconds after another, which may be its first
 * half.
 * @param {Reading} last
 * @param {Tolerance} tolerance
 * @param {{gap: number, isSame: boolean, hasChanged: boolean}} since whether it is on the same
 *   control, and whether the other press changed what is there
 * @returns {Reading}
 */
function readAfter(last, tolerance, { gap, isSame, hasChanged }) {
  if (isSame && !last.isEcho) return { ...ALONE, beat: nextBeat(last.beat, gap, tolerance) };
  return gap < tolerance.gap && (isSame || hasChanged) ? ECHO : ALONE;
}

/** @type {(read: (tolerance: Tolerance, name: "neat" | "clumsy") => Reading) => Pick<Press, "neat" | "clumsy">} */
const readings = (read) => ({ neat: read(NEAT, "neat"), clumsy: read(CLUMSY, "clumsy") });

/** @param {Event} event */
function stop(event) {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  // A finger whose end was never reported must not count as being down for ever.
  if (event.isPrimary) fingers.clear();
  for (const other of fingers.values()) other.hasOtherFinger = true;
  const subject = subjectAt({ x, y });
  const read = readings((tolerance, name) => {
    if (!lastTap || event.button || !isAt(lastTap, event, tolerance)) return ALONE;
    const [gap, isSame] = [time - lastTap.time, subject === lastTap.subject];
    const hasChanged = !isSame && hasChangedUnder(lastTap);
    return readAfter(lastTap[name], tolerance, { gap, isSame, hasChanged });
  });
  const press = { x, y, time, subject, ...read, hasOtherFinger: fingers.size > 0 };
  fingers.set(event.pointerId, press);
  presses.set(event, press);
  [latest, lastKey] = [press, null];
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  const press = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (!press || (press.hasOtherFinger && event.timeStamp - press.time > LONG_PRESS)) return;
  press.time = event.timeStamp;
  latest = press;
  lastTap = !event.button && isAt(press, event, NEAT) ? press : null;
  // A browser makes no click of a tap while another finger is down.
  const { subject } = press;
  if (
    lastTap &&
    press.hasOtherFinger &&
    subject instanceof HTMLElement &&
    !subject.matches(SURFACE)
  ) {
    subject.click();
    latest = { ...press, neat: ECHO };
  }
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  lastTap = null;
  if (event.key !== "Enter" && event.key !== " ") {
    latest = lastKey = null;
    return;
  }
  const { timeStamp: time, repeat: isHeld } = event;
  const [key, subject] = [`${event.shiftKey}${event.key}`, document.activeElement];
  const read = readings((tolerance, name) => {
    if (!lastKey || !(isHeld || (lastKey.key === key && !lastKey.isLeft))) return ALONE;
    const [gap, isSame] = [isHeld ? 0 : time - lastKey.time, subject === lastKey.subject];
    return readAfter(lastKey[name], tolerance, { gap, isSame, hasChanged: !isSame });
  });
  const press = { key, time, subject, ...read, isHeld };
  presses.set(event, press);
  latest = lastKey = press;
  if (press.neat.isEcho) stop(event);
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (!lastKey?.key.endsWith(event.key)) return;
  lastKey.time = event.timeStamp;
  // Space presses a button as it comes up.
  if (lastKey.neat.isEcho) stop(event);
}

/**
 * Notes when the focus leaves something that is still within reach. It was then moved on purpose,
 * as by a screen reader.
 * @param {FocusEvent} event
 */
function onFocus({ relatedTarget: left }) {
  if (!lastKey || !(left instanceof HTMLElement)) return;
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isInReach = front.contains(left) && left.matches(":not(:disabled)");
  if (isInReach && left.getClientRects().length) lastKey.isLeft = true;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const press = latest;
  latest = null;
  if (!press || event.timeStamp - press.time > CLICK_DELAY) return;
  presses.set(event, press);
  if (press.neat.isEcho || ("x" in press && hasChangedUnder(press))) stop(event);
}

/**
 * Stops the `touchstart` or `mousedown` of an echo, which would focus a field, open a list or move
 * a slider without any click.
 * @param {Event} event
 */
function onStart(event) {
  if (latest && "x" in latest && (latest.neat.isEcho || hasChangedUnder(latest))) stop(event);
}

/** Starts watching presses. Call it before any other listener is added to the window. */
export function guardPresses() {
  const first = { capture: true, passive: false };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId), first);
  addEventListener("touchstart", onStart, first);
  addEventListener("mousedown", onStart, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("keyup", onKeyUp, first);
  addEventListener("focusin", onFocus, first);
}
