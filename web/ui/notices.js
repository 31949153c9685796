// Cards of text that lie on the table without stopping play.
import { button, el, iconButton } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { openDialogs } from "./dialogs/dialog.js";

/** @import { Text } from "../lib/messages.js" */

export class Notices {
  element = el("div", { class: "notices" });
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  /**
   * The causes whose notices the player has closed. Each stays closed while its cause lasts.
   * @type {Set<string>}
   */
  #closed = new Set();
  #returnFocus;

  /** @param {() => void} returnFocus for when the notice that has the focus goes */
  constructor(returnFocus) {
    this.#returnFocus = returnFocus;
  }

  /** @param {Text} text */
  warn = (text) => {
    const cause = JSON.stringify(text);
    this.#closed.delete(cause);
    this.post(cause, text);
  };

  /**
   * Shows why a link could not be opened, in place of any notice about an earlier link.
   * @param {Text | undefined} why the error, or nothing if the link was opened
   */
  refuseLink = (why) => {
    this.withdraw("link");
    if (why) this.post("link", why);
  };

  /**
   * Moves a failure's notice into the top dialog, which would hide it and may be waiting for what
   * has failed.
   */
  followDialogs() {
    const failure = this.#shown.get("failure");
    const head = openDialogs().at(-1)?.querySelector(".head");
    if (!failure || failure.parentElement === (head?.parentElement ?? this.element)) return;
    if (head) head.after(failure);
    else this.element.append(failure);
  }

  /** @type {(isSaved: boolean, exportBackup: () => unknown) => void} */
  showSaving(isSaved, exportBackup) {
    if (isSaved) return this.withdraw("saving");
    const text = t("notice.not_saving");
    this.post("saving", text, { actions: [button(t("notice.export"), exportBackup)] });
  }

  showSuperseded() {
    const text = t("notice.superseded");
    const reload = button(t("notice.reload"), () => location.reload(), { class: "primary" });
    this.post("superseded", text, { actions: [reload], mayClose: false });
  }

  /**
   * @param {string} cause one cause has one notice
   * @param {Text} text
   * @param {{actions?: HTMLElement[], detail?: string, mayClose?: boolean}} options
   */
  post(cause, text, { actions, detail, mayClose = true } = {}) {
    if (this.#shown.has(cause) || this.#closed.has(cause)) return;
    const close = () => {
      this.withdraw(cause);
      this.#closed.add(cause);
    };
    const notice = el(
      "div",
      { class: "notice" },
      el("p", { role: "alert" }, text),
      mayClose && iconButton(t("button.dismiss"), close, { icon: "x" }),
      actions && el("div", { class: "actions" }, ...actions),
      detail && el("small", {}, detail),
    );
    this.#shown.set(cause, notice);
    this.element.append(notice);
    this.followDialogs();
  }

  /** @param {string} cause */
  withdraw(cause) {
    const notice = this.#shown.get(cause);
    const hadFocus = notice?.contains(document.activeElement);
    notice?.remove();
    if (hadFocus) this.#returnFocus();
    this.#shown.delete(cause);
    this.#closed.delete(cause);
  }
}
