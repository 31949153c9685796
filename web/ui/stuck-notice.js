// What is offered when no useful move is left. It takes the status line's place, and covers no card.
import { asideOf } from "../engine/gestures.js";
import { button, el, iconButton, setText } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Arrival } from "../board/board.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Shown } from "./state.js" */

export class StuckNotice {
  #headline = el("b", { role: "alert" });
  #remark = el("span");
  #isStuck = false;
  #isDismissed = false;
  #goingBack;
  #returnFocus;

  /** @param {{ask: Ask} & Record<"restart" | "giveUp" | "returnFocus", () => unknown>} needs */
  constructor({ ask, restart, giveUp, returnFocus }) {
    this.#returnFocus = returnFocus;
    this.#goingBack = [
      button(t("button.undo"), () => ask("undo_idle")),
      button(t("button.rewind"), () => ask("rewind")),
      button(t("button.review"), () => ask("review")),
      button(t("button.restart"), restart),
    ];
    const anew = button(t("button.new_game"), giveUp, { class: "primary" });
    const dismiss = () => {
      this.#isDismissed = true;
      this.#refresh();
    };
    this.element = el(
      "div",
      { class: "notice stuck", hidden: true },
      el("p", {}, this.#headline, " ", this.#remark),
      el("div", { class: "actions" }, ...this.#goingBack, anew),
      iconButton(t("button.dismiss"), dismiss, { icon: "x" }),
    );
  }

  /** @type {(shown: Shown, arrival: Arrival) => void} */
  show({ view }, arrival) {
    // While the check is at work the notice stays as it is, so that it does not flicker.
    const isUndecided = view?.stuck === null && arrival === "move";
    if (!isUndecided) this.#isStuck = Boolean(view?.stuck && !asideOf(view));
    if (!this.#isStuck || arrival !== "move") this.#isDismissed = false;
    for (const way of this.#goingBack) way.hidden = !view?.moves;
    this.#refresh();
  }

  /** @param {Text} text what the status line would be saying */
  showRemark(text) {
    setText(this.#remark, text);
  }

  #refresh() {
    const isShown = this.#isStuck && !this.#isDismissed;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = !isShown;
    document.body.classList.toggle("has-stuck-notice", isShown);
    setText(this.#headline, isShown ? t("stuck.title") : "");
    if (hadFocus && !isShown) this.#returnFocus();
  }
}
