// The sounds of card on cloth. They are made from noise here, so there is nothing to download.

/**
 * @typedef {object} Grain one short burst of filtered noise, or a note
 * @property {number} hertz the middle of its band, or its pitch
 * @property {number} gain
 * @property {number} length in seconds, as the other times are
 * @property {number} [at]
 * @property {number} [attack]
 * @property {boolean} [isNote]
 */

/** @type {(count: number, make: (n: number) => Grain) => Grain[]} */
const series = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** @type {(pitches: number[], gap: number) => Grain[]} */
const chime = (pitches, gap) =>
  pitches.map((hertz, n) => ({ hertz, gain: 0.05, length: 0.6, at: n * gap, isNote: true }));

/** @type {Grain} */
const THUD = { hertz: 260, gain: 0.9, length: 0.09 };

/** @satisfies {Record<string, Grain[]>} */
const SOUNDS = {
  slide: [{ hertz: 1500, gain: 0.07, length: 0.2, attack: 0.05 }],
  landing: [THUD, { hertz: 1900, gain: 0.09, length: 0.04 }],
  home: [THUD, { hertz: 3000, gain: 0.16, length: 0.05 }],
  turn: [
    { hertz: 3200, gain: 0.09, length: 0.07, attack: 0.02 },
    { hertz: 900, gain: 0.3, length: 0.06, at: 0.08 },
  ],
  deal: series(10, (n) => ({ hertz: 1300, gain: 0.2, length: 0.06, attack: 0.008, at: n * 0.058 })),
  shuffle: [
    ...series(16, (n) => ({ hertz: 2600, gain: 0.11, length: 0.03, at: 0.3 * (n / 16) ** 0.8 })),
    { ...THUD, gain: 0.6, at: 0.33 },
  ],
  refusal: series(2, (n) => ({ hertz: 170, gain: 0.8, length: 0.07, at: n * 0.1 })),
  suit: chime([784, 1175], 0.09),
  win: chime([523, 659, 784, 1047], 0.11),
};

/** @typedef {keyof typeof SOUNDS} Sound */

const MOST_AT_ONCE = 3;
/** A sound is left out if the same one starts within this many seconds of it. */
const CLOSEST = 0.07;
/** A running context keeps the processor awake, so it rests after this many milliseconds. */
const REST = 4000;

/** @param {number} share */
const jitter = (share) => 1 + share * (2 * Math.random() - 1);

export class Speaker {
  /** @type {{name: Sound, start: number, end: number}[]} */
  #due = [];
  #audio;
  #noise;

  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.#audio = audio;
    this.#noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let n = 0; n < samples.length; n++) samples[n] = jitter(1) - 1;
  }

  /**
   * Plays a sound a little differently each time, unless it would only add to a din.
   * @type {(name: Sound, delay: number) => void}
   */
  play(name, delay) {
    /** @type {Grain[]} */
    const grains = SOUNDS[name];
    const now = this.#audio.currentTime;
    const start = now + delay;
    const end = start + Math.max(...grains.map(({ at = 0, length }) => at + length));
    this.#due = this.#due.filter((other) => other.end > now);
    const rivals = this.#due.filter((other) => other.start < end && start < other.end);
    const closest = Math.max(CLOSEST, grains.at(-1)?.at ?? 0);
    const isEcho = rivals.some((it) => it.name === name && Math.abs(it.start - start) < closest);
    if (isEcho || (rivals.length >= MOST_AT_ONCE && !grains[0].isNote)) return;
    this.#due.push({ name, start, end });
    for (const grain of grains) this.#sound(grain, start);
  }

  /** @type {(grain: Grain, from: number) => void} */
  #sound({ hertz, gain, length, at = 0, attack = 0.003, isNote }, from) {
    const [audio, start] = [this.#audio, from + at];
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(gain * jitter(0.2), start + attack);
    volume.gain.exponentialRampToValueAtTime(gain / 200, start + length);
    volume.connect(audio.destination);
    if (isNote) {
      const note = new OscillatorNode(audio, { frequency: hertz });
      note.connect(volume);
      note.start(start);
      note.stop(start + length);
    } else {
      const noise = new AudioBufferSourceNode(audio, { buffer: this.#noise });
      const band = new BiquadFilterNode(audio, {
        type: "bandpass",
        frequency: hertz * jitter(0.15),
      });
      noise.connect(band).connect(volume);
      noise.start(start, 0.7 * Math.random(), length);
    }
  }
}

/** @type {{audio: AudioContext, speaker: Speaker} | undefined} */
let output;
let rest = 0;

/**
 * Closes the audio context. On iOS, one that a call or another app has interrupted may never sound
 * again.
 */
export function dropAudio() {
  if (output?.audio.state !== "closed") output?.audio.close();
  output = undefined;
}

/** @type {(name: Sound, milliseconds?: number) => void} */
export function sound(name, milliseconds = 0) {
  if (output && !["running", "suspended"].includes(output.audio.state)) dropAudio();
  if (!output) {
    const audio = new AudioContext();
    output = { audio, speaker: new Speaker(audio) };
  }
  // Resuming is refused if the context is dropped first, or the device is busy.
  output.audio.resume().catch(() => {});
  output.speaker.play(name, milliseconds / 1000);
  clearTimeout(rest);
  rest = setTimeout(() => output?.audio.suspend(), milliseconds + REST);
}
