// Each mode's statistics, and its recent games.
import { data } from "built:page";
import { button, el, fill, icon, iconButton } from "../app/dom.js";
import { dateText, duration, modeName, t } from "../app/text.js";
import { barChart, lineChart } from "./charts.js";
import { closeDialogs, confirmFirst, figureList, openDialog } from "./dialog.js";
import { askCarefully } from "./leaving.js";

/** @import { App } from "../app/app.js" */
/** @import { Mode, Tallies } from "../app/types.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {number} dealt
 * @property {boolean} won
 * @property {boolean} unaided
 * @property {number} deal
 * @property {number} time
 * @property {number} moves
 * @property {boolean} canReview
 *
 * @typedef {{tallies: Tallies, rates: number[], times: number[], recent: PastGame[]}} Statistics
 */

/** @param {Tallies} tallies */
function figures(tallies) {
  /** @param {number | null} ms */
  const time = (ms) => (ms === null ? null : duration(ms));
  return figureList([
    [t("Played"), tallies.played],
    [t("Won"), tallies.won],
    [t("Win rate"), tallies.rate === null ? null : `${tallies.rate}%`],
    [t("Unaided wins"), tallies.unaided],
    [t("Streak"), tallies.streak],
    [t("Best streak"), tallies.bestStreak],
    [t("Best time"), time(tallies.bestTime)],
    [t("Average time"), time(tallies.averageTime)],
    [t("Fewest moves"), tallies.fewestMoves],
    [t("Average moves"), tallies.averageMoves],
  ]);
}

/** @param {Statistics} statistics */
const charts = ({ rates, times }) => [
  rates.length > 1 &&
    lineChart(
      t("Win rate over time"),
      t("From {first}% to {last}% in {n} games", {
        first: rates[0],
        last: rates.at(-1) ?? 0,
        n: rates.length,
      }),
      rates,
    ),
  times.length > 0 &&
    barChart(
      t("Winning times"),
      t("Latest: {time}", { time: duration(times.at(-1) ?? 0) }),
      times,
      duration,
    ),
];

/** @type {(app: App, mode: Mode, game: PastGame) => Node} */
function pastGame(app, mode, { id, dealt, won, unaided, deal, time, moves, canReview }) {
  const review = async () => {
    closeDialogs();
    const { error } = await app.ask("review_past", { mode: mode.name, id });
    if (error) app.notices.warn(error);
  };
  const replay = async () => {
    const reply = await askCarefully(app, "open_link", { mode: mode.name, link: String(deal) });
    if (!reply.confirm) closeDialogs();
  };
  const outcome = !won ? t("Lost") : unaided ? t("Won unaided") : t("Won");
  const day = dateText(dealt, { day: "numeric", month: "short" });
  return el(
    "li",
    { "data-verdict": won ? "winnable" : "unwinnable" },
    el(
      "span",
      {},
      el("b", {}, outcome),
      el("small", {}, t("{day} · {time} · moves: {moves}", { day, time: duration(time), moves })),
    ),
    canReview && iconButton(t("Review deal {n}", { n: deal }), review, { icon: "route" }),
    deal > 0 && iconButton(t("Replay deal {n}", { n: deal }), replay, { icon: "rotate-ccw" }),
  );
}

/** @param {App} app */
export function openStatistics(app) {
  const page = el("div", { class: "statistics" });
  const options = data.modes.map((mode) =>
    el("option", { selected: mode === app.mode }, modeName(mode)),
  );
  const picker = el(
    "select",
    { "aria-label": t("Mode"), autofocus: true, onchange: show },
    ...options,
  );

  /** @param {Mode} mode */
  async function reset(mode) {
    const text = t("This erases your statistics for {mode}, and cannot be undone.", {
      mode: modeName(mode),
    });
    if (!(await confirmFirst(t("Reset statistics?"), text, t("Reset")))) return;
    await app.ask("reset_statistics", { mode: mode.name });
    picker.focus();
    show();
  }

  async function show() {
    const mode = data.modes[picker.selectedIndex];
    /** @type {Statistics | undefined} */
    const statistics = (await app.ask("statistics", { mode: mode.name })).data;
    if (!statistics?.tallies.played) {
      const text = t("Play a game, and your wins, streaks and best times will gather here.");
      return fill(
        page,
        el(
          "div",
          { class: "empty" },
          icon("trophy"),
          el("h3", {}, t("No games yet")),
          el("p", { class: "note" }, text),
        ),
      );
    }
    const { tallies, recent } = statistics;
    fill(
      page,
      figures(tallies),
      ...charts(statistics),
      recent.length > 0 && el("h3", {}, t("Recent games")),
      recent.length > 0 &&
        el("ul", { class: "recent" }, ...recent.map((game) => pastGame(app, mode, game))),
      button(t("Reset statistics"), () => reset(mode), { class: "quiet" }),
    );
  }

  openDialog(t("Statistics"), [picker, page], { class: "tall" });
  show();
}
