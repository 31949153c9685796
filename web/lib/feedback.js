// Sounds and haptics, for a player who has turned them on.
import { hasTouch } from "./install.js";
import { dropAudio, sound } from "./sounds.js";

/** @import { Sound } from "./sounds.js" */

/** The patterns of vibration. @type {Partial<Record<Sound, number[]>>} */
const BUZZES = {
  slide: [8],
  turn: [8],
  deal: [12],
  refusal: [20, 40, 20],
  suit: [12, 50, 24],
  win: [30, 60, 30, 60, 90],
};

/**
 * Returns whether the device vibrates. Desktop Chrome and Firefox for Android have `vibrate` too,
 * and it does nothing there.
 */
export const canVibrate = () =>
  "vibrate" in navigator && hasTouch() && !navigator.userAgent.includes("Firefox");

// An audio context's state does not always show an interruption.
document.addEventListener("visibilitychange", dropAudio);

/**
 * @param {Sound} name
 * @param {{sound?: unknown, haptics?: unknown}} settings
 * @param {number} delay in milliseconds
 */
export function feedback(name, settings, delay = 0) {
  // Until the page has been touched a sound would only wait, and then come late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const buzz = BUZZES[name];
  if (buzz && settings.haptics) navigator.vibrate?.(buzz);
  if (settings.sound) sound(name, delay);
}
