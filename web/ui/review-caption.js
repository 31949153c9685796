// What a review says about the position shown. Its box has a fixed size, so that no words move the
// cards. The sentences come most important first, and those that do not fit are one tap away.
import { data } from "built:page";
import { button, el, fill } from "../lib/dom.js";
import { cardName, t } from "../lib/text.js";
import { openDialog } from "./dialogs/dialog.js";
import { openPrinciple } from "./dialogs/help.js";
import { tagOf } from "./review-marks.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Review } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

/** The type is made smaller rather than show fewer sentences than these: the lesson and its move. */
const ESSENTIAL = 2;

/** @type {(review: Review) => Text[]} */
const sentencesOf = ({ caption, stock }) =>
  stock.length ? [...caption, t("review.stock", { cards: stock.map(cardName) })] : caption;

export class ReviewCaption {
  element = el("div", { class: "caption", role: "status", tabindex: 0 });
  #more = button(t("review.more"), () => this.#openWhole(), { class: "link" });
  /** @type {HTMLElement[]} */
  #paragraphs = [];
  /** @type {Shown | undefined} */
  #shown;
  /** @type {Text} */
  #remark = "";
  #written = "";

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {Text} text what the status line would be saying, which the caption makes way for */
  showRemark(text) {
    this.#remark = text;
    if (this.#shown) this.show(this.#shown);
  }

  /** @param {Shown} shown */
  show(shown) {
    this.#shown = shown;
    const review = shown.view?.review;
    if (!review) return;
    const { title, marks, index, tried, puzzle } = review;
    const mark = !tried && !puzzle && marks.find(({ move }) => move === index + 1);
    const texts = this.#remark ? [this.#remark] : sentencesOf(review);
    const { principles } = data.help[shown.mode.game];
    const principle = !this.#remark && principles.find(({ id }) => id === review.principle);
    const written = JSON.stringify([document.documentElement.lang, title, mark, texts]);
    if (written === this.#written) return;
    this.#written = written;
    this.#paragraphs = texts.map((text) => el("p", {}, text, " "));
    // The principle's name stands before the lesson, which in a puzzle follows the reply to a try.
    const lesson = puzzle ? 1 : 0;
    fill(
      this.element,
      el("h2", {}, mark && tagOf(mark), " ", title),
      ...this.#paragraphs.slice(0, lesson),
      principle &&
        button(principle.name, () => openPrinciple(shown, principle.id), {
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
    const review = this.#shown?.view?.review;
    if (!review) return;
    const paragraphs = sentencesOf(review).map((text) => el("p", {}, text));
    openDialog(review.title, [el("div", { class: "prose" }, ...paragraphs)]);
  }
}
