// Real elements over the canvas, for the keyboard, screen readers and outside checks.
import { el, setProps } from "../lib/dom.js";
import { cardName, t } from "../lib/text.js";
import { isCleared } from "./overlap.js";

/** @import { Box, PlacedPile, Place } from "./layout.js" */

/** @type {(element: HTMLElement, box: Box, within?: {x: number, y: number}) => void} */
export function position(element, { x, y, width, height }, within = { x: 0, y: 0 }) {
  const css = `left:${x - within.x}px;top:${y - within.y}px;width:${width}px;height:${height}px`;
  if (positions.get(element) !== css) element.style.cssText = css;
  positions.set(element, css);
}
/** @type {WeakMap<HTMLElement, string>} */
const positions = new WeakMap();

/** @param {PlacedPile} pile */
function pileName(pile) {
  const { passes: n, run } = pile.facts;
  if (run) return t("spoken.pile_run", { pile: contents(pile), n: run });
  return n === undefined ? contents(pile) : t("spoken.pile_passes", { pile: contents(pile), n });
}

/** @param {PlacedPile} pile */
function contents({ slot, facts, places }) {
  const pile = slot.info.label;
  const down = places.filter((place) => !place.card.face).length;
  if (!places.length)
    return slot.info.closes ? t("spoken.pile_closed", { pile }) : t("spoken.pile_empty", { pile });
  if (facts.wants) {
    const names = { pile, card: cardName(facts.wants) };
    if (facts.crossing === "spent") return t("spoken.pile_has_crossed", names);
    return facts.crossing === "open"
      ? t("spoken.pile_can_cross", names)
      : t("spoken.pile_needs", names);
  }
  if (slot.info.batch > 1) return t("spoken.pile_rows", { pile, n: down / slot.info.batch });
  if (slot.info.sealed) return t("spoken.pile_sealed", { pile });
  return down ? t("spoken.pile_face_down", { pile, n: down }) : pile;
}

/** @type {(pile: PlacedPile, isSpread: boolean) => string} */
const summaryOf = ({ slot, facts, box, places, covers }, isSpread) =>
  [
    JSON.stringify(slot.info.label),
    facts.wants,
    facts.crossing,
    facts.passes,
    facts.run,
    covers,
    isSpread,
    ...Object.values(box),
    ...places.map(({ card }) => `${card.id}${card.face}${Boolean(card.drops)}`),
  ].join();

export class Overlay {
  element = el("div", { class: "overlay" });
  /** @type {Map<string, HTMLElement>} */
  #piles = new Map();
  /**
   * The cards' elements by id, so that the focus can stay with a card that moves.
   * @type {Map<number, HTMLElement>}
   */
  #cards = new Map();
  /**
   * A summary of what each pile's element shows, so that a move updates only two.
   * @type {WeakMap<HTMLElement, string>}
   */
  #states = new WeakMap();
  /**
   * The summaries of cards that have been laid out, since a foreseen move lays out only two piles.
   * @type {WeakMap<Place[], string>}
   */
  #summaries = new WeakMap();

