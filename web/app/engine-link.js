// The conversation with the engine: one request at a time, every reply saved before it is shown.
import { data } from "built:page";
import { Engine } from "./engine.js";
import { foresee, resolve } from "./intentions.js";
import { Storage } from "./storage.js";
import { catalogue, dayOf, t } from "./text.js";

/** @import { Clock } from "./clock.js" */
/** @import { Gesture } from "./intentions.js" */
/** @import { Reply, Request, View } from "./types.js" */

/**
 * @typedef {object} Errand
 * @property {Request} [request]
 * @property {Gesture} [gesture] becomes a move when its turn comes
 * @property {(reply: Reply) => void} [done]
 * @property {boolean} [isPlay] it means something only on the table that the player saw
 * @property {boolean} [wasTried] a second crash on the same errand drops it
 *
 * @typedef {object} LinkEvents
 * @property {(view: View, reply: Reply) => void} view
 * @property {(gesture: Gesture) => void} refusal
 * @property {(isSaved: boolean) => void} saving
 * @property {(fraction: number) => void} progress
 * @property {(cause: string) => void} failure it cannot go on until `connect` is called again
 */

const MOST_RESTARTS = 2;

/** @param {View | null} view */
const gameOf = (view) => `${view?.mode}/${view?.game}`;

/** @param {Errand | null | undefined} errand */
const isStart = (errand) => errand?.request?.op === "start";

/** @param {View | null} view */
const isWatching = (view) => Boolean(view?.review || view?.showing);

export class EngineLink {
  #storage = new Storage();
  /** The engine's last word, or until it is up the view that the last visit ended with. */
  view = this.#storage.lastView();
  /** @type {Engine | null} */
  #engine = null;
  /** The one that is with the engine. @type {Errand | null} */
  #errand = null;
  /** @type {Errand[]} */
  #queue = [];
  /** After a failure the snapshot is under suspicion, until the next visit. */
  #mayRestore = true;
  #isDownloading = false;
  #restarts = 0;
  #clock;
  #events;

  /**
   * @param {Clock} clock
   * @param {LinkEvents} events
   */
  constructor(clock, events) {
    this.#clock = clock;
    this.#events = events;
  }

  /**
   * Starts the worker. It needs some time before it can use a request.
   * @param {boolean} isDownloading whether its files come from the network
   */
  connect(isDownloading) {
    this.#isDownloading = isDownloading;
    this.#restarts = 0;
    this.#startEngine();
  }

