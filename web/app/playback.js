// The controls that stand in for the toolbar while a game is reviewed, or the solver plays.
import { isDialogOpen } from "../dialogs/dialog.js";
import { button, el, iconButton, setEnabled, setProps, setText } from "./dom.js";
import { t } from "./text.js";

/** @import { App } from "./app.js" */
/** @import { Review } from "./types.js" */

const SHOW_STEP = 650;

class ReviewPanel {
  #caption = el("p", { role: "status" });
  #slider = el("input", { type: "range", min: 0, "aria-label": t("Timeline") });
  #marker = el("i", { class: "marker" });
  #timeline = el("div", { class: "timeline" }, this.#slider, this.#marker);
  /** @type {Review | null} */
  #review = null;
  #waiting = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
    /** @param {number} by */
    const step = (by) => this.#goTo(this.#slider.valueAsNumber + by);
    this.back = iconButton(t("Previous move"), () => step(-1), { icon: "chevron-left" });
    this.forward = iconButton(t("Next move"), () => step(1), { icon: "chevron-right" });
    this.mistake = button(t("Losing move"), () => this.#goTo((this.#review?.losingMove ?? 1) - 1));
    this.resume = button(t("Play from here"), () => app.ask("resume", { here: true }));
    /** @type {(verdict: string, label: string) => HTMLElement} */
    const key = (verdict, label) => el("span", { "data-verdict": verdict }, label);
    this.element = el(
      "section",
      { class: "review", "aria-label": t("Review") },
      this.#caption,
      el("div", { class: "scrubber" }, this.back, this.#timeline, this.forward),
      el(
        "div",
        { class: "legend", "aria-hidden": "true" },
        key("winnable", t("Winnable")),
        key("unknown", t("Not known")),
        key("unwinnable", t("Lost")),
      ),
      el(
        "div",
        { class: "actions" },
        this.mistake,
        this.resume,
        button(t("Done"), () => app.ask("resume"), { class: "primary" }),
      ),
    );
  }

  /** @param {number} index */
  async #goTo(index) {
    this.#slider.valueAsNumber = index;
    this.#waiting++;
    await this.#app.ask("review_step", { index: this.#slider.valueAsNumber });
    this.#waiting--;
  }

  /** @param {Review | null} review */
  show(review) {
    const isOpening = review && !this.#review;
    this.#review = review;
    this.element.hidden = !review;
    if (!review) return;
    const { index, moves, lastWinnable, firstLost, losingMove } = review;
    setText(this.#caption, review.caption);
    setProps(this.#slider, {
      max: moves,
      "aria-valuetext": t("Move {n} of {moves}", { n: index, moves }),
    });
    if (!this.#waiting) this.#slider.valueAsNumber = index;
    /** @param {number} at */
    const share = (at) => String(Math.max(0, Math.min(1, moves ? at / moves : Math.sign(at))));
    this.#timeline.style.setProperty("--winnable", share(lastWinnable + 0.5));
    this.#timeline.style.setProperty("--lost", share(firstLost - 0.5));
    this.#marker.hidden = this.mistake.hidden = losingMove === null;
    this.resume.hidden = !review.canResume;
    setEnabled(this.back, index > 0);
    setEnabled(this.forward, index < moves);
    if (isOpening) this.#slider.focus();
  }
}

class ShowPanel {
  #isPaused = false;
  #timer = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    /** @param {boolean} isPaused */
    const pause = (isPaused) => {
      this.#isPaused = isPaused;
      this.show();
    };
    const step = () => {
      pause(true);
      app.ask("show_step");
    };
    this.pause = button(t("Pause"), () => [pause(true), this.play.focus()], { icon: "pause" });
    this.play = button(t("Play"), () => [pause(false), this.pause.focus()], { icon: "play" });
    this.element = el(
      "div",
      { class: "toolbar", hidden: true },
      this.pause,
      this.play,
      button(t("Step"), step, { icon: "step-forward" }),
      button(t("Stop"), () => app.ask("resume"), { icon: "square" }),
    );
  }

  show() {
    const { view, board } = this.#app;
    const isShowing = Boolean(view?.showing);
    const isOpening = isShowing && this.element.hidden;
    if (isOpening) this.#isPaused = false;
    this.element.hidden = !isShowing;
    this.pause.hidden = this.#isPaused;
    this.play.hidden = !this.#isPaused;
    if (isOpening) this.pause.focus();
    clearTimeout(this.#timer);
    if (isShowing && !this.#isPaused && !document.hidden && !isDialogOpen()) {
      const wait = SHOW_STEP * (board.scene.look.pace || 1);
      this.#timer = setTimeout(() => this.#app.ask("show_step"), wait);
    }
  }
}

export class Playback {
  #app;
  #review;
  #show;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#review = new ReviewPanel(app);
    this.#show = new ShowPanel(app);
    this.element = el("div", { class: "playback" }, this.#review.element, this.#show.element);
  }

  show() {
    this.#review.show(this.#app.view?.review ?? null);
    this.#show.show();
  }
}
