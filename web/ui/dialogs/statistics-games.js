// A mode's recent games.
import { el } from "../../lib/dom.js";
import { dateText, dotted, duration, sentences, t } from "../../lib/text.js";
import { costliestButton, keptText, verdictText } from "./accuracy.js";
import { askAtTable } from "./dialog.js";
import { openDeal } from "./leaving.js";
import { reopenResult } from "./past-result.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Mode, PastGame, Statistics } from "../../engine/protocol.js" */
/** @import { StatisticsNeeds } from "./statistics.js" */

/** @type {(needs: StatisticsNeeds, mode: Mode, game: PastGame) => Node} */
function pastGame({ ask, warn }, mode, game) {
  const { id, finished, won, unaided, deal, time, moves, wasWinnable, canReview, score } = game;
  const { accuracy } = game;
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
  const name = deal ? t("deal.number", { n: deal }) : t("deal.own");
  const day = dateText(finished, { day: "numeric", month: "short" });
  return el(
    "li",
    { "data-verdict": won ? "winnable" : "unwinnable" },
    el(
      "span",
      {},
      el("b", {}, score === null ? outcome : dotted([outcome, t("past.score", { score })])),
      accuracy && el("span", {}, sentences([keptText(accuracy), verdictText(accuracy)])),
      el("small", {}, dotted([name, t("past.facts", { day, time: duration(time), moves })])),
      accuracy && costliestButton(accuracy, askAtTable({ ask, warn })),
    ),
    won && deal > 0 && action(t("result.title"), t("past.result_of_deal", { n: deal }), reopen),
    canReview && action(t("button.review"), t("past.review_deal", { n: deal }), review),
    deal > 0 && action(t("past.replay"), t("past.replay_deal", { n: deal }), replay),
  );
}

/** @type {(needs: StatisticsNeeds, mode: Mode, statistics: Statistics) => Node | false} */
export const recentGames = (needs, mode, { recent }) =>
  recent.length > 0 &&
  el(
    "section",
    { class: "whole" },
    el("h3", {}, t("statistics.recent")),
    el("ul", { class: "recent" }, ...recent.map((game) => pastGame(needs, mode, game))),
  );
