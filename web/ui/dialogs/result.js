// The result of the finished game that is on the table.
import { button, el, fill } from "../../lib/dom.js";
import { duration, numberText, sentences, t } from "../../lib/text.js";
import { figureList, openDialog } from "./dialog.js";
import { dealAnew } from "./new-game.js";
import { namesOf, rating, resultToShare, sideBySide } from "./result-parts.js";
import { shareMessage } from "./share.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { TableResult } from "../../engine/protocol.js" */

/** @typedef {{close: () => void, update: (result: TableResult) => void}} ResultDialog */

/** @param {TableResult} result */
function figures(result) {
  const { time, moves, solverMoves, score, total, bestTime, fewestMoves, par, tallies } = result;
  const bySolver = solverMoves > 0 && t("result.by_solver", { n: solverMoves });
  /** @type {Parameters<typeof figureList>[0]} */
  const list = [
    [t("figure.time"), duration(time ?? 0), bestTime && t("result.new_record")],
    [t("figure.moves"), moves, fewestMoves ? t("result.new_record") : bySolver],
    result.isRated ? [t("figure.par"), par?.moves ?? "…"] : [t("figure.streak"), tallies.streak],
  ];
  if (score !== null) list.push([t("figure.score"), numberText(score)]);
  if (total !== null) list.push([t("figure.total"), numberText(total)]);
  return figureList(list);
}

/** @param {TableResult} result */
function standing({ counted, countsAsLoss, isFirstFinish, earlierBest, isRated, tallies }) {
  const { won, played, fewestMoves, bestTime } = tallies;
  const bests = won > 1 && fewestMoves !== null && bestTime !== null;
  const uncounted = countsAsLoss ? t("result.counts_as_loss") : t("result.not_counted");
  const said = [
    !isFirstFinish && t("result.first_win"),
    earlierBest && t("result.earlier_best", { n: earlierBest }),
    isRated && bests && t("result.records", { n: fewestMoves, time: duration(bestTime) }),
    counted ? t("result.tally", { won, played }) : uncounted,
  ];
  return el("p", { class: "note" }, sentences(said));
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
  let shown = "";

  /** @param {TableResult} latest */
  function update(latest) {
    result = latest;
    if (JSON.stringify(result) === shown) return;
    shown = JSON.stringify(result);
    const [lead, ...rest] = result.notable;
    fill(
      parts,
      el("p", { class: "notable" }, lead ? el("b", {}, lead) : namesOf(result)[0], sentences(rest)),
      result.isRated && rating(result.par),
      figures(result),
      result.isRated && result.toBeat && sideBySide(result, result.toBeat),
      standing(result),
    );
  }

  /** @param {"review" | "go_back"} op */
  const leave = (op) => () => {
    dialog.close();
    ask(op);
  };
  update(result);
  const dialog = openDialog(title(result), [parts, outcome], {
    class: "centred result",
    actions: [
      button(t("button.review"), leave("review")),
      Boolean(result.link) &&
        button(t("result.share"), () => shareMessage(resultToShare(result), outcome)),
      canGoBack && button(t("button.back_to_game"), leave("go_back")),
      button(t("button.new_game"), () => dealAnew(ask), { class: "primary", autofocus: true }),
    ],
  });
  return { close: () => dialog.close(), update };
}
