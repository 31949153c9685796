// The controls that replace the toolbar while the solver plays.
import { button, el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { isDialogOpen } from "./dialogs/dialog.js";

/** @import { Ask } from "../engine/link.js" */
/** @import { Shown } from "./state.js" */

const SHOW_STEP = 650;

export class ShowPanel {
  #isPaused = false;
  #timer = 0;
  #ask;
  #pace;

  /**
   * @param {Ask} ask
   * @param {() => number} pace how long animations take, against normal
   */
  constructor(ask, pace) {
    this.#pace = pace;
    this.#ask = ask;
    const step = () => {
      this.#isPaused = true;
      this.#carryOn();
      ask("show_step");
    };
    this.pause = button(t("button.pause"), () => this.togglePause(), { icon: "pause" });
    this.play = button(t("playback.play"), () => this.togglePause(), { icon: "play" });
    this.element = el(
      "div",
      { class: "toolbar", hidden: true },
      this.pause,
      this.play,
      button(t("playback.step"), step, { icon: "step-forward" }),
      button(t("playback.stop"), () => ask("resume"), { icon: "square" }),
    );
  }

  /** @param {Shown} shown */
  show({ view }) {
    const isOpening = view?.showing && this.element.hidden;
    if (isOpening) this.#isPaused = false;
    this.element.hidden = !view?.showing;
    this.#carryOn();
    if (isOpening) this.pause.focus();
  }

  togglePause() {
    this.#isPaused = !this.#isPaused;
    this.#carryOn();
    (this.#isPaused ? this.play : this.pause).focus();
  }

  #carryOn() {
    this.pause.hidden = this.#isPaused;
    this.play.hidden = !this.#isPaused;
    clearTimeout(this.#timer);
    if (!this.element.hidden && !this.#isPaused && !document.hidden && !isDialogOpen()) {
      const wait = SHOW_STEP * (this.#pace() || 1);
      this.#timer = setTimeout(() => this.#ask("show_step"), wait);
    }
  }
}
