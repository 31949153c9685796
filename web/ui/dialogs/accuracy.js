// A finished game's accuracy, wherever it is shown.
import { el } from "../../lib/dom.js";
import { percentText, t } from "../../lib/text.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Accuracy } from "../../engine/protocol.js" */

/** @type {(accuracy: Accuracy) => Text} */
export function keptText({ percent, isOfPoints }) {
  const share = percentText(percent);
  return isOfPoints ? t("accuracy.kept_points", { share }) : t("accuracy.kept", { share });
}

/**
 * Returns the sentence that says how much was the deal, and how much the play.
 * @type {(accuracy: Accuracy) => Text}
 */
export const verdictText = ({ deal, play }) => t("accuracy.verdict", { deal, play });

/** @type {(accuracy: Accuracy, ask: Ask) => Node | false} */
export const costliestButton = ({ mode, id, costliest: move }, ask) =>
  move !== null &&
  el(
    "button",
    { type: "button", class: "costliest", onclick: () => ask("review_past", { mode, id, move }) },
    t("accuracy.costliest", { n: move }),
  );

/** @type {(accuracy: Accuracy | null, isAwaited: boolean, ask: Ask) => Node | false} */
export function accuracyBlock(accuracy, isAwaited, ask) {
  const parts = accuracy
    ? [el("b", {}, keptText(accuracy)), verdictText(accuracy), costliestButton(accuracy, ask)]
    : [el("span", { class: "note" }, t("accuracy.pending"))];
  const kind = isAwaited ? "accuracy awaited" : "accuracy";
  return Boolean(accuracy || isAwaited) && el("div", { class: kind }, ...parts);
}
