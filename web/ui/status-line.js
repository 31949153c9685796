// The one line where the app speaks, beside the table and never over it.

import { data } from "built:page";
import { asideOf } from "../engine/gestures.js";
import { button, el, fill, icon, setProps, setText } from "../lib/dom.js";
import { principleOf } from "../lib/modes.js";
import { deliberately } from "../lib/presses.js";
import { dateOf, dateText, dotted, sentences, t, words } from "../lib/text.js";
import { keptText } from "./dialogs/accuracy.js";
import { SoundOffer } from "./sound-offer.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Shown } from "./state.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { CoachAnswer, Principle, View } from "../engine/protocol.js" */

/**
 * @typedef {object} Offers the buttons that go with a sentence
 * @property {boolean} [rewind]
 * @property {() => unknown} [result]
 * @property {number} [draws] how many draws in a row a hint begins with
 * @property {Principle} [principle]
 */

/** @param {Partial<View>} view */
function dealName({ deal, daily, grade, toBeat }) {
  const level = data.deals.choices.find(([value]) => value === grade)?.[1];
  const day = daily && dateText(dateOf(daily), { day: "numeric", month: "short" });
  return dotted([
    deal ? t("deal.number", { n: deal }) : t("deal.own"),
    day && t("deal.daily", { day }),
    level,
    toBeat && t("deal.to_beat", { n: toBeat.moves }),
  ]);
}

const verdictNames = () => ({
  winnable: t("status.winnable"),
  unwinnable: t("status.unwinnable"),
  unknown: t("status.unknown"),
  thinking: t("status.thinking"),
});

/** The most items that the line shows at once. Any more would be clutter. */
const MOST_AT_ONCE = 2;
/** The body's classes that make room for a long sentence, each more than the last. */
const SQUEEZES = ["has-long-status", "has-longer-status"];

export class StatusLine {
  #words = el("span");
  #message = el("p", { class: "message" }, this.#words, " ");
  #announcer = el("div", { class: "unseen", role: "log", "aria-live": "polite" });
  #dealName = el("span");
  #verdict = el("span", { class: "chip" });
  #chip = el("span", { class: "chip" });
  /** @type {Text} */
  #said = "";
  /** @type {Text} */
  #interjection = "";
  /** @type {Offers} */
  #offers = {};
  #offersFinish = false;
  #hasNews = false;
  #isNewsLasting = false;
  /** @type {(() => void) | null} */
  #applyUpdate = null;
  /** @type {Shown | undefined} */
  #shown;
  #buttons;
  #relay;
  #invitation;
  #principle;
  #sound;

