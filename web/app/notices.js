// Cards of text that lie on the table without stopping play.
import { exportBackup } from "../dialogs/backup.js";
import { dealAnew } from "../dialogs/new-game.js";
import { button, el, iconButton, setText } from "./dom.js";
import { t } from "./text.js";

/** @import { App } from "./app.js" */

export class Notices {
  element = el("div", { class: "notices" });
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  /** What the player has closed stays closed while its cause lasts. @type {Set<string>} */
  #closed = new Set();
  #progress = el("progress", { max: 1, "aria-labelledby": "loading" });
  #progressText = el("p", { id: "loading" });
  #loading = el("div", { class: "loading" }, this.#progressText, this.#progress);
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    if (fraction < this.#progress.value) return;
    const percent = Math.round(fraction * 100);
    const isDownloading = fraction > 0 && fraction < 0.97;
    this.#progress.value = fraction;
    setText(
      this.#progressText,
      isDownloading ? t("Downloading… {percent}%", { percent }) : t("Shuffling…"),
    );
    if (!this.#loading.isConnected) this.element.prepend(this.#loading);
  }

  showEngineUp() {
    this.#loading.remove();
    this.#withdraw("failure");
  }

  /** @type {(cause: string, retry: () => void) => void} */
  showFailure(cause, retry) {
    this.#loading.remove();
    this.#progress.value = 0;
    const again = () => {
      this.#withdraw("failure");
      if (!this.#app.view) this.showProgress(0);
      retry();
    };
    const text = t("The game could not be loaded. Check your connection. Nothing has been lost.");
    const actions = [button(t("Retry"), again, { class: "primary" })];
    this.#post("failure", text, actions, false)?.append(
      el("small", {}, cause.trim().split("\n").at(-1)),
    );
  }

  /** @param {boolean} isSaved */
  showSaving(isSaved) {
    if (isSaved) return this.#withdraw("saving");
    const text = t(
      "Storage is full or blocked, so your games are not being saved. You can play on.",
    );
    this.#post("saving", text, [button(t("Export a backup"), () => exportBackup(this.#app))]);
  }

  /** @param {string} text */
  warn(text) {
    this.#closed.delete(text);
    this.#post(text, text, []);
  }

  /** @param {boolean} isOtherTable */
  showStuck(isOtherTable) {
    const app = this.#app;
    // While the check is at work the notice stays as it is, so that it does not flicker.
    if (app.view?.stuck === null && !isOtherTable) return;
    if (!app.view?.stuck || app.view.review) return this.#withdraw("stuck");
    const goingBack = [
      button(t("Undo"), () => app.ask("undo")),
      button(t("Rewind"), () => app.ask("rewind")),
      button(t("Restart"), () => app.ask("restart")),
    ];
    const anew = button(t("New game"), () => dealAnew(app, { ending: app.view?.game }), {
      class: "primary",
    });
    this.#post("stuck", t("No useful moves left."), [...(app.view.moves ? goingBack : []), anew]);
  }

  /** @type {(key: string, text: string, actions: HTMLElement[], mayClose?: boolean) => HTMLElement | undefined} */
  #post(key, text, actions, mayClose = true) {
    if (this.#shown.has(key) || this.#closed.has(key)) return undefined;
    const close = () => {
      this.#withdraw(key);
      this.#closed.add(key);
    };
    const notice = el(
      "div",
      { class: `notice ${key === "stuck" ? key : ""}` },
      el("p", { role: "alert" }, text),
      mayClose && iconButton(t("Dismiss"), close, { icon: "x" }),
      actions.length > 0 && el("div", { class: "actions" }, ...actions),
    );
    this.#shown.set(key, notice);
    this.element.append(notice);
    return notice;
  }

  /** @param {string} key */
  #withdraw(key) {
    const notice = this.#shown.get(key);
    if (notice?.contains(document.activeElement)) this.#app.board.focus();
    notice?.remove();
    this.#shown.delete(key);
    this.#closed.delete(key);
  }
}
