// The order of the stock, as far as the player has seen it, or would have in a puzzle's game.
import { suits } from "built:page";
import { inkOf } from "../../board/faces.js";
import { rankOf } from "../../board/marks.js";
import { el, fill, setProps, svg } from "../../lib/dom.js";
import { cardName, sentences, t } from "../../lib/text.js";

/** @import { Look } from "../../lib/look.js" */
/** @import { StockCard } from "../../engine/protocol.js" */

/** @type {(card: StockCard, look: Look) => Node} */
function chip({ face, isInReach, isOnTop, isMarked }, look) {
  if (!face) return el("b", { class: "unknown" });
  const suit = face[1];
  const pip = svg("svg", { viewBox: "-500 -500 1000 1000" }, svg("path", { d: suits[suit] }));
  const props = { "data-in-reach": isInReach, "data-on-top": isOnTop, "data-marked": isMarked };
  const element = el("b", props, rankOf(face, look), pip);
  element.style.setProperty("--suit", inkOf(suit, look));
  return element;
}

export class StockStrip {
  element = el("div", { class: "stock-strip", role: "img" });
  #written = "";

  /**
   * Shows the cards that are still to come, where their order is not known.
   * @type {(faces: string[], look: Look) => void}
   */
  showUnseen(faces, look) {
    const title = t("puzzle.unseen");
    const cards = faces.map((face) => ({ face, isInReach: true, isOnTop: false, isMarked: false }));
    [this.element.hidden, this.#written] = [false, ""];
    const label = t("puzzle.unseen_spoken", { cards: faces.map(cardName) });
    setProps(this.element, { "aria-label": label });
    fill(this.element, el("small", {}, title), ...cards.map((card) => chip(card, look)));
  }

  /** @type {(draws: StockCard[][] | null, look: Look) => void} */
  show(draws, look) {
    this.element.hidden = !draws;
    const written = JSON.stringify([draws, look]);
    if (!draws || written === this.#written) return;
    this.#written = written;
    const all = draws.flat();
    /** @param {StockCard[]} cards */
    const names = (cards) =>
      cards.map(({ face }) => (face ? cardName(face) : t("seen_stock.unseen")));
    const inReach = all.filter(({ isInReach }) => isInReach);
    const known = inReach.filter(({ face }) => face);
    const label = sentences([
      all.length ? t("puzzle.stock_spoken", { cards: names(all) }) : t("puzzle.stock_empty"),
      inReach.length < all.length &&
        known.length > 0 &&
        t("puzzle.stock_in_reach", { cards: names(known) }),
    ]);
    setProps(this.element, { "aria-label": label });
    const note = inReach.length < all.length ? t("puzzle.stock_dimmed") : t("puzzle.stock");
    fill(
      this.element,
      el("small", {}, all.length ? note : t("puzzle.stock_empty")),
      ...draws.map((draw) => el("span", {}, ...draw.map((card) => chip(card, look)))),
    );
  }
}
