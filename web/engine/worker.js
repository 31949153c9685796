// The page's end of the worker, with a watchdog.
import { workerUrl } from "built:page";

/** @import { Failure } from "./failure.js" */
/** @import { Reply } from "./protocol.js" */

/** The time that the worker may stay silent while it starts, and below when it has been asked. */
const START_PATIENCE = 60_000;
const ANSWER_PATIENCE = 8_000;
/** Merging the largest backup is one long step. */
const IMPORT_PATIENCE = 120_000;

/**
 * @typedef {object} EngineEvents
 * @property {(reply: Reply, wasAsked: boolean) => void} reply
 * @property {(fraction: number) => void} progress of a download, if one is needed
 * @property {() => void} loaded the worker has all its files
 * @property {() => void} ready Python is up, and can be sent a request
 * @property {(failure: Failure) => void} failure the worker is gone by then
 */

/**
 * Returns why the worker's script would not load. A browser does not say, so this asks the host.
 * @returns {Promise<Failure>}
 */
async function whyNotLoaded() {
  try {
    const { ok, status, headers } = await fetch(workerUrl, {
      cache: "reload",
      signal: AbortSignal.timeout(5000),
    });
    if (!ok) return { cause: "host", detail: `${workerUrl} answered ${status}` };
    const type = headers.get("Content-Type") ?? "";
    if (!/(java|ecma)script/i.test(type)) {
      return { cause: "host", detail: `${workerUrl} came as "${type}", and not as JavaScript` };
    }
    return { cause: "unknown", detail: `${workerUrl} could not be run` };
  } catch (error) {
    return { cause: "connection", detail: String(error) };
  }
}

export class Engine {
  #worker;
  #events;
  #watchdog = 0;
  #hasAnswered = false;
  #isDownloading = false;

  /**
   * @param {EngineEvents} events
   * @param {boolean} mayRestore whether the snapshot is to be trusted
   */
  constructor(events, mayRestore) {
    this.#events = events;
    const { platform, maxTouchPoints } = navigator;
    const name = JSON.stringify({ mayRestore, device: { platform, maxTouchPoints } });
    this.#worker = new Worker(workerUrl, { type: "module", name });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = async (event) => {
      event.preventDefault();
      const detail = event.message;
      this.#fail(detail ? { cause: "unknown", detail } : await whyNotLoaded());
    };
    this.setVisible(!document.hidden);
    this.#watch();
  }

  /** @param {object} request */
  send(request) {
    const text = JSON.stringify(request);
    this.#worker.postMessage({ request: text });
    // A very long game takes a while to replay.
    this.#watch(text.length / 10 + (text.includes('"op":"import_') ? IMPORT_PATIENCE : 0));
  }

  /**
   * Tells the worker whether the page is visible, since the engine thinks only then.
   * @param {boolean} visible
   */
  setVisible(visible) {
    this.#worker.postMessage({ visible });
  }

  /** @param {{reply?: Reply, wasAsked: boolean, progress?: number, isLoaded?: true, isReady?: true, failure?: Failure}} message */
  #receive({ reply, wasAsked, progress, isLoaded, isReady, failure }) {
    if (failure) {
      this.#fail(failure);
    } else if (reply) {
      this.#hasAnswered = true;
      if (wasAsked) clearTimeout(this.#watchdog);
      this.#events.reply(reply, wasAsked);
    } else if (isReady) {
      clearTimeout(this.#watchdog);
      this.#events.ready();
    } else if (isLoaded) {
      this.#isDownloading = false;
      this.#watch();
      this.#events.loaded();
    } else if (progress !== undefined) {
      this.#isDownloading = progress < 1;
      this.#watch();
      this.#events.progress(progress);
    }
  }

  #watch(extra = 0) {
    clearTimeout(this.#watchdog);
    const patience = this.#hasAnswered ? ANSWER_PATIENCE : START_PATIENCE;
    // A hidden page may have been frozen, worker and all. A download has its own timeouts.
    const giveUp = () =>
      document.hidden || this.#isDownloading
        ? this.#watch()
        : this.#fail({ cause: "unknown", detail: "the engine did not answer" });
    this.#watchdog = setTimeout(giveUp, patience + extra);
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (!this.#worker.onmessage) return;
    clearTimeout(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#events.failure(failure);
  }
}
