const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 60_000;

/** @param {number} ms */
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** Runs something again after ever longer pauses, or as soon as the network is back. */
export class Retries {
  #pause = FIRST_PAUSE;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #run;

  /** @param {() => void} run */
  constructor(run) {
    this.#run = () => {
      this.cancel();
      run();
    };
  }

  schedule() {
    if (this.#timer) return;
    this.#timer = setTimeout(this.#run, this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    addEventListener("online", this.#run);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    removeEventListener("online", this.#run);
  }
}
