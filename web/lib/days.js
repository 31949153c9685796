// Noticing midnight.
import { dayOf } from "./text.js";

/** A timer set for midnight would be late after the device has slept, or its clock has been set. */
const CHECK_EVERY = 5000;

/**
 * @param {() => unknown} listener
 * @returns {() => void} a function that stops the watch
 */
export function onNewDay(listener) {
  let day = dayOf(new Date());
  const timer = setInterval(() => {
    const before = day;
    day = dayOf(new Date());
    if (day !== before) listener();
  }, CHECK_EVERY);
  return () => clearInterval(timer);
}
