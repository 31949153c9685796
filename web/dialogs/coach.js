// The coach's menu.
import { el, icon } from "../app/dom.js";
import { t } from "../app/text.js";
import { menuItem, openDialog } from "./dialog.js";

/** @param {import("../app/app.js").App} app */
export function openCoach(app) {
  /** @param {string} op */
  const ask = (op) => () => {
    dialog.close();
    app.ask(op);
  };
  const dialog = openDialog(t("Coach"), [
    el(
      "div",
      { class: "items" },
      menuItem(
        t("Can I still win?"),
        t("Yes, no, or not sure."),
        icon("scan-search"),
        ask("verdict"),
      ),
      menuItem(
        t("Rewind"),
        t("Back to the last position known to be winnable."),
        icon("rewind"),
        ask("rewind"),
      ),
      menuItem(
        t("Review"),
        t("Step through your moves, and see where it turned."),
        icon("route"),
        ask("review"),
      ),
      menuItem(
        t("Show me"),
        t("The solver plays it out. This game then cannot count as won."),
        icon("play"),
        ask("show"),
      ),
    ),
    el(
      "p",
      { class: "note" },
      t("The coach sees every card, so a win with its help is not an unaided one."),
    ),
  ]);
}
