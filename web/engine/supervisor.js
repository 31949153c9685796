// Keeps a worker running: starts one, and another when it fails.
import { isDownload } from "./failure.js";
import { Engine } from "./worker.js";

/** @import { Reply } from "./protocol.js" */
/** @import { Failure } from "./failure.js" */

const MOST_RESTARTS = 2;

export class Supervisor {
  /** Called when the worker can be sent a request. */
  onReady = () => {};
  /** @type {(reply: Reply, wasAsked: boolean) => void} */
  onReply = () => {};
  /** Called when the worker is gone, and with it whatever it was asked. */
  onCrash = () => {};
  /** @type {(fraction: number) => void} */
  onProgress = () => {};
  /** Called when the worker has all its files. */
  onLoaded = () => {};
  /**
   * Called when nothing more will be tried until `start` is called again.
   * @type {(failure: Failure) => void}
   */
  onFailure = () => {};

  /** @type {Engine | null} */
  #engine = null;
  /** The snapshot may be used. After a crash it is not trusted until the next visit. */
  #mayRestore = true;
  #restarts = 0;
  #isReady = false;

  get isReady() {
    return this.#isReady;
  }

  start() {
    if (this.#engine) return;
    this.#restarts = 0;
    this.#startWorker();
  }

  /** @param {object} request */
  send(request) {
    this.#engine?.send(request);
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#engine?.setVisible(isVisible);
  }

  /** Forgives earlier failures, since the worker has done more than start. */
  noteHealthy() {
    this.#restarts = 0;
  }

  #startWorker() {
    this.#engine = new Engine(
      {
        reply: (reply, wasAsked) => this.onReply(reply, wasAsked),
        progress: (fraction) => this.onProgress(fraction),
        loaded: () => this.onLoaded(),
        ready: () => {
          this.#isReady = true;
          this.onReady();
        },
        failure: (failure) => this.#recover(failure),
      },
      this.#mayRestore,
    );
  }

  /** @param {Failure} failure */
  #recover(failure) {
    this.#engine = null;
    this.#isReady = false;
    this.onCrash();
    this.#mayRestore &&= isDownload(failure);
    if (!isDownload(failure) && this.#restarts++ < MOST_RESTARTS) this.#startWorker();
    else this.onFailure(failure);
  }
}
