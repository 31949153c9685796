// The conversation with the engine: one request at a time, every reply saved before it is shown.
import { data } from "built:page";
import { Engine } from "./engine.js";
import { foresee, resolve } from "./intentions.js";
import { Storage } from "./storage.js";
import { catalogue, dayOf } from "./text.js";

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

export class EngineLink {
  #storage = new Storage();
  /** The engine's last word, or until it is up the view that the last visit ended with. */
  view = this.#storage.lastView();
  /** @type {Engine | null} */
  #engine = null;
  /** The first is with the engine while `#isBusy`. @type {Errand[]} */
  #queue = [];
  #isBusy = false;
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
   * @param {import("./engine.js").Circumstance} circumstance
   */
  connect(circumstance) {
    this.#engine = new Engine(
      {
        reply: (reply, wasAsked) => this.#receive(reply, wasAsked),
        progress: (fraction) => this.#events.progress(fraction),
        failure: (cause) => this.#recover(cause),
      },
      circumstance,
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
    const isNext = this.#queue.every(({ request }) => request?.op === "start");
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

  /** Adopts whatever another tab has written. */
  catchUp() {
    if (document.hidden || !this.#storage.isOutdated()) return;
    this.#startOver(this.#isBusy ? 1 : 0);
    this.#next();
  }

  /** Settles once everything that the player has done is saved, or the engine seems dead. */
  settle() {
    return Promise.race([this.ask("wait"), new Promise((done) => setTimeout(done, 2000))]);
  }

  /** @param {number} place in the queue */
  #startOver(place) {
    if (this.#queue[place]?.request?.op === "start") return;
    this.#queue.splice(place, 0, { request: { op: "start" } });
  }

  #next() {
    while (this.#engine && !this.#isBusy && this.#queue.length) {
      const { request, gesture } = this.#queue[0];
      const move = gesture && this.view && resolve(this.view, gesture)?.move;
      if (request || move) {
        this.#isBusy = true;
        this.#engine.send(this.#complete(request ?? { op: "move", move }));
      } else {
        this.#queue.shift();
        if (gesture) this.#events.refusal(gesture);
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
    if (!wasAsked && this.#queue[0]?.request?.op === "start") return;
    const saving = reply.writes && this.#storage.save(reply.writes);
    if (wasAsked) this.#isBusy = false;
    if (saving === "outdated") {
      // The errand stays, to be tried again on the other tab's data.
      this.#startOver(this.#isBusy ? 1 : 0);
    } else {
      if (saving) this.#events.saving(saving === "saved");
      const errand = wasAsked ? this.#queue.shift() : undefined;
      const isStart = errand?.request?.op === "start";
      if (errand && !isStart) this.#restarts = 0;
      if (reply.fault) console.error(reply.fault);
      const { view } = reply;
      if (view) {
        const isAdopted = isStart && view.revision !== this.view?.revision;
        const isOtherTable = isAdopted || gameOf(view) !== gameOf(this.view);
        if (isOtherTable) this.#dropPlay();
        const ranOn = !isOtherTable && this.view?.clockRuns && view.clockRuns;
        this.#clock.set(ranOn ? Math.max(view.clock, this.#clock.read()) : view.clock);
        this.#accept(view, reply);
      }
      errand?.done?.(reply);
    }
    this.#next();
  }

  /** The table is not the one that the player saw, so what they did to it no longer applies. */
  #dropPlay() {
    const waiting = this.#queue.splice(this.#isBusy ? 1 : 0);
    for (const errand of waiting) {
      if (errand.isPlay) errand.done?.({});
      else this.#queue.push(errand);
    }
  }

  /**
   * @param {View} view
   * @param {Reply} reply
   */
  #accept(view, reply) {
    this.view = view;
    const waiting = this.#queue[0]?.gesture;
    const play = waiting && resolve(view, waiting);
    this.#events.view(play ? foresee(view, play) : view, reply);
    this.#noteView();
  }

  /** Keeps the table and the clock for the next visit. */
  #noteView() {
    if (!this.view || this.view.review) return;
    const clock = this.#clock.read();
    this.#storage.noteView({ ...this.view, clock, showing: false, thinking: false });
  }

  /** @param {string} cause */
  #recover(cause) {
    const errand = this.#isBusy ? this.#queue[0] : undefined;
    if (errand?.wasTried && errand.request?.op !== "start") this.#queue.shift()?.done?.({});
    if (errand) errand.wasTried = true;
    this.#engine = null;
    this.#isBusy = false;
    this.#startOver(0);
    if (this.#restarts++ < MOST_RESTARTS && this.view) this.connect("recovering");
    else this.#events.failure(cause);
  }
}
