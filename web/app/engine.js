// The page's end of the worker, with a watchdog.
import { workerUrl } from "built:page";

/** @import { Reply } from "./types.js" */

/** How long the worker may stay silent while it starts, and when it has been asked. */
const START_PATIENCE = 60_000;
const ANSWER_PATIENCE = 8_000;

/**
 * @typedef {object} EngineEvents
 * @property {(reply: Reply, wasAsked: boolean) => void} reply
 * @property {(fraction: number) => void} progress
 * @property {(cause: string) => void} failure the worker is gone by then
 */

export class Engine {
  #worker;
  #events;
  #watchdog = 0;
  #hasAnswered = false;

  /**
   * @param {EngineEvents} events
   * @param {{mayRestore: boolean, isDownloading: boolean}} options
   */
  constructor(events, options) {
    this.#events = events;
    // Its name is all that a worker knows from its very first line.
    this.#worker = new Worker(workerUrl, { type: "module", name: JSON.stringify(options) });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message ?? "the engine could not be loaded");
    };
    this.setVisible(!document.hidden);
  }

  /** @param {object} request */
  send(request) {
    const text = JSON.stringify(request);
    this.#worker.postMessage({ request: text });
    // A very long game takes a while to replay.
    this.#watch(text.length / 10);
  }

  /** @param {boolean} visible the engine thinks only while the page is */
  setVisible(visible) {
    this.#worker.postMessage({ visible });
  }

  /** @param {{reply?: Reply, wasAsked: boolean, progress?: number, failure?: string}} message */
  #receive({ reply, wasAsked, progress, failure }) {
    if (failure) {
      this.#fail(failure);
    } else if (reply) {
      this.#hasAnswered = true;
      if (wasAsked) clearTimeout(this.#watchdog);
      this.#events.reply(reply, wasAsked);
    } else if (progress && !this.#hasAnswered) {
      this.#watch();
      this.#events.progress(progress);
    }
  }

  #watch(extra = 0) {
    clearTimeout(this.#watchdog);
    const patience = this.#hasAnswered ? ANSWER_PATIENCE : START_PATIENCE;
    // A hidden page may have been frozen, worker and all.
    const giveUp = () =>
      document.hidden ? this.#watch() : this.#fail("the engine did not answer");
    this.#watchdog = setTimeout(giveUp, patience + extra);
  }

  /** @param {string} cause */
  #fail(cause) {
    clearTimeout(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#events.failure(cause);
  }
}
