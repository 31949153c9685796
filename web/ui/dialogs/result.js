// The result of the finished game that is on the table.
import { button, el, fill } from "../../lib/dom.js";
import { duration, numberText, sentences, t } from "../../lib/text.js";
import { accuracyBlock } from "./accuracy.js";
import { openNumber } from "./deal-numbers.js";
import { figureList, openDialog } from "./dialog.js";
import { dealAnew } from "./new-game.js";
import { helpNote, namesOf, rating, resultToShare, sideBySide } from "./result-parts.js";
import { shareMessage } from "./share.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { TableResult } from "../../engine/protocol.js" */

/** @typedef {{close: () => void, update: (result: TableResult) => void}} ResultDialog */

/** @param {TableResult} result */
function figures(result) {
  const { time, moves, solverMoves, score, total, bestTime, fewestMoves, par } = result;
  const bySolver = solverMoves > 0 && t("result.by_solver", { n: solverMoves });
  /** @type {Parameters<typeof figureList>[0]} */
  const list = [
    [t("figure.time"), duration(time ?? 0), bestTime && t("result.new_record")],
    [t("figure.moves"), moves, fewestMoves ? t("result.new_record") : bySolver],
  ];
  if (result.isRated && result.unaided) list.push([t("figure.par"), par?.moves ?? "…"]);
  if (score !== null) list.push([t("figure.score"), numberText(score)]);
  if (total !== null) list.push([t("figure.total"), numberText(total)]);
  return figureList(list);
}

/**
 * Returns a note on a finish that is not the usual kind, a game's first win that counts.
 * @param {TableResult} result
 */
function caveat({ counted, countsAsLoss, isFirstFinish, earlierBest }) {
  const uncounted = countsAsLoss ? t("result.counts_as_loss") : t("result.not_counted");
  const said = sentences([
    !isFirstFinish && t("result.first_win"),
    earlierBest && t("result.earlier_best", { n: earlierBest }),
    !counted && uncounted,
  ]);
  return said && el("p", { class: "note" }, said);
}

/** @param {TableResult} result */
function title({ winner, endedBySolver }) {
  if (winner === "player") return t("result.won");
  return endedBySolver ? t("result.solved") : t("result.finished");
}

/** @type {(result: TableResult, canGoBack: boolean, ask: Ask) => ResultDialog} */
export function openResult(result, canGoBack, ask) {
  const parts = el("div", { class: "result-parts" });
  const outcome = el("div", { role: "status" });
  const isAwaited = result.isAppraising;
  let shown = "";
  /** @type {Ask} */
  const askAtResult = (op, ...details) => {
    dialog.close();
    return ask(op, ...details);
  };

  /** @param {TableResult} latest */
  function update(latest) {
    result = latest;
    if (JSON.stringify(result) === shown) return;
    shown = JSON.stringify(result);
    fill(
      parts,
      el("p", { class: "notable" }, el("b", {}, result.notable || namesOf(result)[0])),
      result.isRated && (result.unaided ? rating(result.par) : helpNote(result)),
      (result.accuracy || result.isAppraising) &&
        accuracyBlock(result.accuracy, isAwaited, askAtResult),
      figures(result),
      result.isRated && result.toBeat && sideBySide(result, result.toBeat),
      caveat(result),
    );
  }

  update(result);
  const [next, main] = [result.nextNumber, { class: "primary", autofocus: true }];
  const dialog = openDialog(title(result), [parts, outcome], {
    class: "centred result",
    actions: [
      button(t("button.review"), () => askAtResult("review")),
      Boolean(result.link) &&
        button(t("result.share"), () => shareMessage(resultToShare(result), outcome)),
      canGoBack && button(t("button.back_to_game"), () => askAtResult("go_back")),
      button(t("button.new_game"), () => dealAnew(ask), next ? {} : main),
      next !== null &&
        button(t("deal.number", { n: String(next) }), () => openNumber(ask, next), main),
    ],
  });
  return { close: () => dialog.close(), update };
}