  /** @param {{ask: Ask, openShare: () => unknown, learn: () => unknown, teach: (principle: string) => unknown, relay: (text: Text) => void, choose: (name: string, value: boolean) => unknown}} needs
   *   `relay` is for the panels that take this line's place
   */
  constructor({ ask, openShare, learn, teach, relay, choose }) {
    this.#sound = new SoundOffer(choose);
    this.#invitation = button(t("status.learn"), learn, { class: "link" });
    const openPrinciple = () => teach(this.#offers.principle?.id ?? "");
    this.#principle = button("", openPrinciple, { class: "link principle" });
    this.#relay = relay;
    const goBack = deliberately(() => ask("go_back"));
    const share = {
      type: "button",
      class: "deal",
      title: t("share.title"),
      onclick: openShare,
    };
    this.#buttons = {
      deal: el(
        "button",
        share,
        el("span", { class: "unseen" }, t("share.title")),
        this.#dealName,
        icon("share-2"),
      ),
      lastGame: button("", () => ask("review_given_up"), { class: "afterword" }),
      rewind: button(t("button.rewind"), () => ask("rewind"), { class: "pill", icon: "rewind" }),
      draws: button(
        "",
        deliberately(() => this.#offers.draws && ask("hint_draws")),
        { class: "pill draws" },
      ),
      back: button(t("button.back_to_game"), goBack, {
        class: "pill plain",
        icon: "arrow-left",
      }),
      result: button(t("result.title"), () => this.#offers.result?.(), {
        class: "pill plain",
        icon: "trophy",
      }),
      update: button(t("status.update"), () => this.#applyUpdate?.(), {
        class: "pill",
        icon: "download",
      }),
      finish: button(t("button.auto_complete"), () => ask("finish"), {
        class: "pill",
        icon: "sparkles",
      }),
    };
    const { deal, lastGame, ...pills } = this.#buttons;
    const parts = [
      this.#message,
      lastGame,
      this.#verdict,
      deal,
      this.#chip,
      this.#sound.element,
      ...Object.values(pills),
    ];
    for (const part of parts) part.hidden = true;
    this.element = el("div", { class: "status" }, ...parts, this.#announcer);
    addEventListener("resize", () => this.#makeRoom());
  }

  /**
   * Shows a sentence until the game moves on.
   * @param {Text} text
   * @param {Offers} offers
   */
  say = (text, offers = {}) => {
    this.#said = text;
    this.#offers = offers;
    if (text) this.announce(text);
    this.#refresh();
  };

  /** @param {CoachAnswer} answer */
  answer({ text, verdict, draws, principle: id }) {
    const principle = this.#shown && principleOf(this.#shown.mode.game, id);
    this.say(text, { rewind: verdict === "unwinnable", draws, principle });
    if (principle) this.announce(t("hint.principle", { name: principle.name }));
  }

  /**
   * Shows a sentence in place of the one that was said, which comes back after an empty one.
   * @param {Text} text
   */
  interject(text) {
    this.#interjection = text;
    if (text) this.announce(text);
    this.#refresh();
  }

  clear() {
    if (this.#shown?.view?.moves && !this.#isNewsLasting) this.#hasNews = false;
    this.#said = "";
    this.#offers = {};
  }

  /**
   * Says a text to screen readers alone. It adds a new element each time, so that a repeat is heard
   * too.
   * @param {Text} text
   */
  announce(text) {
    this.#announcer.append(el("p", {}, text));
    while (this.#announcer.childElementCount > 3) this.#announcer.firstChild?.remove();
  }

  /**
   * Shows a few words about the app itself, until the next move unless they are lasting.
   * @param {Child[]} content
   */
  showChip(content, { isWordy = false, isLasting = false } = {}) {
    fill(this.#chip, ...content);
    this.#chip.classList.toggle("wordy", isWordy);
    this.#hasNews = true;
    this.#isNewsLasting = isLasting;
    this.#refresh();
  }

  hideChip() {
    this.#hasNews = false;
    this.#refresh();
  }

  /** @param {(() => void) | null} apply null withdraws the offer */
  offerUpdate(apply) {
    this.#applyUpdate = apply;
    this.#refresh();
  }

  /** @param {Shown} shown */
  show(shown) {
    this.#shown = shown;
    this.#refresh();
  }

  /**
   * Offers a newcomer the lessons, until they take them or play without.
   * @type {(shown: Shown, isWelcoming: boolean) => void}
   */
  #invite({ view, mode: { game }, settings }, isWelcoming) {
    const isDue = data.help[game].course && view?.newcomer && !settings[`lessonsTaken.${game}`];
    if (!isDue || !isWelcoming) this.#invitation.remove();
    else if (!this.#invitation.isConnected) this.#message.append(this.#invitation);
  }

  /** @param {boolean} isSaid whether the sentence that the principle goes with is showing */
  #namePrinciple(isSaid) {
    const { principle } = this.#offers;
    if (!principle || !isSaid) return this.#principle.remove();
    setText(this.#principle, principle.name);
    if (!this.#principle.isConnected) this.#message.append(this.#principle);
  }

  #makeRoom() {
    const message = this.#message;
    for (const squeeze of SQUEEZES) document.body.classList.toggle(squeeze, false);
    for (const squeeze of message.hidden ? [] : SQUEEZES) {
      if (message.scrollHeight > message.clientHeight) document.body.classList.add(squeeze);
    }
  }

  #refresh() {
    if (!this.#shown) return;
    const { view, mode } = this.#shown;
    const { deal, lastGame, rewind, draws, back, result, update, finish } = this.#buttons;
    const goal = !view || view.newcomer ? data.help[mode.game].goal : "";
    const kept = view?.lastAccuracy && keptText(view.lastAccuracy);
    const afterword = view?.afterword && sentences([kept, view.afterword]);
    const welcome = afterword ? "" : goal;
    if (afterword && words(afterword) !== lastGame.textContent) this.announce(afterword);
    setText(lastGame, afterword ?? "");
    const text = view?.thinking
      ? t("status.thinking")
      : this.#interjection || this.#said || welcome;
    const isPlaying = Boolean(view && !view.showing);
    this.element.classList.toggle("silent", Boolean(asideOf(view)));
    setText(this.#words, text);
    this.#invite(this.#shown, text === welcome);
    this.#namePrinciple(text === this.#said);
    const row = this.#offers.draws ?? 0;
    if (row > 1) setText(draws, t("hint.draws", { n: row }));
    this.#relay(text === welcome ? "" : text);
    setText(this.#dealName, view ? dealName(view) : "");
    this.element.classList.toggle("speaking", Boolean(text || afterword));
    // While the check is at work the button stays as it is, so that it does not flicker.
    this.#offersFinish = isPlaying && (view?.canFinish ?? this.#offersFinish);
    const isQuiet = isPlaying && !text && !asideOf(view) && !view?.stuck && !this.#offersFinish;
    const verdict = !this.#said && view?.verdict;
    setProps(this.#verdict, { "data-verdict": verdict });
    if (verdict) setText(this.#verdict, verdictNames()[verdict]);

    /**
     * Each element with whether it has something to show, the most urgent first.
     * @type {[HTMLElement, unknown][]}
     */
    const candidates = [
      [this.#message, text],
      [lastGame, !text && afterword],
      [draws, isPlaying && row > 1],
      [finish, this.#offersFinish],
      [rewind, isPlaying && this.#offers.rewind && view?.moves],
      [back, isPlaying && view?.canGoBack],
      [result, this.#offers.result],
      [update, this.#applyUpdate && !this.#said && !this.#offersFinish],
      [this.#verdict, verdict],
      [this.#chip, this.#hasNews],
      [this.#sound.element, this.#sound.isDue(this.#shown) && isQuiet],
      [deal, view],
    ];
    const wanted = candidates.flatMap(([part, isWanted]) => (isWanted ? [part] : []));
    const granted = wanted.slice(0, MOST_AT_ONCE);
    for (const [part] of candidates) part.hidden = !granted.includes(part);
    if (!this.#sound.element.hidden) this.#sound.noteShown(this.#shown);
    /** @param {string} selector */
    const count = (selector) => granted.filter((part) => part.matches(selector)).length;
    const isFull = count(".pill") > 0 && count(".pill, .message, .afterword") > 1;
    this.element.classList.toggle("shared", count(".pill, .chip") > 0);
    document.body.classList.toggle("has-full-status", isFull && !asideOf(view));
    // Some items last a whole game, so then sharing keeps its icon at least.
    this.#dealName.classList.toggle("unseen", Boolean(text) || Boolean(deal.hidden));
    deal.hidden &&= Boolean(text) || !view;
    this.#makeRoom();
  }
}
