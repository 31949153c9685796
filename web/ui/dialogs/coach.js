// The coach's menu.
import { el, icon } from "../../lib/dom.js";
import { deliberately } from "../../lib/presses.js";
import { t } from "../../lib/text.js";
import { menuItem, openDialog } from "./dialog.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { View } from "../../engine/protocol.js" */

const showMeNotes = () => ({
  none: t("coach.show_note"),
  practice: t("coach.show_note_practice"),
  loss: t("coach.show_note_loss"),
});

/** @type {(ask: Ask, view: View | null) => void} */
export function openCoach(ask, view) {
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
  const dialog = openDialog(t("button.coach"), [
    el(
      "div",
      { class: "items" },
      menuItem(t("coach.chances"), t("coach.chances_note"), icon("percent"), choose("chances")),
      menuItem(t("coach.verdict"), t("coach.verdict_note"), icon("scan-search"), choose("verdict")),
      menuItem(t("button.rewind"), t("coach.rewind_note"), icon("rewind"), choose("rewind")),
      menuItem(t("button.review"), t("coach.review_note"), icon("route"), choose("review")),
      showMe,
    ),
    el("p", { class: "note" }, t("coach.note")),
  ]);
}
