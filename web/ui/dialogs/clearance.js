// What cannot be taken back must not appear under the finger that opened its dialog.
import { button, setProps } from "../../lib/dom.js";
import { deliberately, lastTapped } from "../../lib/presses.js";
import { CLUMSY } from "../../lib/rhythm.js";

/** @import { Text } from "../../lib/messages.js" */

/** The ways in which the style sheet can lay a dialog out, the usual one first. */
const STANCES = ["", "high", "low", "swapped", "high swapped", "low swapped"];
/** The distance to keep, which is beyond a clumsy double tap wherever its first half landed. */
const CLEAR = CLUMSY.reach * 1.25;

/**
 * Returns a dialog's main button, for an action that ends or erases something.
 * @type {(label: Text, act: () => unknown, options?: {autofocus?: boolean}) => HTMLElement}
 */
export const finalButton = (label, act, options) =>
  button(label, deliberately(act), { class: "primary final", ...options });

/** @type {(element: Element, point: {x: number, y: number}) => number} */
function distance(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * Lays out a dialog that has just opened so that its final button is far from the last tap.
 * @param {HTMLDialogElement} dialog
 */
export function keepClearOfFinger(dialog) {
  const [final, finger] = [dialog.querySelector(".final"), lastTapped()];
  if (!final || !finger) return;
  // It is measured where it will come to rest.
  const entrance = dialog.getAnimations();
  for (const animation of entrance) animation.finish();
  let best = { stance: "", room: -1 };
  for (const stance of STANCES) {
    setProps(dialog, { "data-stance": stance });
    const room = distance(final, finger);
    if (room > best.room) best = { stance, room };
    if (room >= CLEAR) break;
  }
  setProps(dialog, { "data-stance": best.stance });
  for (const animation of entrance) animation.play();
}
