// The review's panel: beside the table where there is room, and else in the toolbar's place.
import { button, el, fill, iconButton, setEnabled, setProps, setText } from "../lib/dom.js";
import { deliberately } from "../lib/presses.js";
import { cardName, dotted, t } from "../lib/text.js";
import { Caption } from "./caption.js";
import { ReviewGraph } from "./review-graph.js";
import { ReviewMoves } from "./review-moves.js";
import { nextLabel, sittingName } from "./sitting.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Action, Mode, Review } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

/** @type {(review: Review, mode: Mode) => import("./caption.js").Words} */
function wordsOf({ title, caption, stock, principle, marks, index, tried, secondTry }, { game }) {
  const order = stock.length ? [t("review.stock", { cards: stock.map(cardName) })] : [];
  const mark = tried || secondTry ? undefined : marks.find(({ move }) => move === index + 1);
  // In a second try the lesson follows the reply.
  return {
    game,
    title,
    mark,
    principle,
    sentences: [...caption, ...order],
    lesson: secondTry ? 1 : 0,
  };
}

export class ReviewPanel {
  #summary = el("p", { class: "summary", role: "status" });
  #progress = el("progress", { "aria-label": t("review.analysis") });
  #tools = el("div", { class: "tools" });
  /** The game's own buttons. @type {{action: Action, element: HTMLElement}[]} */
  #actions = [];
  /** @type {Mode | undefined} */
  #mode;
  /** @type {Review | null} */
  #review = null;
  #caption;
  #graph;
  #moves;
  #steps;
  #buttons;
  #perform;
  #goTo;

