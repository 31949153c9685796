// A game's modes as a row of buttons, for the chooser and for today's deals.
import { el, icon } from "../../lib/dom.js";

/** @import { Mode } from "../../engine/protocol.js" */

let lastId = 0;

/**
 * Returns a mode's button and its note. It shows the variant alone, since the game's name stands
 * beside the row.
 * @param {Mode} mode
 * @param {boolean} isTicked
 * @param {() => unknown} onclick
 */
export function modeButton(mode, isTicked, onclick) {
  const note = el("small", { id: `mode-note${++lastId}`, "aria-hidden": "true" });
  const name = el("b", {}, el("span", { class: "unseen" }, mode.gameLabel, " · "), mode.variant);
  const element = el(
    "button",
    { type: "button", class: "item", "aria-describedby": note.id, onclick },
    el("span", {}, name, note),
    isTicked && icon("check"),
  );
  return { element, note };
}
