// Quiet sounds and haptics. The sounds are made here, so there is nothing to download.
import { hasTouch } from "./install.js";

/** Each effect's notes, as pitch, start and length in seconds, and its pattern of vibration. */
const EFFECTS = {
  move: { notes: [[190, 0, 0.06]], buzz: [8] },
  home: { notes: [[660, 0, 0.14]], buzz: [12] },
  refusal: { notes: [[120, 0, 0.12]], buzz: [20, 40, 20] },
  win: {
    notes: [523, 659, 784, 1047].map((pitch, n) => [pitch, n * 0.11, 0.45]),
    buzz: [30, 60, 30, 60, 90],
  },
};

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/**
 * Returns whether the device vibrates. Desktop Chrome and Firefox for Android have `vibrate` too,
 * and it does nothing there.
 */
export const canVibrate = () =>
  "vibrate" in navigator && hasTouch() && !navigator.userAgent.includes("Firefox");

/**
 * Closes the audio context. On iOS, one that a call or another app has interrupted may never sound
 * again.
 */
function dropAudio() {
  if (audio?.state !== "closed") audio?.close();
  audio = undefined;
}

// The context's state does not always show an interruption.
document.addEventListener("visibilitychange", dropAudio);

/**
 * @param {keyof typeof EFFECTS} effect
 * @param {{sound?: unknown, haptics?: unknown}} settings
 */
export function feedback(effect, settings) {
  const { notes, buzz } = EFFECTS[effect];
  if (settings.haptics) navigator.vibrate?.(buzz);
  if (!settings.sound) return;
  if (audio && !["running", "suspended"].includes(audio.state)) dropAudio();
  audio ??= new AudioContext();
  // Resuming is refused if the context is dropped first, or the device is busy.
  audio.resume().catch(() => {});
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
  // A running context keeps the processor awake.
  clearTimeout(rest);
  rest = setTimeout(() => audio?.suspend(), 3000);
}