  /** @param {{ask: Ask, perform: (action: Action) => unknown, teach: (game: string, principle: string) => unknown, goOn: () => unknown}} needs */
  constructor({ ask, perform, teach, goOn }) {
    this.#caption = new Caption(teach);
    this.#perform = perform;
    /** @param {number} index */
    const goTo = (index) => ask("review_step", { index });
    this.#goTo = goTo;
    this.#graph = new ReviewGraph(goTo);
    this.#moves = new ReviewMoves(goTo);
    this.#steps = {
      home: iconButton(t("review.to_deal"), () => ask("review_home"), { icon: "chevron-first" }),
      back: iconButton(t("review.previous"), () => ask("review_back"), { icon: "chevron-left" }),
      forward: iconButton(t("review.next"), () => ask("review_forward"), { icon: "chevron-right" }),
      key: iconButton(t("review.next_key"), () => this.#goToMove(this.#nextMark()?.move), {
        icon: "flag",
      }),
    };
    this.#summary.onclick = () => this.#goToMove(this.#review?.headline);
    this.#buttons = {
      secondTry: button(t("review.second_try"), () => ask("review_second_try"), {
        class: "primary",
      }),
      next: button("", deliberately(goOn)),
      follow: button("", () => ask("review_win")),
      leave: button(t("review.back"), () => goTo(this.#review?.index ?? 0)),
      deeper: button(t("review.deeper"), () => ask("review_deeper"), { class: "link" }),
      reveal: button(t("review.hidden_cards"), () => ask("review_reveal")),
      resume: button(t("review.play_from_here"), () => ask("resume", { here: true })),
    };
    /** @type {(verdict: string, label: Text) => HTMLElement} */
    const legend = (verdict, label) => el("span", { "data-verdict": verdict }, label);
    const { home, back, forward, key } = this.#steps;
    this.element = el(
      "section",
      {
        class: "panel review",
        "aria-label": t("button.review"),
        onkeydown: (event) => this.#onKey(event),
      },
      el(
        "div",
        { class: "story" },
        el(
          "div",
          { class: "lead" },
          el("div", {}, this.#summary, " ", this.#buttons.deeper),
          button(t("review.done"), () => ask("resume")),
        ),
        this.#progress,
        this.#caption.element,
      ),
      el(
        "div",
        { class: "scrubber" },
        home,
        back,
        this.#graph.element,
        forward,
        key,
        this.#graph.label,
      ),
      el(
        "div",
        { class: "legend", "aria-hidden": "true" },
        legend("winnable", t("status.winnable")),
        legend("unknown", t("review.unknown")),
        legend("unwinnable", t("review.lost")),
      ),
      this.#tools,
      this.#moves.element,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const steps = { ArrowLeft: this.#steps.back, ArrowRight: this.#steps.forward };
    const step = steps[/** @type {keyof typeof steps} */ (event.key)];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    step.click();
  }

  /** @param {number | null | undefined} move shows the position in which this move was made */
  #goToMove(move) {
    if (move) this.#goTo(move - 1);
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
    this.#caption.showRemark(text);
  }

  /** @param {Shown} shown */
  show(shown) {
    const { view, mode } = shown;
    const review = view?.review ?? null;
    const isOpening = review && !this.#review;
    const hadFocus = this.element.contains(document.activeElement);
    this.#review = review;
    this.element.hidden = !review;
    if (!review) return this.#caption.show(undefined);
    const [{ progress, secondTry }, sitting] = [review, view?.sitting];
    const own = sitting && dotted([sittingName(sitting), t("puzzle.own")]);
    setText(this.#summary, own ?? review.summary);
    const leadsAway = review.headline !== null && review.headline !== review.index + 1;
    setProps(this.#summary, { "data-leads": !sitting && leadsAway });
    this.#buttons.deeper.hidden = Boolean(sitting) || !review.canLookDeeper;
    this.#buttons.next.hidden = !sitting;
    if (sitting) setText(this.#buttons.next, nextLabel(sitting));
    this.#buttons.next.classList.toggle("primary", secondTry === "solved");
    setProps(this.#progress, { value: progress ?? 1, class: progress === null && "done" });
    this.#graph.show(review);
    this.#moves.show(review);
    this.#showSteps(review);
    this.#showTools(review, mode);
    this.#caption.show(wordsOf(review, mode));
    const isFocusGone = hadFocus && !document.activeElement?.matches(".review :not([hidden])");
    if (isOpening || isFocusGone) this.#graph.slider.focus({ preventScroll: true });
  }

  /** @param {Review} review */
  #showSteps({ index, moves, tried, canFollow, secondTry }) {
    const { home, back, forward, key } = this.#steps;
    setEnabled(home, index + tried > 0);
    setEnabled(back, index + tried > 0);
    setEnabled(forward, tried ? canFollow && secondTry !== "open" : index < moves);
    setEnabled(key, Boolean(this.#nextMark()));
  }

  /** @type {(review: Review, mode: Mode) => void} */
  #showTools(review, mode) {
    const { next, secondTry, follow, leave, reveal, resume } = this.#buttons;
    if (mode !== this.#mode) {
      this.#mode = mode;
      this.#actions = mode.actions
        .filter(({ icon }) => icon)
        .map((action) => ({ action, element: button("", () => this.#perform(action)) }));
      const own = this.#actions.map(({ element }) => element);
      fill(this.#tools, next, secondTry, leave, follow, ...own, reveal, resume);
    }
    const isAsking = review.secondTry === "open";
    const isAside = Boolean(review.tried || review.secondTry);
    secondTry.hidden = !review.canTry;
    leave.hidden = !isAside;
    follow.hidden = !review.canFollow;
    const start = review.leadsToWin ? t("review.show_win") : t("review.show_better");
    const way = review.isFollowing ? t("review.next") : start;
    follow.classList.toggle("primary", review.isFollowing);
    setText(follow, isAsking ? t("review.show_answer") : way);
    reveal.hidden = review.isRevealed === null;
    resume.hidden = !review.canResume;
    setProps(reveal, { "aria-pressed": String(Boolean(review.isRevealed)) });
    for (const { action, element } of this.#actions) {
      setText(element, t("action.with_count", { action: action.label, n: review.redeals }));
      setEnabled(element, review.actions.includes(action.move));
      const tones = /** @type {const} */ (["better", "worse"]);
      setProps(element, { "data-tone": tones.find((tone) => review[tone]?.move === action.move) });
    }
  }
}
