// Puts the page together, and shows each view that the engine sends.
import { data } from "built:page";
import { Board } from "../board/board.js";
import { isDialogOpen, watchDialogs } from "../dialogs/dialog.js";
import { openResult } from "../dialogs/result.js";
import { linkInAddress, startFromAddress } from "./address.js";
import { Clock } from "./clock.js";
import { el } from "./dom.js";
import { EngineLink } from "./engine-link.js";
import { feedback } from "./feedback.js";
import { applyLook, watchSystemLook } from "./look.js";
import { Notices } from "./notices.js";
import { goOffline, isCached } from "./offline.js";
import { Playback } from "./playback.js";
import { listenForShortcuts } from "./shortcuts.js";
import { StatusLine } from "./status-line.js";
import { modeName, t } from "./text.js";
import { Toolbar } from "./toolbar.js";
import { TopBar } from "./top-bar.js";

/** @import { Mode, Reply, View } from "./types.js" */

/** @type {(name: string | undefined) => Mode} */
const modeNamed = (name) => data.modes.find((mode) => mode.name === name) ?? data.modes[0];

export class App {
  /** What is on the table, which may be a move ahead of the engine. @type {View | null} */
  view = null;
  /** False while storage is full or blocked. */
  isSaved = true;
  /** Settings that the player has changed, and the engine has yet to confirm. */
  /** @type {import("./types.js").Settings} */
  #unconfirmed = {};
  /** The revision whose win has been presented. */
  #presented = "";
  /** @type {HTMLDialogElement | undefined} */
  #result;
  #isEngineUp = false;
  #clock = new Clock((ms) => this.#topBar.showTime(ms));
  #link = new EngineLink(this.#clock, {
    view: (view, reply) => this.#receive(view, reply),
    refusal: (gesture) => this.#refuse(gesture),
    saving: (isSaved) => {
      this.isSaved = isSaved;
      this.notices.showSaving(isSaved);
    },
    progress: (fraction) => this.#showProgress(fraction),
    failure: (cause) => this.notices.showFailure(cause, () => this.connect()),
  });
  board = new Board(this.mode, applyLook(this.settings), (gesture) => this.play(gesture));
  notices = new Notices(this);
  status = new StatusLine(this);
  playback = new Playback(this);
  #topBar = new TopBar(this);
  #toolbar = new Toolbar(this);

  get mode() {
    return modeNamed(this.view?.mode);
  }

  get settings() {
    return { ...data.defaults, ...(this.view ?? this.#link.view)?.settings, ...this.#unconfirmed };
  }

  start() {
    document.title = t("Solitaire");
    const main = el("main", {}, this.board.element, this.notices.element);
    const footer = el(
      "footer",
      {},
      this.status.element,
      this.#toolbar.element,
      this.playback.element,
    );
    document.body.append(el("div", { class: "app" }, this.#topBar.element, main, footer));

    this.#paintLastView(Boolean(linkInAddress()));
    startFromAddress(this);

    listenForShortcuts(this);
    watchSystemLook(() => this.#render("move"));
    watchDialogs(() => this.#onCoverChange());
    addEventListener("storage", () => this.#link.catchUp());
    addEventListener("pageshow", () => this.#link.setVisible(!document.hidden));
    addEventListener("pagehide", () => this.#link.setVisible(false));
    document.addEventListener("visibilitychange", () => {
      this.#onCoverChange();
      this.#link.setVisible(!document.hidden);
      // iOS may hand a canvas back blank.
      if (!document.hidden) this.board.scene.repaint();
    });
  }

  /**
   * @param {string} op
   * @param {Record<string, unknown>} [details]
   */
  ask(op, details) {
    return this.#link.ask(op, details);
  }

  /** @param {import("./intentions.js").Gesture} gesture */
  play(gesture) {
    this.#link.play(gesture);
  }

  /**
   * Changes a setting, and shows it at once.
   * @type {(name: string, value: string | boolean) => Promise<void>}
   */
  async choose(name, value) {
    this.#unconfirmed[name] = value;
    this.#render("move");
    await this.ask("choose", { name, value });
    if (this.#unconfirmed[name] === value) delete this.#unconfirmed[name];
  }

  /** @param {boolean} isLinked then the last view is not what the player came for */
  #paintLastView(isLinked) {
    try {
      this.view = isLinked ? null : this.#link.view;
      this.#clock.set(this.#link.view?.clock ?? 0);
      this.#render("appear");
    } catch {
      // The note was damaged. The engine will bring the real thing.
      this.view = this.#link.view = null;
      this.#render("appear");
    }
    if (this.view) performance.mark("table-painted");
    else this.notices.showProgress(0);
  }

  /** Sets the engine going, and on a first visit the download. */
  async connect() {
    const reload = () => location.reload();
    const ready = goOffline({
      progress: (fraction) => this.#showProgress(fraction),
      ready: () => this.status.showOfflineReady(),
      update: (apply) => this.status.offerUpdate(() => this.#link.settle().then(apply)),
      // This page's own files are gone, but a reload would lose whatever could not be saved.
      replaced: () => (this.isSaved ? reload() : this.status.offerUpdate(reload)),
      unavailable: () => this.status.showOnlineOnly(),
    });
    if (!isCached()) await ready;
    this.#link.connect(!isCached());
  }

  /** @param {number} fraction */
  #showProgress(fraction) {
    if (!this.view) this.notices.showProgress(fraction);
  }

  /** @type {(view: View, reply: Reply) => void} */
  #receive(view, reply) {
    const before = this.view;
    this.view = view;
    const isSameTable = before?.game === view.game && before.mode === view.mode;
    const isSameScene = isSameTable && Boolean(before.review) === Boolean(view.review);
    const isFresh = !view.moves && !view.review && !before?.review;
    const hasChanged = !isSameScene || before.revision !== view.revision;
    if (hasChanged || !reply.view) this.#point(null);
    if (hasChanged) this.status.clear();
    if (hasChanged) this.#result?.close();
    this.#render(isSameScene ? "move" : isFresh ? "deal" : "appear", reply.order);
    if (!before) performance.mark("table-painted");
    if (!reply.view) return;

    if (!this.#isEngineUp) performance.mark("engine-ready");
    this.#isEngineUp = true;
    this.notices.showEngineUp();
    if (!isSameTable && !view.review) {
      this.status.announce(t("{mode}. Moves: {n}.", { mode: modeName(this.mode), n: view.moves }));
    }
    this.#report(view, reply);
    if (view.result && !view.review && this.#presented !== view.revision) {
      this.#presented = view.revision;
      this.#presentWin(view, Boolean(reply.order));
    }
  }

  /** @type {(view: View, reply: Reply) => void} */
  #report(view, { said, note, answer, warnings, order }) {
    if (said) this.status.announce(said.join(" "));
    if (note) this.status.say(note);
    if (answer) this.status.say(answer.text, answer.verdict === "unwinnable");
    if (answer || view.review) this.#point(answer?.hint ?? view.review?.better ?? null);
    for (const warning of warnings ?? []) this.notices.warn(warning);
    if (order && !view.result) {
      const target = this.board.scene.places.find(({ card }) => card.id === order.at(-1)?.[0]);
      const isHome = this.board.scene.pile(target?.pile)?.slot.info.foundation;
      feedback(isHome ? "home" : "move", this.settings);
    }
  }

  /** @param {import("./types.js").Pointer | null} hint */
  #point(hint) {
    this.board.point(hint);
    this.#toolbar.point(hint);
  }

  /** @param {import("./intentions.js").Gesture} gesture */
  #refuse(gesture) {
    this.board.refuse(gesture);
    // Without motion there is no shake to see.
    const text = t("That move is not possible.");
    if (this.board.scene.look.pace) this.status.announce(text);
    else this.status.say(text);
    feedback("refusal", this.settings);
  }

  /** @type {(view: View, isLive: boolean) => Promise<void>} */
  async #presentWin(view, isLive) {
    const isOwn = !view.result?.bySolver;
    this.status.say(isOwn ? t("You won!") : t("The solver has finished the game."));
    if (isLive && isOwn) {
      feedback("win", this.settings);
      // Asked for only now: Firefox puts a question to the player, who by now has something to keep.
      navigator.storage?.persist?.();
      if (this.board.scene.look.pace) await this.board.scene.celebrate();
    }
    if (this.view?.revision === view.revision && !this.view.review) {
      this.#result = openResult(this, view);
    }
  }

  /** @type {(how: "move" | "deal" | "appear", order?: number[][]) => void} */
  #render(how, order) {
    const { view, mode, settings, board } = this;
    this.#topBar.show();
    this.#toolbar.show();
    this.status.show();
    this.playback.show();
    this.notices.showStuck(how !== "move");
    board.hand.asksWhere = Boolean(settings.askWhere);
    board.hand.isLocked = Boolean(view?.review || view?.showing);
    board.show(mode, applyLook(settings), view?.piles ?? [], how, order);
    this.#runClock();
    // Later, since what is said about this view may hide more.
    const focused = document.activeElement;
    queueMicrotask(() => {
      const hasMovedOn = ![focused, document.body].includes(document.activeElement);
      if (hasMovedOn || !focused?.closest("header, footer")) return;
      if (view && focused.getClientRects().length === 0) board.focus();
    });
  }

  #onCoverChange() {
    this.board.putDown();
    this.#runClock();
    this.playback.show();
  }

  #runClock() {
    const isCovered = document.hidden || isDialogOpen() || this.board.hand.isLocked;
    this.#clock.run(Boolean(this.view?.clockRuns) && !isCovered);
  }
}
