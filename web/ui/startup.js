// Getting the engine going, and all that the player is told about that: progress, failure, offline
// use and updates.
import { isDownload } from "../engine/failure.js";
import { button, el, icon, setText } from "../lib/dom.js";
import { isCached, Offline } from "../lib/offline.js";
import { pause, Retries } from "../lib/retries.js";
import { percentText, t } from "../lib/text.js";

/** @import { Supervisor } from "../engine/supervisor.js" */
/** @import { Failure } from "../engine/failure.js" */
/** @import { Notices } from "./notices.js" */
/** @import { StatusLine } from "./status-line.js" */

/**
 * @typedef {object} StartupNeeds
 * @property {Supervisor} engine
 * @property {Notices} notices
 * @property {Pick<StatusLine, "announce" | "showChip" | "hideChip" | "offerUpdate">} status
 * @property {() => boolean} hasCards whether any are on the table
 * @property {() => Promise<unknown>} settle waits until all that the player has done is saved
 */

const OWN_FILES_PATIENCE = 3000;
/** A return visit looks for an update only once the table has the processor to itself. */
const QUIET_START = 1000;

/** @param {Failure["cause"]} cause */
const explain = (cause) =>
  ({
    connection: t("failure.connection"),
    host: t("failure.host"),
    memory: t("failure.memory"),
    browser: t("failure.browser"),
    unknown: t("failure.unknown"),
  })[cause];

export class Startup {
  #progress = el("progress", { max: 1, "aria-labelledby": "loading" });
  #progressText = el("p", { id: "loading" });
  #loading = el("div", { class: "loading" }, this.#progressText, this.#progress);
  #isEngineUp = false;
  #isSaved = true;
  /** @type {(() => void) | null} */
  #applyUpdate = null;
  /**
   * The reason why the engine is down, while the player is being told.
   * @type {Failure["cause"] | null}
   */
  #failure = null;
  #isKnownNotReady = false;
  /** "Ready offline" waits for the engine, whose progress bar and first view would clear it. */
  #isReadyUntold = false;
  #retries = new Retries(() => this.#needs.engine.start());
  #offline = new Offline({
    ready: () => this.#showReady(),
    notReady: () => this.#showNotReady(),
    update: (apply) => this.#offerUpdate(() => this.#needs.settle().then(apply)),
    // This page's own files are gone, but a reload would lose whatever could not be saved.
    replaced: () =>
      this.#isSaved ? location.reload() : this.#offerUpdate(() => location.reload()),
    unavailable: () => this.#needs.status.showChip([t("startup.plain_http")], { isWordy: true }),
  });
  #needs;

  /** @param {StartupNeeds} needs */
  constructor(needs) {
    this.#needs = needs;
    needs.engine.onProgress = (fraction) => this.#showProgress(fraction);
    needs.engine.onFailure = (failure) => this.#showFailure(failure);
  }

  /**
   * @param {Promise<unknown>} canShow settles when the page may be shown
   * @param {() => Promise<unknown>} showPage its promise settles when the page has its own files
   */
  async run(canShow, showPage) {
    const { engine } = this.#needs;
    const isReturn = isCached();
    const loaded = new Promise((done) => {
      engine.onLoaded = () => done(undefined);
    });
    if (isReturn) engine.start();
    await canShow;
    const arrived = showPage();
    this.#showProgress(0);
    if (!isReturn) {
      // The page's own few files come before the engine's megabytes.
      await Promise.race([arrived, pause(OWN_FILES_PATIENCE)]);
      engine.start();
    }
    // The service worker would download again whatever is still on its way.
    await Promise.all([arrived, loaded]);
    if (isReturn) await pause(QUIET_START);
    this.#offline.begin();
  }

  /** Clears the progress bar and any failure, since the engine has sent a view. */
  noteEngineUp() {
    if (!this.#isEngineUp) performance.mark("engine-ready");
    this.#isEngineUp = true;
    this.#failure = null;
    this.#hideProgress();
    this.#needs.notices.withdraw("failure");
    if (this.#isReadyUntold) this.#showReady();
  }

  /**
   * Offers an update only while everything is saved, since a reload would lose the rest.
   * @param {boolean} isSaved
   */
  noteSaving(isSaved) {
    if (isSaved === this.#isSaved) return;
    this.#isSaved = isSaved;
    this.#needs.status.offerUpdate(isSaved ? this.#applyUpdate : null);
  }

  #showReady() {
    const { status } = this.#needs;
    this.#isKnownNotReady = false;
    this.#isReadyUntold = !this.#isEngineUp;
    if (this.#isReadyUntold) return;
    status.showChip([icon("check"), t("startup.ready")]);
    status.announce(t("startup.ready_spoken"));
  }

  #showNotReady() {
    const { status } = this.#needs;
    if (this.#isKnownNotReady) return;
    this.#isKnownNotReady = true;
    this.#isReadyUntold = false;
    status.showChip([t("startup.not_ready")], { isWordy: true, isLasting: true });
    status.announce(t("startup.not_ready_spoken"));
  }

  /** @param {() => void} apply */
  #offerUpdate(apply) {
    const { status } = this.#needs;
    const isNews = !this.#applyUpdate;
    this.#applyUpdate = apply;
    if (!this.#isSaved) return;
    // This version cannot start, and the host may no longer have what it lacks.
    if (this.#failure) return apply();
    if (isNews) status.announce(t("startup.update_spoken"));
    status.offerUpdate(apply);
  }

  /** @param {number} fraction */
  #showProgress(fraction) {
    if (this.#failure && !fraction) return;
    this.#failure = null;
    this.#needs.notices.withdraw("failure");
    if (fraction < this.#progress.value) return;
    this.#progress.value = fraction;
    const { hasCards, notices, status } = this.#needs;
    if (!hasCards()) {
      const percent = percentText(Math.round(fraction * 100));
      const isDownloading = fraction > 0 && fraction < 0.97;
      const text = isDownloading ? t("startup.downloading", { percent }) : t("startup.shuffling");
      setText(this.#progressText, text);
      if (!this.#loading.isConnected) notices.element.prepend(this.#loading);
    } else if (fraction) {
      setText(this.#progressText, t("startup.loading"));
      status.showChip([this.#loading], { isWordy: true, isLasting: true });
    }
  }

  /** Moves the progress bar onto the table while that is empty, and off it once there are cards. */
  followCards() {
    const isOnTable = this.#loading.parentElement === this.#needs.notices.element;
    if (this.#isEngineUp || this.#failure || isOnTable !== this.#needs.hasCards()) return;
    this.#hideProgress();
    this.#showProgress(this.#progress.value);
  }

  #hideProgress() {
    if (this.#loading.closest(".status")) this.#needs.status.hideChip();
    this.#loading.remove();
  }

  /** @param {Failure} failure */
  #showFailure(failure) {
    const { cause, detail } = failure;
    const { engine, notices } = this.#needs;
    this.#hideProgress();
    this.#progress.value = 0;
    const retry = () => {
      // This page itself may be the stale one.
      if (cause === "host" && !this.#isEngineUp) return location.reload();
      this.#failure = null;
      this.#showProgress(0);
      engine.start();
    };
    if (cause !== this.#failure) notices.withdraw("failure");
    this.#failure = cause;
    notices.post("failure", explain(cause), {
      actions: [button(t("failure.retry"), retry, { class: "primary" })],
      detail: detail.trim().split("\n").at(-1),
      mayClose: false,
    });
    if (isDownload(failure)) this.#retries.schedule();
    if (this.#applyUpdate) this.#offerUpdate(this.#applyUpdate);
    else if (isCached()) this.#offline.begin();
  }
}
