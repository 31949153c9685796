// The conversation with the engine: one request at a time, every reply saved before it is shown.
import { data } from "built:page";
import { isCached } from "../lib/offline.js";
import { Storage } from "../lib/storage.js";
import { dayOf, t } from "../lib/text.js";
import { EarlyPlay } from "./early-play.js";
import { foresee, isForeseen, markUnsure } from "./foresight.js";
import { asideOf, attemptOf, isDoneAlready, moveOp, resolve } from "./gestures.js";
import { IntentionQueue, isStart, stepOf } from "./intentions.js";
import { latestUnsaved, unsavedGames } from "./unsaved.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Clock } from "../lib/clock.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Details, Intention, Op, Request } from "./intentions.js" */
/** @import { PreparedDeal } from "./opening.js" */
/** @import { Opening, Reply, Requests, View } from "./protocol.js" */
/** @import { Supervisor } from "./supervisor.js" */

/**
 * @typedef {<Which extends Op>(op: Which, ...details: {} extends Details<Which> ? [Details<Which>?] : [Details<Which>]) => Promise<Reply>} Ask
 *
 * @typedef {object} LinkEvents
 * @property {(view: View, reply: Reply) => void} view the reply has no view if this one is foreseen
 * @property {(gesture: Gesture, error?: Text) => void} refusal
 * @property {(error: Text) => void} failure a request has been given up
 * @property {(remark: Text) => void} delay what the player has done depends on the download
 * @property {() => void} leave the table is to be empty until another game can be shown
 * @property {(isSaved: boolean) => void} saving
 * @property {() => void} superseded a later release has stored its data, so this tab saves nothing
 */

/**
 * Returns whether a review, a puzzle or the solver has the table, so that the game cannot be played.
 * @param {View | null} view
 */
export const isWatching = (view) => Boolean(asideOf(view) || view?.showing);

/**
 * Returns the moves that would be lost if the page went before the engine had answered them.
 * @param {unknown} intentions
 * @returns {Intention[]}
 */
const stepsAmong = (intentions) =>
  (Array.isArray(intentions) ? intentions : [])
    .filter((intention) => intention?.gesture?.pile || stepOf(intention?.request))
    .map(({ gesture, request }) => ({ gesture, request, isPlay: true }));

export class EngineLink {
  /** @type {Storage<View>} */
  #storage = new Storage();
  /** The engine's latest view, or until the engine is up the one that the last visit ended with. */
  view = this.#storage.lastView();
  /** The last visit's clock, until the engine has been told of it. */
  #lastClock = this.#storage.lastClock();
  #isUp = false;
  #isSuperseded = false;
  #hasSentStart = false;
  /** The games that the latest start has been asked to save. @type {Opening[]} */
  #handedOver = [];
  #queue = new IntentionQueue();
  #early;
  #engine;
  #clock;
  #events;

