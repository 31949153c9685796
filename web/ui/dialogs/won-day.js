// A day of the calendar that has been won: its results, and its deal in the mode on the table.
import { el, icon, setText } from "../../lib/dom.js";
import { modeNamed } from "../../lib/modes.js";
import { dateOf, dateText, modeName, t } from "../../lib/text.js";
import { menuItem, openDialog } from "./dialog.js";
import { openDeal } from "./leaving.js";
import { reopenResult } from "./past-result.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { Calendar, Mode } from "../../engine/protocol.js" */

/**
 * Opens a won day's menu, or its result at once if there is nothing to choose.
 * @type {(day: string, calendar: Calendar, current: Mode, ask: Ask) => Promise<void>}
 */
export async function openWonDay(day, { modes, today }, current, ask) {
  const won = modes.filter((of) => of.won.includes(day)).map(({ mode }) => mode);
  const isOpen =
    day <= today && modes.some((of) => of.mode === current.name && !of.won.includes(day));
  const error = el("p", { class: "error", role: "alert" });
  /** @param {string} mode */
  const reopen = async (mode) => setText(error, await reopenResult(ask, { mode, day }));
  if (won.length === 1 && !isOpen) {
    await reopen(won[0]);
    if (!error.textContent) return;
  }
  const play = async () => setText(error, await openDeal(ask, "daily", { day }));
  const results = won.map((mode) =>
    menuItem(modeName(modeNamed(mode)), t("result.title"), icon("trophy"), () => reopen(mode)),
  );
  openDialog(dateText(dateOf(day), { dateStyle: "long" }), [
    el(
      "div",
      { class: "items" },
      ...results,
      isOpen && menuItem(modeName(current), t("calendar.play_day"), icon("play"), play),
    ),
    error,
  ]);
}
