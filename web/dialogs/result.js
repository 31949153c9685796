// What a won game comes to.
import { button, el } from "../app/dom.js";
import { duration, modeName, t } from "../app/text.js";
import { figureList, openDialog } from "./dialog.js";
import { dealAnew } from "./new-game.js";

/**
 * @param {import("../app/app.js").App} app
 * @param {import("../app/types.js").View} view
 */
export function openResult(app, { result, clock, moves, score }) {
  if (!result) return undefined;
  const { tallies } = result;
  /** @type {Parameters<typeof figureList>[0]} */
  const figures = [
    [t("Time"), duration(clock), result.bestTime && t("New record")],
    [t("Moves"), moves, result.fewestMoves && t("New record")],
    score === null ? [t("Streak"), tallies.streak] : [t("Score"), score],
  ];
  const standing = result.counted
    ? t("Won {won} of {played} played.", { won: tallies.won, played: tallies.played })
    : t("This finish does not count in your statistics.");
  const remark = result.counted && result.unaided ? `${t("Unaided!")} ${standing}` : standing;
  const review = () => {
    dialog.close();
    app.ask("review");
  };
  const dialog = openDialog(
    result.bySolver ? t("Solved") : t("You won!"),
    [el("p", { class: "note" }, modeName(app.mode)), figureList(figures), el("p", {}, remark)],
    {
      class: "centred result",
      actions: [
        button(t("Review"), review),
        button(t("New game"), () => dealAnew(app), { class: "primary", autofocus: true }),
      ],
    },
  );
  return dialog;
}
