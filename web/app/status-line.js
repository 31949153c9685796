// The one line where the app speaks, beside the table and never over it.
import { data } from "built:page";
import { openShare } from "../dialogs/share.js";
import { button, el, fill, icon, setProps, setText } from "./dom.js";
import { dateOf, dateText, t } from "./text.js";

/** @import { App } from "./app.js" */
/** @import { View } from "./types.js" */

/** @param {Partial<View>} view */
function dealName({ deal, daily, grade, counts }) {
  const level = data.deals.choices.find(([value]) => value === grade)?.[1];
  const day = daily && dateText(dateOf(daily), { day: "numeric", month: "short" });
  return [
    deal ? t("Deal {n}", { n: deal }) : t("Own deal"),
    day && t("Daily, {day}", { day }),
    level && t(level),
    !counts && t("not counted"),
  ]
    .filter(Boolean)
    .join(" · ");
}

const verdictNames = () => ({
  winnable: t("Winnable"),
  unwinnable: t("Cannot be won"),
  unknown: t("Not sure"),
  thinking: t("Thinking…"),
});

export class StatusLine {
  #message = el("p", { class: "message" });
  #announcer = el("div", { class: "unseen", role: "log", "aria-live": "polite" });
  #dealName = el("span");
  #verdict = el("span", { class: "chip" });
  #offline = el("span", { class: "chip", hidden: true }, icon("check"), t("Ready offline"));
  #said = "";
  #offersRewind = false;
  /** @type {(() => void) | null} */
  #applyUpdate = null;
  #app;
  #buttons;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const share = {
      type: "button",
      class: "deal",
      title: t("Share"),
      onclick: () => openShare(app),
    };
    this.#buttons = {
      deal: el(
        "button",
        share,
        el("span", { class: "unseen" }, t("Share")),
        this.#dealName,
        icon("share-2"),
      ),
      rewind: button(t("Rewind"), () => app.ask("rewind"), { class: "pill", icon: "rewind" }),
      update: button(t("Update"), () => this.#applyUpdate?.(), { class: "pill", icon: "download" }),
      finish: button(t("Auto-complete"), () => app.ask("finish"), {
        class: "pill",
        icon: "sparkles",
      }),
    };
    this.#buttons.finish.hidden = true;
    const { deal, ...pills } = this.#buttons;
    const parts = [this.#message, deal, this.#offline, this.#verdict, ...Object.values(pills)];
    this.element = el("div", { class: "status" }, ...parts, this.#announcer);
  }

  /**
   * Shows a sentence until the game moves on.
   * @param {string} text
   */
  say(text, offersRewind = false) {
    this.#said = text;
    this.#offersRewind = offersRewind;
    this.announce(text);
    this.show();
  }

  clear() {
    if (this.#app.view?.moves) this.#offline.hidden = true;
    this.#said = "";
    this.#offersRewind = false;
  }

  /**
   * For screen readers alone. A new element each time, so that a repeat is heard too.
   * @param {string} text
   */
  announce(text) {
    this.#announcer.append(el("p", {}, text));
    while (this.#announcer.childElementCount > 3) this.#announcer.firstChild?.remove();
  }

  showOfflineReady() {
    this.#offline.hidden = false;
    this.announce(t("The app is ready for offline use."));
  }

  showOnlineOnly() {
    fill(this.#offline, t("Cannot be installed over http"));
    this.#offline.classList.add("wordy");
    this.#offline.hidden = false;
  }

  /** @param {() => void} apply */
  offerUpdate(apply) {
    if (!this.#applyUpdate && this.#app.isSaved)
      this.announce(t("A new version is ready. Updating keeps your game."));
    this.#applyUpdate = apply;
    this.show();
  }

  show() {
    const { view, mode } = this.#app;
    const { deal, rewind, update, finish } = this.#buttons;
    const welcome = !view || view.newcomer ? t(data.help[mode.game].goal) : "";
    const text = view?.thinking ? t("Thinking…") : this.#said || welcome;
    const isPlaying = Boolean(view && !view.showing);
    this.element.classList.toggle("silent", Boolean(view?.review));
    setText(this.#message, text);
    setText(this.#dealName, view ? dealName(text ? { deal: view.deal, counts: true } : view) : "");
    this.#message.hidden = !text;
    // While the check is at work the button stays as it is, so that it does not flicker.
    finish.hidden = !(isPlaying && (view?.canFinish ?? !finish.hidden));
    rewind.hidden = !(isPlaying && this.#offersRewind && view?.moves);
    const mayUpdate = this.#applyUpdate && this.#app.isSaved;
    update.hidden = !mayUpdate || Boolean(this.#said) || !finish.hidden;
    deal.hidden = !view || (Boolean(text) && !(finish.hidden && rewind.hidden && update.hidden));
    this.element.classList.toggle("speaking", Boolean(text));
    const verdict = !this.#said && view?.verdict;
    setProps(this.#verdict, { hidden: !verdict, "data-verdict": verdict });
    if (verdict) setText(this.#verdict, verdictNames()[verdict]);
  }
}
