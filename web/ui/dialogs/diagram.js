// A small picture of some cards and a move, with its caption.
import { cutDown, thumbnail } from "../../board/thumbnail.js";
import { el, icon } from "../../lib/dom.js";

/** @import { Look } from "../../lib/look.js" */
/** @import { Diagram, Mode } from "../../engine/protocol.js" */

/** A diagram's cards are this many pixels wide, where there is room. */
const DIAGRAM_CARD = 54;

/** @type {(diagram: Diagram, mode: Mode, look: Look) => Node} */
export function figure({ layout, stages, move, caption }, mode, look) {
  const size = { width: layout.width * DIAGRAM_CARD, height: (layout.height + 0.2) * DIAGRAM_CARD };
  const [before, after] = stages.map((piles) =>
    thumbnail(cutDown(mode, layout), piles, look, size, move),
  );
  return el(
    "figure",
    { class: "diagram" },
    el("div", {}, before, after && icon("arrow-right"), after),
    el("figcaption", { class: "note" }, caption),
  );
}
