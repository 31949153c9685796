// What a review or a puzzle says about the position shown. Its box has a fixed size, so that no
// words move the cards. The sentences come most important first, and those that do not fit are one
// tap away.
import { button, el, fill } from "../lib/dom.js";
import { principleOf } from "../lib/modes.js";
import { t } from "../lib/text.js";
import { openDialog } from "./dialogs/dialog.js";
import { tagOf } from "./review-marks.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { ReviewMark } from "../engine/protocol.js" */

/**
 * @typedef {object} Words
 * @property {string} game
 * @property {Text} title
 * @property {Text[]} sentences
 * @property {string | null} principle
 * @property {number} lesson the index of the sentence that the principle's name stands before
 * @property {ReviewMark} [mark]
 */

/** The type is made smaller rather than show fewer sentences than these: the lesson and its move. */
const ESSENTIAL = 2;

export class Caption {
  element = el("div", { class: "caption", role: "status", tabindex: 0 });
  #more = button(t("review.more"), () => this.#openWhole(), { class: "link" });
  /** @type {HTMLElement[]} */
  #paragraphs = [];
  /** @type {Words | undefined} */
  #words;
  /** @type {Text} */
  #remark = "";
  #written = "";
  #teach;

  /** @param {(game: string, principle: string) => unknown} teach */
  constructor(teach) {
    this.#teach = teach;
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {Text} text what the status line would be saying, which the caption makes way for */
  showRemark(text) {
    this.#remark = text;
    this.show(this.#words);
  }

  /** @param {Words | undefined} words none while its panel is closed */
  show(words) {
    this.#words = words;
    if (!words) return;
    const { game, title, mark, lesson } = words;
    const texts = this.#remark ? [this.#remark] : words.sentences;
    const principle = !this.#remark && principleOf(game, words.principle);
    const { lang } = document.documentElement;
    const written = JSON.stringify([lang, title, mark, texts, words.principle]);
    if (written === this.#written) return;
    this.#written = written;
    this.#paragraphs = texts.map((text) => el("p", {}, text, " "));
    fill(
      this.element,
      el("h2", {}, mark && tagOf(mark), " ", title),
      ...this.#paragraphs.slice(0, lesson),
      principle &&
        button(principle.name, () => this.#teach(game, principle.id), {
          class: "principle",
          icon: "graduation-cap",
        }),
      ...this.#paragraphs.slice(lesson),
      this.#more,
    );
    this.element.scrollTop = 0;
    this.#fit();
  }

  /** Leaves out the last sentences until the rest fit. A screen reader still reads them all. */
  #fit() {
    const { element } = this;
    const paragraphs = this.#paragraphs;
    /** @type {(count: number, isTight: boolean) => boolean} */
    const fits = (count, isTight) => {
      for (const [n, each] of paragraphs.entries()) each.classList.toggle("unseen", n >= count);
      this.#more.hidden = count === paragraphs.length;
      element.classList.toggle("tight", isTight);
      return element.scrollHeight <= element.clientHeight;
    };
    const counts = paragraphs.map((_, n) => paragraphs.length - n);
    const essential = Math.min(ESSENTIAL, paragraphs.length);
    if (counts.some((count) => count >= essential && fits(count, false))) return;
    counts.some((count) => count <= essential && fits(count, true));
  }

  #openWhole() {
    if (!this.#words) return;
    const paragraphs = this.#words.sentences.map((text) => el("p", {}, text));
    openDialog(this.#words.title, [el("div", { class: "prose" }, ...paragraphs)]);
  }
}
