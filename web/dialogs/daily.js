// The daily deal's calendar.
import { button, el, fill, iconButton, isEnabled, setEnabled, setText } from "../app/dom.js";
import { dateOf, dateText, dayOf, modeName, t } from "../app/text.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { askCarefully } from "./leaving.js";

/** @param {import("../app/app.js").App} app */
export async function openDaily(app) {
  /** @type {{first: string, won: string[], streak: number} | undefined} */
  const calendar = (await app.ask("calendar")).data;
  if (!calendar) return;
  const today = dayOf(new Date());
  const month = dateOf(today);
  month.setDate(1);
  const error = el("p", { class: "error", role: "alert" });

  /** @param {string} day */
  const play = async (day) => {
    const reply = await askCarefully(app, "daily", { day });
    setText(error, reply.error ?? "");
    if (!reply.error && !reply.confirm) closeDialogs();
  };

  /** @param {Date} date */
  const cell = (date) => {
    const day = dayOf(date);
    const isWon = calendar.won.includes(day);
    const name = dateText(date, { day: "numeric", month: "long" });
    const props = {
      type: "button",
      class: isWon && "won",
      disabled: day > today || day < calendar.first,
      "aria-label": isWon ? t("{day}, won", { day: name }) : name,
      "aria-current": day === today && "date",
      onclick: () => play(day),
    };
    return el("button", props, String(date.getDate()));
  };

  const title = el("h3", { "aria-live": "polite" });
  const grid = el("div", { class: "calendar" });
  /** @param {number} day of the month on show; it may run into the months beside it */
  const dateAt = (day) => new Date(month.getFullYear(), month.getMonth(), day, 12);
  /** @param {number} by */
  const turn = (by) => {
    month.setMonth(month.getMonth() + by);
    const blanks = (month.getDay() + 6) % 7;
    const length = new Date(month.getFullYear(), month.getMonth() + 1, 0).getDate();
    /** @type {(length: number, make: (n: number) => Node) => Node[]} */
    const times = (length, make) => Array.from({ length }, (_, n) => make(n));
    setText(title, dateText(month, { month: "long", year: "numeric" }));
    fill(
      grid,
      ...times(7, (n) =>
        el(
          "small",
          { "aria-hidden": "true" },
          dateText(dateAt(n + 1 - blanks), { weekday: "short" }),
        ),
      ),
      ...times(blanks, () => el("span")),
      ...times(length, (n) => cell(dateAt(n + 1))),
    );
    setEnabled(earlier, dayOf(month) > calendar.first);
    setEnabled(later, dayOf(dateAt(length)) < today);
  };
  const earlier = iconButton(t("Previous month"), () => isEnabled(earlier) && turn(-1), {
    icon: "chevron-left",
  });
  const later = iconButton(t("Next month"), () => isEnabled(later) && turn(1), {
    icon: "chevron-right",
  });
  turn(0);

  const streak = el(
    "p",
    { class: "spread-out" },
    modeName(app.mode),
    el("b", {}, t("Streak: {n}", { n: calendar.streak })),
  );
  const note = el(
    "p",
    { class: "note" },
    t("Win a day that you missed, and it mends your streak."),
  );
  openDialog(
    t("Daily deal"),
    [streak, el("div", { class: "spread-out" }, earlier, title, later), grid, note, error],
    {
      actions: [
        button(t("Play today’s deal"), () => play(today), { class: "primary", autofocus: true }),
      ],
    },
  );
}