  #startEngine() {
    this.#engine = new Engine(
      {
        reply: (reply, wasAsked) => this.#receive(reply, wasAsked),
        progress: (fraction) => this.#events.progress(fraction),
        failure: (cause) => this.#recover(cause),
      },
      { mayRestore: this.#mayRestore, isDownloading: this.#isDownloading },
    );
    this.#next();
  }

  /**
   * @param {string} op
   * @param {Record<string, unknown>} details
   * @returns {Promise<Reply>}
   */
  ask(op, details = {}) {
    return new Promise((done) => {
      this.#queue.push({
        request: { op, ...details },
        isPlay: data.tableRequests.includes(op),
        done,
      });
      this.#next();
    });
  }

  /** @param {Gesture} gesture */
  play(gesture) {
    const isNext = [this.#errand, ...this.#queue].every((errand) => !errand || isStart(errand));
    const { view } = this;
    const play = view && isNext && resolve(view, gesture);
    if (view && isNext && !play) return this.#events.refusal(gesture);
    // Sent first, so that the engine works while the page draws.
    this.#queue.push({ gesture, isPlay: true });
    this.#next();
    if (view && play) this.#events.view(foresee(view, play), {});
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#engine?.setVisible(isVisible);
    if (isVisible) this.catchUp();
    else if (!this.#storage.isOutdated()) this.#noteView();
  }

  /** Adopts whatever another tab has written. That would end a review, so it waits for one. */
  catchUp() {
    if (document.hidden || isWatching(this.view) || !this.#storage.isOutdated()) return;
    this.#startOver();
    this.#next();
  }

  /** Settles once everything that the player has done is saved, or the engine seems dead. */
  settle() {
    return Promise.race([this.ask("wait"), new Promise((done) => setTimeout(done, 2000))]);
  }

  /** Has the engine read what is stored, before anything else. */
  #startOver() {
    if (!isStart(this.#queue[0])) this.#queue.unshift({ request: { op: "start" } });
  }

  #next() {
    while (this.#engine && !this.#errand && this.#queue.length) {
      const errand = /** @type {Errand} */ (this.#queue.shift());
      const { request, gesture } = errand;
      const move = gesture && this.view && resolve(this.view, gesture)?.move;
      if (request || move) {
        this.#errand = errand;
        this.#engine.send(this.#complete(request ?? { op: "move", move }));
      } else if (gesture) {
        this.#events.refusal(gesture);
      }
    }
  }

  /** @param {Request} request */
  #complete(request) {
    const now = new Date();
    const common = { now: Math.max(0, now.getTime()), today: dayOf(now), ...request };
    if (request.op !== "start") {
      return { ...common, revision: this.view?.revision, clock: this.#clock.read() };
    }
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const showing = this.view && !this.view.review ? this.view.mode : "";
    const seed = (high >>> 12) * 2 ** 32 + low;
    return { ...common, stored: this.#storage.load(), seed, showing, catalogue };
  }

  /**
   * @param {Reply} reply
   * @param {boolean} wasAsked
   */
  #receive(reply, wasAsked) {
    // An afterthought about data that is being replaced.
    if (!wasAsked && isStart(this.#errand ?? this.#queue[0])) return;
    const errand = wasAsked ? this.#errand : null;
    if (wasAsked) this.#errand = null;
    const saving = reply.writes && this.#storage.save(reply.writes);
    if (saving === "outdated") {
      // It is tried again on the other tab's data.
      if (errand) this.#queue.unshift(errand);
      this.#startOver();
    } else {
      if (saving) this.#events.saving(saving === "saved");
      if (errand && !isStart(errand)) this.#restarts = 0;
      if (reply.fault) console.error(reply.fault);
      if (reply.view) this.#accept(reply.view, reply, isStart(errand));
      errand?.done?.(reply);
    }
    this.#next();
  }

  /** @type {(view: View, reply: Reply, isFromStorage: boolean) => void} */
  #accept(view, reply, isFromStorage) {
    const before = this.view;
    const isAdopted = isFromStorage && view.revision !== before?.revision;
    const isOtherTable = isAdopted || gameOf(view) !== gameOf(before);
    if (isOtherTable) this.#dropPlay();
    const ranOn = !isOtherTable && before?.clockRuns && view.clockRuns;
    this.#clock.set(ranOn ? Math.max(view.clock, this.#clock.read()) : view.clock);

    this.view = view;
    const waiting = (this.#errand ?? this.#queue[0])?.gesture;
    const play = waiting && resolve(view, waiting);
    this.#events.view(play ? foresee(view, play) : view, reply);
    this.#noteView();
    if (isWatching(before)) this.catchUp();
  }

  /** The table is not the one that the player saw, so what they did to it no longer applies. */
  #dropPlay() {
    for (const errand of this.#queue) if (errand.isPlay) errand.done?.({});
    this.#queue = this.#queue.filter((errand) => !errand.isPlay);
  }

  /** Keeps the table and the clock for the next visit. */
  #noteView() {
    if (!this.view || this.view.review) return;
    const clock = this.#clock.read();
    this.#storage.noteView({ ...this.view, clock, showing: false, thinking: false });
  }

  /** @param {string} cause */
  #recover(cause) {
    const errand = this.#errand;
    this.#engine = this.#errand = null;
    this.#mayRestore = false;
    if (errand?.wasTried && !isStart(errand)) {
      errand.done?.({ error: t("That did not work. Nothing has been lost.") });
    } else if (errand) {
      this.#queue.unshift({ ...errand, wasTried: true });
    }
    this.#startOver();
    // A first download that has failed would only fail again.
    const isWorthTrying = this.view || !this.#isDownloading;
    if (isWorthTrying && this.#restarts++ < MOST_RESTARTS) this.#startEngine();
    else this.#events.failure(cause);
  }
}
