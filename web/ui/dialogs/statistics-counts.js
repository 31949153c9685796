// A mode's plain counts, and their charts.
import { data } from "built:page";
import { el } from "../../lib/dom.js";
import { duration, numberText, percentText, sentences, t } from "../../lib/text.js";
import { barChart, lineChart } from "./charts.js";
import { figureList } from "./dialog.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Best, Share, Statistics } from "../../engine/protocol.js" */

/**
 * Returns the player's own best, and a remark about any better one that is not known to be so.
 * @type {(name: Text, best: Best, show: (n: number) => Text) => [Text, Text | null, Text | false]}
 */
function bestFigure(name, { own, other, hadHelp }, show) {
  const value = show(other ?? 0);
  const remark = hadHelp ? t("figure.with_help", { value }) : t("figure.help_unknown", { value });
  return [name, own === null ? null : show(own), other !== null && remark];
}

/** @param {Statistics} statistics */
export function figures({ tallies, bests, points, helpedPoints }) {
  const helped = helpedPoints !== null && t("figure.of_it_helped", { n: helpedPoints });
  /** @type {Parameters<typeof figureList>[0]} */
  const scores = points
    ? [
        [t("figure.total"), numberText(points.total), helped],
        [t("figure.average_score"), numberText(points.average ?? 0)],
      ]
    : [];
  /** @param {number | null} ms */
  const time = (ms) => (ms === null ? null : duration(ms));
  return figureList([
    ...scores,
    [t("figure.played"), tallies.played],
    [t("figure.won"), tallies.won],
    [t("figure.win_rate"), tallies.rate === null ? null : percentText(tallies.rate)],
    [t("figure.unaided_wins"), tallies.unaided],
    [t("figure.streak"), tallies.streak],
    [t("figure.best_streak"), tallies.bestStreak],
    bestFigure(t("figure.best_time"), bests.time, duration),
    [t("figure.average_time"), time(tallies.averageTime)],
    bestFigure(t("figure.fewest_moves"), bests.moves, numberText),
    [t("figure.average_moves"), tallies.averageMoves],
  ]);
}

/** @param {Statistics} statistics */
export const charts = ({ totals, rates, times, mistakes }) => [
  totals.length > 2 &&
    lineChart(
      t("statistics.totals"),
      t("statistics.rates_summary", {
        first: numberText(totals[0]),
        last: numberText(totals.at(-1) ?? 0),
        n: totals.length - 1,
      }),
      totals,
      numberText,
    ),
  rates.length > 1 &&
    lineChart(
      t("statistics.rates"),
      t("statistics.rates_summary", {
        first: percentText(rates[0]),
        last: percentText(rates.at(-1) ?? 0),
        n: rates.length,
      }),
      rates,
      percentText,
      [0, 100],
    ),
  times.length > 0 &&
    barChart(
      t("statistics.times"),
      t("statistics.latest_time", { time: duration(times.at(-1) ?? 0) }),
      times,
      duration,
    ),
  mistakes.length > 0 &&
    barChart(
      t("statistics.mistakes"),
      t("statistics.latest_mistakes", { n: mistakes.at(-1) ?? 0 }),
      mistakes,
      String,
    ),
];

/** @param {string} kind */
function kindName(kind) {
  const level = data.deals.choices.find(([value]) => value === kind)?.[1];
  return level ?? (kind === "daily" ? t("statistics.daily") : t("statistics.links"));
}

/** @type {(name: Text, share: Share) => Node | false} */
const shareRow = (name, { part, whole, rate }) =>
  whole > 0 &&
  el(
    "tr",
    {},
    el("th", { scope: "row" }, name),
    el("td", {}, t("statistics.share", { part, whole })),
    el("td", { class: "bar" }, el("progress", { max: whole, value: part, "aria-hidden": "true" })),
    el("td", {}, el("b", {}, percentText(rate ?? 0))),
  );

/** @param {Statistics} statistics */
export function breakdown(statistics) {
  const { kinds, winnable, withoutUndo, undecided, older, points, helpUnknown } = statistics;
  const leftOut = [
    undecided > 0 && t("statistics.undecided", { n: undecided }),
    older > 0 && t("statistics.older", { n: older }),
    Boolean(points) && helpUnknown > 0 && t("statistics.help_unknown", { n: helpUnknown }),
  ].filter(Boolean);
  if (!kinds.length) return [];
  const rows = [
    ...kinds.map(([kind, share]) => shareRow(kindName(kind), share)),
    shareRow(t("statistics.winnable_won"), winnable),
    shareRow(t("statistics.without_undo"), withoutUndo),
  ];
  const caption = el("caption", {}, t("statistics.by_kind"));
  return [
    el("table", { class: "shares" }, caption, el("tbody", {}, ...rows)),
    leftOut.length > 0 && el("p", { class: "note" }, sentences(leftOut)),
  ];
}
