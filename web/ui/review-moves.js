// A reviewed game's list of moves. A row shows the position in which its move was made.
import { el, fill, setProps } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { tagOf } from "./review-marks.js";

/** @import { Review } from "../engine/protocol.js" */

export class ReviewMoves {
  element = el("ol", { class: "moves", "aria-label": t("review.moves") });
  #listed = "";
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {HTMLElement | undefined} */
  #current;
  #goTo;

  /** @param {(index: number) => unknown} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    new ResizeObserver(() => this.#scroll()).observe(this.element);
  }

  #scroll() {
    this.#current?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Review} review */
  show({ rows, marks, index, moves }) {
    const listed = JSON.stringify([rows, marks]);
    const hadFocus = this.element.contains(document.activeElement);
    if (listed !== this.#listed) {
      this.#listed = listed;
      this.#buttons = rows.map(({ move, text }, n) => {
        const next = rows[n + 1]?.move ?? moves + 1;
        const mark = marks.find((mark) => mark.move >= move && mark.move < next);
        const onclick = () => this.#goTo((mark?.move ?? move) - 1);
        const parts = [
          el("small", {}, String(move)),
          el("span", {}, t("review.row", { moves: text })),
          mark && tagOf(mark),
        ];
        // The arrow keys step through the game, so the list is one stop for Tab.
        return el("button", { type: "button", tabindex: -1, onclick }, ...parts);
      });
      fill(this.element, ...this.#buttons.map((row) => el("li", {}, row)));
    }
    const current = this.#buttons[rows.findLastIndex(({ move }) => move <= index + 1)];
    if (current !== this.#current) {
      if (this.#current) setProps(this.#current, { "aria-current": null, tabindex: -1 });
      this.#current = current;
      this.#scroll();
      if (hadFocus) current?.focus();
    }
    if (current) setProps(current, { "aria-current": index < moves && "step", tabindex: 0 });
  }
}
