// The game's name, the counters, and the way to Home, statistics, help and settings.

import { asideOf } from "../engine/gestures.js";
import { el, icon, iconButton, setText } from "../lib/dom.js";
import { duration, numberText, t } from "../lib/text.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Shown } from "./state.js" */

/** @param {Text} label */
function counter(label) {
  const value = el("b");
  return { value, element: el("span", { class: "counter" }, el("small", {}, label), " ", value) };
}

export class TopBar {
  #game = el("b");
  #variantName = el("span");
  #practice = el("span", { class: "practice", hidden: true }, t("deal.practice"));
  #variant = el(
    "small",
    { id: "variant", "aria-hidden": "true" },
    this.#practice,
    " ",
    this.#variantName,
  );
  #moves = counter(t("figure.moves"));
  #score = counter(t("figure.score"));
  #total = counter(t("figure.total"));
  #time = counter(t("figure.time"));

  /** @param {Record<"openGames" | "openPause" | "openHome" | "openStatistics" | "openHelp" | "openSettings", () => unknown>} needs */
  constructor({ openGames, openPause, openHome, openStatistics, openHelp, openSettings }) {
    const chooser = el(
      "button",
      {
        type: "button",
        class: "game-button",
        "aria-haspopup": "dialog",
        "aria-describedby": "variant",
        onclick: openGames,
      },
      el("span", {}, this.#game, this.#variant),
      el("span", { class: "unseen" }, t("games.title")),
      icon("chevron-down"),
    );
    this.pause = el(
      "button",
      { type: "button", class: "pause", title: t("button.pause"), onclick: openPause },
      el("span", { class: "unseen" }, t("button.pause")),
      this.#time.element,
      icon("pause"),
    );
    this.#moves.element.classList.add("move-count");
    this.#total.element.classList.add("total");
    this.element = el(
      "header",
      {},
      el("h1", { class: "unseen" }, t("app.name")),
      chooser,
      el(
        "div",
        { class: "counters" },
        this.#score.element,
        this.#total.element,
        this.#moves.element,
        this.pause,
      ),
      el(
        "div",
        { class: "menu" },
        iconButton(t("home.title"), openHome, { icon: "house" }),
        iconButton(t("statistics.title"), openStatistics, { icon: "chart-no-axes-column" }),
        iconButton(t("help.title"), openHelp, { icon: "circle-question-mark" }),
        iconButton(t("settings.title"), openSettings, { icon: "settings" }),
      ),
    );
  }

  /** @param {Shown} shown */
  show({ view, mode, settings }) {
    setText(this.#game, mode.gameLabel);
    const isPractice = Boolean(view && !view.counts && !asideOf(view));
    setText(this.#variantName, mode.variant);
    this.#practice.hidden = !isPractice;
    setText(
      this.#moves.value,
      String(view?.review ? view.review.index + view.review.tried : (view?.moves ?? 0)),
    );
    setText(this.#score.value, numberText(view?.score ?? 0));
    this.#moves.element.hidden = settings.counters === "none" || Boolean(view?.puzzle);
    this.#score.element.hidden =
      settings.counters === "none" || !view || view.score === null || !!asideOf(view);
    setText(this.#total.value, numberText(view?.total ?? 0));
    this.#total.element.hidden = this.#score.element.hidden || typeof view?.total !== "number";
    this.element.classList.toggle("crowded", !this.#total.element.hidden);
    this.element.classList.toggle("scored", !this.#score.element.hidden);
    this.#time.element.hidden = !settings.clock;
    this.pause.hidden = Boolean(asideOf(view));
  }

  /** @param {number} ms */
  showTime(ms) {
    setText(this.#time.value, duration(ms));
  }
}
