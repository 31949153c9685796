// The result of a win that has left the table.
import { button, el, fill, setText } from "../../lib/dom.js";
import { duration, t } from "../../lib/text.js";
import { accuracyBlock } from "./accuracy.js";
import { askAtTable, figureList, openDialog } from "./dialog.js";
import { openDeal } from "./leaving.js";
import { helpNote, namesOf, rating, resultToShare, sideBySide } from "./result-parts.js";
import { shareMessage } from "./share.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Result } from "../../engine/protocol.js" */

/** @param {Result} result */
const figures = ({ time, moves, par, unaided }) =>
  figureList([
    [t("figure.time"), time === null ? null : duration(time)],
    [t("figure.moves"), moves],
    [t("figure.par"), unaided ? (par?.moves ?? "…") : null],
  ]);

/** @type {(result: Result, ask: Ask) => Promise<void>} */
export async function openPastResult(result, ask) {
  const { mode, moves, toBeat, notable } = result;
  const deal = result.deal ?? 0;
  const parts = el("div", { class: "result-parts" });
  const outcome = el("div", { role: "status" });
  /** @param {Text} error */
  const warn = (error) => setText(outcome, error);
  const names = namesOf(result).map((name) => el("b", {}, name));
  const show = () =>
    fill(
      parts,
      el("p", { class: "notable past" }, ...names, notable),
      toBeat && sideBySide(result, toBeat),
      result.unaided ? rating(result.par) : helpNote(result),
      accuracyBlock(result.accuracy, false, askAtTable({ ask, warn })),
      !toBeat && figures(result),
    );
  const replay = async () =>
    setText(outcome, await openDeal(ask, "open_link", { mode, link: String(deal) }));
  show();
  const dialog = openDialog(t("result.title"), [parts, outcome], {
    class: "centred result",
    actions: [
      button(t("past.replay"), replay),
      button(t("result.share"), () => shareMessage(resultToShare(result), outcome), {
        class: "primary",
        autofocus: true,
      }),
    ],
  });
  while (dialog.open && result.unaided && !result.par) {
    const { par = null, error } = await ask("par", { mode, deal, moves });
    if (error) return;
    result = { ...result, par };
  }
  show();
}

/**
 * @param {Ask} ask
 * @param {{mode: string, id?: string, day?: string}} which
 * @returns {Promise<Text>} the error, if any
 */
export async function reopenResult(ask, which) {
  const { result, error } = await ask("result", which);
  if (result) openPastResult(result, ask);
  return error ?? "";
}
