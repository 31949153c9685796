// For a game whose deal numbers are public: the next one to play, and those that have been won.
import { el, icon, setText } from "../../lib/dom.js";
import { deliberately } from "../../lib/presses.js";
import { t } from "../../lib/text.js";
import { menuItem } from "./dialog.js";
import { openDeal } from "./leaving.js";

/** @import { Ask } from "../../engine/link.js" */

/** @type {(ask: Ask, number: number) => unknown} */
export const openNumber = (ask, number) => openDeal(ask, "open_link", { link: String(number) });

/** @param {Ask} ask */
export function numbersSection(ask) {
  const answer = ask("numbers");
  const next = menuItem(
    t("numbers.next"),
    "…",
    icon("list-ordered"),
    deliberately(() => answer.then(({ numbers }) => numbers && openNumber(ask, numbers.next))),
  );
  const [summary, list] = [el("summary", {}, t("numbers.won", { n: 0 })), el("p")];
  answer.then(({ numbers }) => {
    const note = next.querySelector("small");
    if (!numbers || !note) return;
    const runs = numbers.won.map(([first, last]) => (first < last ? `${first}–${last}` : first));
    setText(note, t("deal.number", { n: String(numbers.next) }));
    setText(summary, t("numbers.won", { n: numbers.count }));
    setText(list, runs.join(", ") || t("numbers.none"));
  });
  return el("section", {}, next, el("details", {}, summary, list));
}
