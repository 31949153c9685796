// The marks on the moves that mattered. Each kind has a shape of its own as well as a colour.
import { el, svg } from "../lib/dom.js";

/** @import { ReviewMark } from "../engine/protocol.js" */

/**
 * A cross, a triangle, a disc, a star, a square and a diamond.
 * @type {Record<ReviewMark["kind"], string>}
 */
const SHAPES = {
  mistake: "M3 0 6 3 9 0 12 3 9 6 12 9 9 12 6 9 3 12 0 9 3 6 0 3Z",
  inaccuracy: "M6 0 12.5 11.5H-.5Z",
  unlucky: "M6 1A5 5 0 0 0 6 11 5 5 0 0 0 6 1Z",
  good: "M6-1 8.1 3.6 13 4.1 9.3 7.5 10.3 12.4 6 9.9 1.7 12.4 2.7 7.5-1 4.1 3.9 3.6Z",
  turn: "M1 1H11V11H1Z",
  close: "M6-.5 12 6 6 12.5 0 6Z",
};

/** @param {ReviewMark} mark */
export const shapeOf = ({ kind }) =>
  svg(
    "svg",
    { class: "shape", "data-kind": kind, viewBox: "0 0 12 12", "aria-hidden": "true" },
    svg("path", { d: SHAPES[kind] }),
  );

/** @param {ReviewMark} mark */
export const tagOf = (mark) =>
  el("b", { class: "tag", "data-kind": mark.kind }, shapeOf(mark), mark.label);