  /**
   * @param {PlacedPile[]} piles
   * @param {string | null} spread
   */
  update(piles, spread) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = this.element.contains(focused);
    const focusedPile = focused.dataset.pile;
    const [oldPiles, oldCards] = [this.#piles, this.#cards];
    this.#piles = new Map();
    this.#cards = new Map();

    for (const pile of piles) {
      const { name, tap } = pile.slot.info;
      const element = oldPiles.get(name) ?? el("div", { "data-pile": name });
      this.#piles.set(name, element);
      const faceUp = pile.places.filter((place) => place.card.face);
      const state = this.#summaries.get(pile.places) ?? summaryOf(pile, name === spread);
      this.#summaries.set(pile.places, state);
      if (this.#states.get(element) === state) {
        faceUp.forEach(({ card }, n) => {
          this.#cards.set(card.id, /** @type {HTMLElement} */ (element.children[n]));
        });
        continue;
      }
      this.#states.set(element, state);
      setProps(element, {
        role: faceUp.length ? "group" : tap ? "button" : "img",
        tabindex: faceUp.length || isCleared(pile) ? null : tap ? 0 : -1,
        "aria-label": pileName(pile),
        "aria-hidden": isCleared(pile) && "true",
        class: name === spread ? "spread" : isCleared(pile) && "cleared",
      });
      position(element, pile.box);
      arrangeChildren(
        element,
        faceUp.map((place) => this.#card(oldCards.get(place.card.id), place, pile)),
      );
    }
    arrangeChildren(this.element, [...this.#piles.values()]);

    const left = hadFocus && piles.find(({ facts }) => facts.name === focusedPile);
    const heir = left && isCleared(left) && this.#nearestFree(left, piles);
    if (heir) heir.focus({ preventScroll: true });
    else if (hadFocus && !(isStop(focused) && document.activeElement === focused)) {
      const ownPile = this.#piles.get(focused.dataset.pile ?? focusedPile ?? "");
      const heirs = [focused, ownPile?.lastElementChild, ownPile, ...this.stops()];
      /** @type {HTMLElement | undefined} */ (heirs.find(isStop))?.focus({ preventScroll: true });
    }
  }

  /**
   * Returns the free card that is nearest to a slot, since play goes on there and not where the
   * slot's own card has gone.
   * @type {(from: PlacedPile, piles: PlacedPile[]) => HTMLElement | undefined}
   */
  #nearestFree({ box }, piles) {
    const free = piles.filter(({ slot, covers }) => slot.info.role === "slot" && !covers);
    /** @param {Place} place */
    const distance = ({ x, y }) => Math.hypot(x - box.x, y - box.y);
    const places = free.flatMap(({ places }) => places.filter(({ card }) => card.face));
    const [nearest] = places.sort((a, b) => distance(a) - distance(b));
    return nearest && this.#cards.get(nearest.card.id);
  }

  /** @type {(old: HTMLElement | undefined, place: Place, pile: PlacedPile) => HTMLElement} */
  #card(old, { card, depth, shows }, { slot, places, box, covers }) {
    const element = old ?? el("button", { type: "button" });
    this.#cards.set(card.id, element);
    const n = places.length - 1 - depth + covers;
    const isTop = !n;
    const names = { card: cardName(card.face ?? ""), pile: slot.info.label };
    setProps(element, {
      "data-pile": slot.info.name,
      "data-card": card.face,
      "data-id": card.id,
      "aria-label": isTop
        ? t("spoken.card_on_top", names)
        : t("spoken.card_covered", { ...names, n }),
      // Buried cards are reached by the arrow keys, which keeps the round of Tab short.
      tabindex: card.drops || isTop ? 0 : -1,
      class: card.drops && "liftable",
      "aria-hidden": !shows.width && "true",
      disabled: !shows.width,
    });
    position(element, shows, box);
    return element;
  }

  /** Returns everything that the arrow keys can reach. */
  stops() {
    const all = /** @type {NodeListOf<HTMLElement>} */ (
      this.element.querySelectorAll("[tabindex]")
    );
    return [...all].filter(isStop);
  }
}

/** @param {Element | null | undefined} element */
const isStop = (element) =>
  Boolean(element?.isConnected && element.matches("[tabindex]:not(:disabled)"));

/**
 * Gives the parent these children in order. It moves as few as it can, since moving an element
 * takes the focus from it.
 * @type {(parent: HTMLElement, children: HTMLElement[]) => void}
 */
function arrangeChildren(parent, children) {
  const old = [...parent.children];
  if (old.length === children.length && old.every((child, n) => child === children[n])) return;
  for (const child of old) {
    if (!children.includes(/** @type {HTMLElement} */ (child))) child.remove();
  }
  children.forEach((child, n) => {
    if (parent.children[n] !== child) parent.insertBefore(child, parent.children[n] ?? null);
  });
}
