// The game's name, the counters, and the way to statistics, help and settings.
import { openGames } from "../dialogs/games.js";
import { openHelp } from "../dialogs/help.js";
import { openPause } from "../dialogs/pause.js";
import { openSettings } from "../dialogs/settings.js";
import { openStatistics } from "../dialogs/statistics.js";
import { el, icon, iconButton, setText } from "./dom.js";
import { duration, t } from "./text.js";

/** @import { App } from "./app.js" */

/** @param {string} label */
function counter(label) {
  const value = el("b");
  return { value, element: el("span", { class: "counter" }, el("small", {}, label), " ", value) };
}

export class TopBar {
  #game = el("b");
  #variant = el("small", { id: "variant", "aria-hidden": "true" });
  #moves = counter(t("Moves"));
  #score = counter(t("Score"));
  #time = counter(t("Time"));
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const chooser = el(
      "button",
      {
        type: "button",
        class: "game-button",
        "aria-haspopup": "dialog",
        "aria-describedby": "variant",
        onclick: () => openGames(app),
      },
      el("span", {}, this.#game, this.#variant),
      el("span", { class: "unseen" }, t("Choose a game")),
      icon("chevron-down"),
    );
    this.pause = el(
      "button",
      { type: "button", class: "pause", title: t("Pause"), onclick: () => openPause() },
      el("span", { class: "unseen" }, t("Pause")),
      this.#time.element,
      icon("pause"),
    );
    this.element = el(
      "header",
      {},
      el("h1", { class: "unseen" }, t("Solitaire")),
      chooser,
      el("div", { class: "counters" }, this.#score.element, this.#moves.element, this.pause),
      el(
        "div",
        { class: "menu" },
        iconButton(t("Statistics"), () => openStatistics(app), { icon: "chart-no-axes-column" }),
        iconButton(t("Help"), () => openHelp(app), { icon: "circle-question-mark" }),
        iconButton(t("Settings"), () => openSettings(app), { icon: "settings" }),
      ),
    );
  }

  show() {
    const { view, mode, settings } = this.#app;
    setText(this.#game, t(mode.game));
    setText(this.#variant, t(mode.variant));
    setText(this.#moves.value, String(view?.review?.index ?? view?.moves ?? 0));
    setText(this.#score.value, String(view?.score ?? 0));
    this.#moves.element.hidden = !settings.counters;
    this.#score.element.hidden =
      !settings.counters || !view || view.score === null || !!view.review;
    this.#time.element.hidden = !settings.clock;
    this.pause.hidden = Boolean(view?.review);
  }

  /** @param {number} ms */
  showTime(ms) {
    setText(this.#time.value, duration(ms));
  }
}
