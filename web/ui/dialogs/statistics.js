// Each mode's statistics, and its recent games.
import { data } from "built:page";
import { button, el, fill, icon } from "../../lib/dom.js";
import {
  dateText,
  dotted,
  duration,
  modeName,
  numberText,
  percentText,
  sentences,
  t,
} from "../../lib/text.js";
import { barChart, lineChart } from "./charts.js";
import { askAtTable, confirmFirst, emptyPage, figureList, menuItem, openDialog } from "./dialog.js";
import { openDeal } from "./leaving.js";
import { reopenResult } from "./past-result.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Mode, PastGame, Share, Statistics } from "../../engine/protocol.js" */

/** @typedef {{ask: Ask, warn: (text: Text) => void}} StatisticsNeeds */

/** @param {Statistics} statistics */
function figures({ tallies, points }) {
  /** @type {[Text, Text][]} */
  const scores = points
    ? [
        [t("figure.total"), numberText(points.total)],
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
    [t("figure.best_time"), time(tallies.bestTime)],
    [t("figure.average_time"), time(tallies.averageTime)],
    [t("figure.fewest_moves"), tallies.fewestMoves],
    [t("figure.average_moves"), tallies.averageMoves],
  ]);
}

/** @param {Statistics} statistics */
const charts = ({ rates, times, mistakes }) => [
  rates.length > 1 &&
    lineChart(
      t("statistics.rates"),
      t("statistics.rates_summary", {
        first: percentText(rates[0]),
        last: percentText(rates.at(-1) ?? 0),
        n: rates.length,
      }),
      rates,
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
function breakdown({ kinds, winnable, withoutUndo, undecided, older }) {
  /** @type {(title: Text, rows: (Node | false)[]) => Node | false} */
  const part = (title, rows) =>
    rows.some(Boolean) &&
    el("table", { class: "shares" }, el("caption", {}, title), el("tbody", {}, ...rows));
  const leftOut = [
    undecided > 0 && t("statistics.undecided", { n: undecided }),
    older > 0 && t("statistics.older", { n: older }),
  ].filter(Boolean);
  if (!kinds.length) return [];
  return [
    part(
      t("statistics.by_kind"),
      kinds.map(([kind, share]) => shareRow(kindName(kind), share)),
    ),
    part(t("statistics.skill"), [
      shareRow(t("statistics.winnable_won"), winnable),
      shareRow(t("statistics.without_undo"), withoutUndo),
    ]),
    leftOut.length > 0 && el("p", { class: "note" }, sentences(leftOut)),
  ];
}

/** @type {(needs: StatisticsNeeds, mode: Mode, game: PastGame) => Node} */
function pastGame({ ask, warn }, mode, game) {
  const { id, finished, won, unaided, deal, time, moves, wasWinnable, canReview, score } = game;
  const review = () => askAtTable({ ask, warn })("review_past", { mode: mode.name, id });
  const replay = async () => {
    const error = await openDeal(ask, "open_link", { mode: mode.name, link: String(deal) });
    if (error) warn(error);
  };
  const reopen = async () => {
    const error = await reopenResult(ask, { mode: mode.name, id });
    if (error) warn(error);
  };
  const judged = wasWinnable ? t("past.lost_winnable") : t("past.lost_unwinnable");
  const asLost = wasWinnable === null ? t("past.lost") : judged;
  const outcome = !won ? asLost : unaided ? t("past.won_unaided") : t("past.won");
  /** @type {(label: Text, name: Text, act: () => unknown) => Node} */
  const action = (label, name, act) =>
    el("button", { type: "button", "aria-label": name, onclick: act }, label);
  const day = dateText(finished, { day: "numeric", month: "short" });
  return el(
    "li",
    { "data-verdict": won ? "winnable" : "unwinnable" },
    el(
      "span",
      {},
      el("b", {}, score === null ? outcome : dotted([outcome, t("past.score", { score })])),
      el("small", {}, deal ? t("deal.number", { n: deal }) : t("deal.own")),
      el("small", {}, t("past.facts", { day, time: duration(time), moves })),
    ),
    won && deal > 0 && action(t("result.title"), t("past.result_of_deal", { n: deal }), reopen),
    canReview && action(t("button.review"), t("past.review_deal", { n: deal }), review),
    deal > 0 && action(t("past.replay"), t("past.replay_deal", { n: deal }), replay),
  );
}

/** @type {(needs: StatisticsNeeds, mode: Mode, statistics: Statistics) => Node | false} */
function puzzleItem({ ask, warn }, mode, { puzzles: n, arePuzzlesSolved }) {
  const begin = () => askAtTable({ ask, warn })("next_puzzle", { mode: mode.name });
  const note = arePuzzlesSolved
    ? t("statistics.puzzles_solved")
    : t("statistics.puzzles_note", { n });
  return n > 0 && menuItem(t("statistics.puzzles"), note, icon("puzzle"), begin);
}

/** @type {(current: Mode, needs: StatisticsNeeds) => void} */
export function openStatistics(current, { ask, warn }) {
  const page = el("div", { class: "statistics" });
  const options = data.modes.map((mode) =>
    el("option", { selected: mode === current }, modeName(mode)),
  );
  const picker = el(
    "select",
    { "aria-label": t("statistics.mode"), autofocus: true, onchange: show },
    ...options,
  );

  /** @type {(mode: Mode, unfinished: number) => Promise<void>} */
  async function reset(mode, unfinished) {
    const lines = [
      t("reset.erases", { mode: modeName(mode) }),
      unfinished ? t("reset.unfinished_go_on") : t("reset.table_stays"),
      t("reset.calendar_kept"),
    ];
    const text = el("div", { class: "prose" }, ...lines.map((line) => el("p", {}, line)));
    if (!(await confirmFirst(t("reset.title"), text, t("reset.confirm")))) return;
    await ask("reset_statistics", { mode: mode.name });
    picker.focus();
    show();
  }

  /** @type {() => Promise<void>} */
  async function show() {
    const mode = data.modes[picker.selectedIndex];
    const { statistics, error } = await ask("statistics", { mode: mode.name });
    if (error) return fill(page, el("p", { class: "error", role: "alert" }, error));
    if (!statistics?.tallies.played) {
      const empty = emptyPage(icon("trophy"), t("statistics.empty"), t("statistics.empty_note"));
      // A game that is still on the table may have left puzzles.
      return fill(page, statistics && puzzleItem({ ask, warn }, mode, statistics), empty);
    }
    const { recent } = statistics;
    fill(
      page,
      figures(statistics),
      puzzleItem({ ask, warn }, mode, statistics),
      ...breakdown(statistics),
      ...charts(statistics),
      recent.length > 0 && el("h3", {}, t("statistics.recent")),
      recent.length > 0 &&
        el("ul", { class: "recent" }, ...recent.map((game) => pastGame({ ask, warn }, mode, game))),
      button(t("statistics.reset"), () => reset(mode, statistics.unfinished), { class: "quiet" }),
    );
  }

  openDialog(t("statistics.title"), [picker, page], { class: "tall" });
  sayWhileWaiting(page, show());
}
