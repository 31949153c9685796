// The chances over a game, as a graph to tap and scrub. A slider lies unseen on top of it.
import { el, fill, setProps, setText, svg } from "../lib/dom.js";
import { pressOf } from "../lib/presses.js";
import { percentText, t } from "../lib/text.js";
import { shapeOf } from "./review-marks.js";

/** @import { Review } from "../engine/protocol.js" */

/** A press this many pixels from a marked move means that move. */
const SNAP = 12;

/**
 * Returns the graph's points. In a game without an estimate, they show where a win is known.
 * @type {(review: Review) => [number, number][]}
 */
const curveOf = ({ chances, lastWinnable, moves, progress }) =>
  chances.length || progress !== null
    ? chances
    : [0, lastWinnable, lastWinnable + 1, moves]
        .filter((index) => index >= 0 && index <= moves)
        .map((index) => [index, Number(index <= lastWinnable)]);

/** @type {(curve: [number, number][], index: number) => number} */
const chanceAt = (curve, index) => curve.findLast(([at]) => at <= index)?.[1] ?? 0;

export class ReviewGraph {
  slider = el("input", {
    type: "range",
    min: 0,
    "aria-label": t("review.timeline"),
    "aria-describedby": "whose-chances",
  });
  label = el("small", { id: "whose-chances" });
  #plot = svg("svg", { class: "plot", viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  #dots = el("div");
  #cursor = el("i", { class: "cursor" });
  element = el(
    "div",
    { class: "graph" },
    el("div", { "aria-hidden": "true" }, this.#plot, this.#cursor, this.#dots),
    this.slider,
  );
  /** @type {Review | undefined} */
  #review;
  /** A step is with the engine. Of those that are asked for meanwhile, only the last is sent. */
  #isAsking = false;
  #goTo;

  /** @param {(index: number) => Promise<unknown>} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    const { slider, element } = this;
    slider.oninput = () => this.#choose(slider.valueAsNumber);
    element.onpointerdown = (press) => {
      if (pressOf(press).clumsy.isEcho) return;
      element.setPointerCapture(press.pointerId);
      this.#scrub(press, SNAP);
      element.onpointermove = (move) =>
        Math.abs(move.clientX - press.clientX) > 3 && this.#scrub(move, SNAP / 4);
    };
    element.onlostpointercapture = () => {
      element.onpointermove = null;
    };
  }

  /** @type {(event: PointerEvent, snap: number) => void} */
  #scrub({ clientX }, snap) {
    const { moves = 0, marks = [] } = this.#review ?? {};
    const { left, width } = this.#plot.getBoundingClientRect();
    const at = ((clientX - left) / width) * moves;
    const [nearest] = marks
      .map(({ move }) => move - 1)
      .filter((index) => (Math.abs(index - at) * width) / moves <= snap)
      .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    this.#choose(nearest ?? Math.round(at));
  }

  /** @param {number} index */
  async #choose(index) {
    const { slider } = this;
    slider.valueAsNumber = index;
    this.#placeCursor();
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (let asked = -1; asked !== slider.valueAsNumber; ) {
      asked = slider.valueAsNumber;
      await this.#goTo(asked);
    }
    this.#isAsking = false;
  }

  /** @param {number} index */
  #share(index) {
    const moves = this.#review?.moves;
    return Math.max(0, Math.min(1, moves ? index / moves : Math.sign(index)));
  }

  #placeCursor() {
    this.#cursor.style.left = `${100 * this.#share(this.slider.valueAsNumber)}%`;
  }

  /** @param {Review} review */
  show(review) {
    this.#review = review;
    const { index, moves, marks, lastWinnable, firstLost } = review;
    const chance = new Map(review.chances).get(index);
    const valueText =
      chance === undefined
        ? t("review.position", { n: index, moves })
        : t("review.position_with_chance", { n: index, moves, chance: percentText(100 * chance) });
    setText(this.label, review.whoseChances);
    setProps(this.slider, { max: moves, "aria-valuetext": valueText });
    if (!this.#isAsking) this.slider.valueAsNumber = index;
    this.#placeCursor();
    const curve = curveOf(review);
    const points = curve.map(([at, chance]) => `${this.#share(at)},${1 - chance}`).join(" ");
    const end = this.#share(curve.at(-1)?.[0] ?? 0);
    fill(
      this.#plot,
      svg("line", { x2: 1, y1: 0.5, y2: 0.5 }),
      svg("polygon", { points: `0,1 ${points} ${end},1` }),
      svg("polyline", { points }),
    );
    const { style } = this.element;
    style.setProperty("--winnable", `${100 * this.#share(lastWinnable + 0.5)}%`);
    style.setProperty("--lost", `${100 * this.#share(firstLost - 0.5)}%`);
    const dots = marks.map((mark) => {
      const dot = shapeOf(mark);
      dot.style.left = `${100 * this.#share(mark.move - 1)}%`;
      dot.style.bottom = `${100 * chanceAt(curve, mark.move - 1)}%`;
      return dot;
    });
    fill(this.#dots, ...dots);
  }
}
