// Choosing a card's destination without dragging: a button over each pile that would take it.
import { el, fill, setProps } from "../lib/dom.js";
import { cardName, t } from "../lib/text.js";
import { isArrow } from "./keyboard.js";
import { position } from "./overlay.js";

/** @import { Box, Place, PlacedPile } from "./layout.js" */

export class Chooser {
  element = el("div", {
    class: "chooser",
    role: "group",
    onkeydown: (event) => this.#onKey(event),
  });
  /** The card that is waiting for a destination. @type {Place | null} */
  place = null;
  /** @type {Element | null} */
  #returnTo = null;

  /**
   * @param {Place} place
   * @param {{pile: PlacedPile, box: Box}[]} targets
   */
  open(place, targets) {
    this.place = place;
    this.#returnTo = document.activeElement;
    const buttons = targets.map(({ pile: { slot, places }, box }) => {
      const pile = slot.info.label;
      const top = places.at(-1)?.card.face;
      const names = { pile, card: cardName(top ?? "") };
      const onto = place.card.pairs ? t("chooser.pair", names) : t("chooser.onto_card", names);
      const label = top ? onto : t("chooser.to_pile", { pile });
      const target = el("button", {
        type: "button",
        "aria-label": label,
        "data-target": slot.info.name,
      });
      position(target, box);
      return target;
    });
    const card = cardName(place.card.face ?? "");
    const title = place.card.pairs
      ? t("chooser.pair_title", { card })
      : t("chooser.title", { card });
    setProps(this.element, { "aria-label": title });
    fill(this.element, ...buttons);
    buttons[0]?.focus({ preventScroll: true });
  }

  close() {
    if (!this.place) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.place = null;
    setProps(this.element, { "aria-label": null });
    fill(this.element);
    if (hadFocus && this.#returnTo instanceof HTMLElement) {
      this.#returnTo.focus({ preventScroll: true });
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!isArrow(event.key) && event.key !== "Tab") return;
    const buttons = [...this.element.querySelectorAll("button")];
    const isBack = event.shiftKey || event.key === "ArrowLeft" || event.key === "ArrowUp";
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    buttons.at((at + (isBack ? -1 : 1)) % buttons.length)?.focus();
    event.preventDefault();
    event.stopPropagation();
  }
}
