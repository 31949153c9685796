// What every result shows and shares, whether or not its game is still on the table.
import { el, icon } from "../../lib/dom.js";
import { modeNamed } from "../../lib/modes.js";
import { dateOf, dateText, dotted, duration, modeName, t } from "../../lib/text.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Challenge, Par, Result } from "../../engine/protocol.js" */

const STARS = [1, 2, 3];

/**
 * Returns the mode's name and the deal's.
 * @type {(result: Result) => Text[]}
 */
export function namesOf({ mode, daily, deal }) {
  const day = daily && dateText(dateOf(daily), { dateStyle: "medium" });
  const number = deal ? t("deal.number", { n: String(deal) }) : t("deal.own");
  return [modeName(modeNamed(mode)), day ? t("deal.daily", { day }) : number];
}

/** @param {Par | null} par */
export function rating(par) {
  const stars = STARS.map((n) => {
    const star = icon("star");
    star.classList.toggle("earned", n <= (par?.stars ?? 0));
    return star;
  });
  const label = par && t("result.stars", { n: par.stars });
  return el("div", { class: "stars", role: label && "img", "aria-label": label }, ...stars);
}

/**
 * Returns what stands in place of the stars of a win that is not known to be the player's own.
 * @param {Result} result
 */
export const helpNote = ({ time }) =>
  el("p", { class: "note" }, time === null ? t("result.help_unknown") : t("result.had_help"));

/** @type {(result: Result, theirs: Challenge) => Node} */
export function sideBySide({ time, moves, unaided }, theirs) {
  /** @type {(name: Text, ours: number | null, others: number, show: (n: number) => Text) => Node} */
  const row = (name, ours, others, show) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      el("td", { class: (ours ?? others) < others && "better" }, ours === null ? "–" : show(ours)),
      el("td", { class: others < (ours ?? others) && "better" }, show(others)),
    );
  const heads = [t("result.you"), t("result.to_beat")].map((name) =>
    el("th", { scope: "col" }, name),
  );
  return el(
    "table",
    { class: "versus" },
    el("tr", {}, el("td"), ...heads),
    row(t("figure.moves"), moves, theirs.moves, String),
    row(t("figure.time"), time, theirs.time, duration),
    row(t("result.help"), time === null ? null : Number(!unaided), Number(!theirs.unaided), (n) =>
      n ? t("result.some_help") : t("result.no_help"),
    ),
  );
}

/**
 * Returns a result to share: a few lines that name no card and no move, and the link.
 * @type {(result: Result) => {title: Text, fragment?: string, lines: Text[]}}
 */
export function resultToShare(result) {
  const { moves: n, time, par, unaided, withoutUndo, link } = result;
  const stars = par && STARS.map((star) => (star <= par.stars ? "★" : "☆")).join("");
  const took =
    time === null ? t("boast.moves", { n }) : t("boast.moves_in_time", { n, time: duration(time) });
  const marks = [
    stars,
    par && t("boast.par", { n: par.moves }),
    unaided ? t("boast.no_help") : time !== null && t("boast.with_help"),
    withoutUndo && t("boast.no_undo"),
  ];
  const names = namesOf(result);
  const lines = [dotted(names), took, dotted(marks), t("boast.challenge")].filter(Boolean);
  return { title: names[0], fragment: link ?? undefined, lines };
}
