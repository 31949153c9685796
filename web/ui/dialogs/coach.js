// The coach's menu.
import { el, icon } from "../../lib/dom.js";
import { deliberately } from "../../lib/presses.js";
import { sentences, t } from "../../lib/text.js";
import { menuItem, openDialog } from "./dialog.js";
import { openSeenStock } from "./seen-stock.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { CoachFacts } from "../../engine/protocol.js" */
/** @import { Shown } from "../state.js" */

const showMeNotes = () => ({
  none: t("coach.show_note"),
  practice: t("coach.show_note_practice"),
  loss: t("coach.show_note_loss"),
});

/** @param {CoachFacts} facts */
function chancesNote({ hasSecrets, knowsStock }) {
  if (!hasSecrets) return t("coach.chances_note_open");
  return knowsStock ? t("coach.chances_note_stock") : t("coach.chances_note");
}

/** @param {CoachFacts} facts */
function footnote({ hasChances, hasSecrets }) {
  const peeking = hasChances ? t("coach.note_peeking") : t("coach.note_all_peeking");
  return sentences([hasSecrets && peeking, t("coach.note_aid")]);
}

/** @type {(ask: Ask, shown: Shown) => void} */
export function openCoach(ask, shown) {
  const { view } = shown;
  const { coach } = shown.mode;
  /**
   * Returns a menu item's handler. Each item counts as help, which cannot be given back.
   * @param {import("../../engine/protocol.js").CoachRequest["op"]} op
   */
  const choose = (op) =>
    deliberately(() => {
      dialog.close();
      ask(op);
    });
  const cost = showMeNotes()[view?.showMeCost ?? "loss"];
  const showMe = menuItem(t("coach.show"), cost, icon("play"), choose("show"));
  showMe.classList.add("final");
  const recall = () => {
    dialog.close();
    openSeenStock(shown, ask);
  };
  const dialog = openDialog(
    t("button.coach"),
    [
      el(
        "div",
        { class: "items" },
        coach.knowsStock &&
          menuItem(t("seen_stock.title"), t("seen_stock.offer"), icon("eye"), recall),
        coach.hasChances &&
          menuItem(t("coach.chances"), chancesNote(coach), icon("percent"), choose("chances")),
        menuItem(
          t("coach.verdict"),
          t("coach.verdict_note"),
          icon("scan-search"),
          choose("verdict"),
        ),
        menuItem(t("button.rewind"), t("coach.rewind_note"), icon("rewind"), choose("rewind")),
        menuItem(t("button.review"), t("coach.review_note"), icon("route"), choose("review")),
        showMe,
      ),
      el("p", { class: "note" }, footnote(coach)),
    ],
    { class: "roomy" },
  );
}
