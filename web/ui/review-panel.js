// The review's panel: beside the table where there is room, and else in the toolbar's place.
import { button, el, fill, iconButton, setEnabled, setProps, setText } from "../lib/dom.js";
import { cardName, t } from "../lib/text.js";
import { ReviewGraph } from "./review-graph.js";
import { ReviewMoves, tagOf } from "./review-moves.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Action, Mode, Review } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

export class ReviewPanel {
  #summary = el("p", { class: "summary", role: "status" });
  #progress = el("progress", { "aria-label": t("review.analysis") });
  #caption = el("div", { class: "caption", role: "status", tabindex: 0 });
  #tools = el("div", { class: "tools" });
  /** The game's own buttons. @type {{action: Action, element: HTMLElement}[]} */
  #actions = [];
  /** @type {Mode | undefined} */
  #mode;
  /** @type {Review | null} */
  #review = null;
  /** @type {Text} */
  #remark = "";
  #captioned = "";
  #graph;
  #moves;
  #buttons;
  #perform;

  /** @param {{ask: Ask, perform: (action: Action) => unknown}} needs */
  constructor({ ask, perform }) {
    this.#perform = perform;
    /** @param {number} index */
    const goTo = (index) => ask("review_step", { index });
    this.#graph = new ReviewGraph(goTo);
    this.#moves = new ReviewMoves(goTo);
    this.back = iconButton(t("review.previous"), () => ask("review_back"), {
      icon: "chevron-left",
    });
    this.forward = iconButton(t("review.next"), () => ask("review_forward"), {
      icon: "chevron-right",
    });
    this.#buttons = {
      puzzle: button(t("review.puzzle"), () => ask("review_puzzle"), { class: "primary" }),
      next: button(t("review.next_puzzle"), () => ask("next_puzzle", { mode: this.#review?.mode })),
      win: button(t("review.show_win"), () => ask("review_win")),
      answer: button(t("review.show_answer"), () => ask("review_win")),
      leave: button(t("review.back"), () => goTo(this.#review?.index ?? 0)),
      key: button(t("review.next_key"), () => goTo((this.#nextMark()?.move ?? 1) - 1)),
      reveal: button(t("review.hidden_cards"), () => ask("review_reveal")),
      resume: button(t("review.play_from_here"), () => ask("resume", { here: true })),
    };
    /** @type {(verdict: string, label: Text) => HTMLElement} */
    const key = (verdict, label) => el("span", { "data-verdict": verdict }, label);
    this.element = el(
      "section",
      {
        class: "review",
        "aria-label": t("button.review"),
        onkeydown: (event) => this.#onKey(event),
      },
      el(
        "div",
        { class: "lead" },
        this.#summary,
        button(t("review.done"), () => ask("resume")),
      ),
      this.#progress,
      el("div", { class: "scrubber" }, this.back, this.#graph.element, this.forward),
      el(
        "div",
        { class: "legend", "aria-hidden": "true" },
        el("span", { class: "curve" }, t("review.chances")),
        key("winnable", t("status.winnable")),
        key("unknown", t("review.unknown")),
        key("unwinnable", t("review.lost")),
      ),
      this.#caption,
      this.#tools,
      this.#moves.element,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const steps = { ArrowLeft: this.back, ArrowRight: this.forward };
    const step = steps[/** @type {keyof typeof steps} */ (event.key)];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    step.click();
  }

  /**
   * Returns the next marked move after the position shown, going round to the first, but never the
   * one shown.
   */
  #nextMark() {
    const { marks = [], index = 0 } = this.#review ?? {};
    const others = marks.filter(({ move }) => move !== index + 1);
    return others.find(({ move }) => move > index) ?? others[0];
  }

  /** @param {Text} text what the status line would be saying, which the caption makes way for */
  showRemark(text) {
    this.#remark = text;
    if (this.#review) this.#showCaption(this.#review);
  }

  /** @param {Shown} shown */
  show({ view, mode }) {
    const review = view?.review ?? null;
    const isOpening = review && !this.#review;
    const hadFocus = this.element.contains(document.activeElement);
    this.#review = review;
    this.element.hidden = !review;
    setProps(document.documentElement, { "data-reviewing": Boolean(review) });
    if (!review) return;
    const { index, moves, tried, progress, puzzle } = review;
    const [n, count] = view?.drill ?? [0, 0];
    setText(this.#summary, n ? t("review.puzzle_count", { n, count }) : review.summary);
    this.#buttons.next.hidden = n === count;
    this.#buttons.next.classList.toggle("primary", puzzle === "solved");
    setProps(this.#progress, { value: progress ?? 1, class: progress === null && "done" });
    this.#graph.show(review);
    this.#moves.show(review);
    this.#showCaption(review);
    this.#showTools(review, mode);
    setEnabled(this.back, index + tried > 0);
    setEnabled(this.forward, tried ? review.canFollow && puzzle !== "open" : index < moves);
    const isFocusGone = hadFocus && !document.activeElement?.closest(".review :not([hidden])");
    if (isOpening || isFocusGone) this.#graph.slider.focus({ preventScroll: true });
  }

  /** @param {Review} review */
  #showCaption({ title, caption, caveat, stock, marks, index, tried, puzzle }) {
    const mark = !tried && !puzzle && marks.find(({ move }) => move === index + 1);
    const cards = stock.map(cardName);
    const more = [cards.length > 0 && t("review.stock", { cards }), caveat];
    const captioned = JSON.stringify([this.#remark, title, caption, mark, more]);
    if (captioned === this.#captioned) return;
    this.#captioned = captioned;
    fill(
      this.#caption,
      el("h2", {}, mark && tagOf(mark), " ", title),
      ...(this.#remark ? [this.#remark] : caption).map((text) => el("p", {}, text, " ")),
      ...more.map((text) => text && el("small", {}, text)),
    );
    this.#caption.scrollTop = 0;
  }

  /** @type {(review: Review, mode: Mode) => void} */
  #showTools(review, mode) {
    const { next, puzzle, win, answer, leave, key, reveal, resume } = this.#buttons;
    if (mode !== this.#mode) {
      this.#mode = mode;
      this.#actions = mode.actions
        .filter(({ icon }) => icon)
        .map((action) => ({ action, element: button("", () => this.#perform(action)) }));
      const own = this.#actions.map(({ element }) => element);
      fill(this.#tools, next, puzzle, key, leave, win, answer, ...own, reveal, resume);
    }
    const isAsking = review.puzzle === "open";
    const isAside = Boolean(review.tried || review.puzzle);
    puzzle.hidden = !review.canTry;
    key.hidden = isAside || !this.#nextMark();
    leave.hidden = !isAside;
    win.hidden = isAsking || !review.canFollow || review.isFollowing;
    answer.hidden = !isAsking || !review.canFollow;
    reveal.hidden = review.isRevealed === null;
    resume.hidden = !review.canResume || isAsking;
    setProps(reveal, { "aria-pressed": String(Boolean(review.isRevealed)) });
    for (const { action, element } of this.#actions) {
      setText(element, t("action.with_count", { action: action.label, n: review.redeals }));
      setEnabled(element, review.actions.includes(action.move));
      const tones = /** @type {const} */ (["better", "worse"]);
      setProps(element, { "data-tone": tones.find((tone) => review[tone]?.move === action.move) });
    }
  }
}