  /**
   * @param {Supervisor} engine
   * @param {Clock} clock
   * @param {LinkEvents} events
   */
  constructor(engine, clock, events) {
    this.#engine = engine;
    this.#clock = clock;
    this.#events = events;
    this.#early = new EarlyPlay(this.#queue, clock, {
      leave: events.leave,
      change: (remark) => {
        this.view = this.#early.deal?.view ?? this.view;
        this.#show({});
        this.noteClock();
        if (remark !== undefined) events.delay(remark);
      },
    });
    const { revision, clock: ms, unanswered } = this.#lastClock;
    if (this.view && this.view.revision === revision) {
      this.view.clock = ms || this.view.clock;
      for (const step of stepsAmong(unanswered)) this.#queue.add(step);
    }
    engine.onReady = () => this.#sendNext();
    engine.onReply = (reply, wasAsked) => this.#receive(reply, wasAsked);
    engine.onCrash = () => this.#recoverFromCrash();
  }

  /** Returns the table as it will be once all that the player has done is answered. */
  get shown() {
    if (!this.view) return null;
    /** @type {(view: View, intention: Intention) => View} */
    const after = (view, { gesture }) => (gesture ? foresee(view, gesture) : markUnsure(view));
    const view = this.#queue.play.reduce(after, this.view);
    return this.#early.isStalled ? { ...view, clockRuns: false } : view;
  }

  get #isDownloading() {
    return !this.#hasSentStart && !isCached();
  }

  /** Returns the game of the prepared deal on the table, while the engine has yet to save it. */
  get opening() {
    return this.#early.opening;
  }

  /**
   * Returns whether a prepared deal may be shown: the engine is downloading, and no saved game
   * would be displaced.
   */
  get wantsPreparedDeal() {
    return this.#isDownloading && Boolean(this.#early.deal || this.#storage.isEmpty());
  }

  /** @type {(deal: PreparedDeal, clock: number) => void} */
  showPrepared(deal, clock) {
    if (this.wantsPreparedDeal) this.#early.show(deal, clock);
  }

  /** @type {Ask} */
  ask = (op, ...[details]) =>
    new Promise((done) => {
      const request = /** @type {Request} */ ({ op, ...details });
      const isPlay = data.tableRequests.includes(op);
      if (this.#isDownloading && this.#early.answer(request, { isPlay, view: this.shown })) {
        return done({});
      }
      this.#queue.add({ request, isPlay, done });
      this.#sendNext();
      if (isPlay) this.noteClock();
    });

  /** @param {Gesture} gesture */
  play = (gesture) => {
    const before = this.shown;
    if (!before) return;
    const isCertain = (this.#isDownloading || this.#queue.isSettled) && !isForeseen(before);
    const isRefused = gesture.isLook || (isCertain && !resolve(before, gesture));
    if (isRefused) return this.#events.refusal(gesture);
    if (this.#isDownloading && this.#early.play(gesture, before)) return;
    /** @param {Reply} reply */
    const done = ({ error }) => error && this.#events.refusal(gesture, error);
    this.#queue.add({ gesture, isPlay: true, done });
    this.#show({});
    this.#sendNext();
    // A page that goes before then notes the move as it is hidden.
    setTimeout(() => this.noteClock());
    if (this.#isDownloading) this.#events.delay(t("startup.unchecked"));
  };

  /** @param {Reply} reply */
  #show(reply) {
    const { shown } = this;
    if (shown) this.#events.view(shown, reply);
  }

  /**
   * Returns the rule that a refused gesture broke.
   * @type {(gesture: Gesture) => Promise<Text | undefined>}
   */
  objectionTo = async (gesture) => {
    // Until the engine has answered once, a waiting question would keep the next move from showing.
    if (!this.#isUp) return undefined;
    return (await this.ask("why_not", { attempted: attemptOf(gesture) })).objection;
  };

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#engine.setVisible(isVisible);
    if (isVisible) return this.catchUp();
    if (!this.#storage.isOutdated()) this.#noteView();
    // Another tab may write over the note, so the time since the last move is saved too.
    if (this.#isUp && this.view?.clockRuns) this.ask("wait");
  }

  /** Keeps the time and the moves since the last save, for a page that goes without warning. */
  noteClock() {
    if (this.#early.deal) return this.#early.noteClock();
    if (!this.view || this.#isSuperseded) return;
    const unanswered = asideOf(this.view) ? [] : stepsAmong(this.#queue.play);
    this.#storage.noteClock({ ...this.#clockNote(), unanswered });
  }

  #clockNote() {
    return { showing: this.view?.game, revision: this.view?.revision, clock: this.#clock.read() };
  }

  /**
   * Adopts whatever another tab has written. That would end a review, so it waits until the game has
   * the table again.
   */
  catchUp() {
    // This is checked first, since the storage then refuses to write over what has changed.
    const isOutdated = this.#isUp && this.#storage.isOutdated();
    if (!isOutdated || document.hidden || isWatching(this.view)) return;
    this.#queue.startOver();
    this.#sendNext();
  }

  /** Resolves once everything that the player has done is saved, or the engine seems dead. */
  settle() {
    return Promise.race([this.ask("wait"), new Promise((done) => setTimeout(done, 2000))]);
  }

  #recoverFromCrash() {
    const givenUp = this.#queue.recoverFromCrash();
    if (!givenUp) return;
    const error = t("notice.request_failed");
    // Most buttons do not wait for their reply, and a dialog that does would hide the notice.
    this.#events.failure(error);
    givenUp.done?.({ error });
    if (givenUp.gesture) this.#show({});
  }

  #sendNext() {
    const maySend = this.#engine.isReady && (this.#hasSentStart || isStart(this.#queue.first));
    const intention = maySend && this.#queue.take();
    if (!intention) return;
    const { request, gesture } = intention;
    const move = gesture && this.view && resolve(this.view, gesture)?.move;
    if (request) return this.#engine.send(this.#complete(request));
    if (move) return this.#engine.send(this.#complete({ op: moveOp(this.view), move }));
    this.#queue.finish();
    if (gesture && !(this.view && isDoneAlready(this.view, gesture))) this.#events.refusal(gesture);
    this.#sendNext();
  }

  /** @type {(request: Request) => Requests[Op]} */
  #complete(request) {
    const now = new Date();
    const common = { now: Math.max(0, now.getTime()), today: dayOf(now) };
    if (request.op !== "start") {
      return { ...common, ...request, revision: this.view?.revision, clock: this.#clock.read() };
    }
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    // Only the first start brings a clock, or two tabs would answer each other's saves for ever.
    const { showing, revision, clock } = this.view ? this.#clockNote() : this.#lastClock;
    const note = this.#isUp ? { showing } : { showing, revision, clock };
    const seed = (high >>> 12) * 2 ** 32 + low;
    // A prepared deal is in the mode that the link named, or in one that was chosen since.
    const opened = this.opening && { opening: this.opening, link: "" };
    const unsaved = latestUnsaved();
    [this.#hasSentStart, this.#handedOver] = [true, unsaved];
    return { ...common, ...request, ...this.#storage.load(), ...note, ...opened, unsaved, seed };
  }

  /**
   * @param {Reply} reply
   * @param {boolean} wasAsked
   */
  #receive(reply, wasAsked) {
    // A reply from background thinking is ignored if its data is about to be replaced.
    if (!wasAsked && isStart(this.#queue.first)) return;
    const answered = wasAsked ? this.#queue.finish() : null;
    const saving = reply.writes && this.#storage.save(reply.writes, !reply.isImported);
    if (saving === "outdated") {
      // The request is tried again on the other tab's data.
      this.#queue.startOver(answered);
    } else if (saving === "failed" && reply.isImported) {
      // The engine has to forget what could not be stored.
      this.#queue.startOver();
      const error = t("backup.no_room");
      answered?.done?.({ error });
    } else {
      this.#isSuperseded = Boolean(reply.view ? reply.needsReload : this.#isSuperseded);
      if (this.#isSuperseded) this.#events.superseded();
      if (saving) this.#events.saving(saving === "saved");
      if (answered && !isStart(answered)) this.#engine.noteHealthy();
      if (reply.fault) console.error(reply.fault);
      if (reply.view) this.#accept(reply.view, reply, isStart(answered));
      if (saving === "saved" || (isStart(answered) && !saving && !this.#isSuperseded)) {
        for (const game of this.#handedOver.splice(0))
          unsavedGames.removeIfUnchanged(game.id, game);
      }
      answered?.done?.(reply);
    }
    this.#sendNext();
  }

  /** @type {(view: View, reply: Reply, isFromStorage: boolean) => void} */
  #accept(view, reply, isFromStorage) {
    const before = this.view;
    const isAdopted = isFromStorage && view.revision !== before?.revision;
    const isOtherTable = !reply.tookOpening && (isAdopted || view.game !== before?.game);
    if (isOtherTable) this.#queue.dropPlay();
    const ranOn = !isOtherTable && before?.clockRuns && view.clockRuns;
    const clock = ranOn ? Math.max(view.clock, this.#clock.read()) : view.clock;

    this.view = view;
    this.#isUp = true;
    this.#early.end();
    this.#clock.set(clock);
    this.#show(reply);
    this.#noteView();
    if (isWatching(before) || isFromStorage) this.catchUp();
  }

  /** Keeps the table and the clock for the next visit. */
  #noteView() {
    this.noteClock();
    if (!this.view || asideOf(this.view) || this.#isSuperseded || this.#early.deal) return;
    const clock = this.#clock.read();
    this.#storage.noteView({
      ...this.view,
      clock,
      showing: false,
      thinking: false,
      afterword: null,
    });
  }
}
