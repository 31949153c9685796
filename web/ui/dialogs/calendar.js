// One month of daily deals at a time.
import { el, fill, icon, iconButton, isEnabled, setEnabled } from "../../lib/dom.js";
import { dateOf, dateText, dayOf, firstWeekday, t } from "../../lib/text.js";

/** @import { Calendar } from "../../engine/protocol.js" */

/** @type {<T>(length: number, make: (n: number) => T) => T[]} */
const times = (length, make) => Array.from({ length }, (_, n) => make(n));

export class MonthView {
  #title = el("h3", { "aria-live": "polite" });
  #grid = el("div", { class: "calendar" });
  #earlier = iconButton(t("calendar.previous"), () => isEnabled(this.#earlier) && this.#turn(-1), {
    icon: "chevron-left",
  });
  #later = iconButton(t("calendar.next"), () => isEnabled(this.#later) && this.#turn(1), {
    icon: "chevron-right",
  });
  #key = el(
    "p",
    { class: "note calendar-key" },
    el("span", {}, el("i", { class: "won" }), t("calendar.won_on_day")),
    el("span", {}, el("i", { class: "won late" }), t("calendar.made_up")),
  );
  element = el(
    "section",
    {},
    el("div", { class: "spread-out" }, this.#earlier, this.#title, this.#later),
    this.#grid,
    this.#key,
  );
  /** The number of months by which the one on show lies before today's. */
  #monthsBack = 0;
  /** @type {Calendar | undefined} */
  #calendar;
  #choose;

  /** @param {(day: string, calendar: Calendar) => unknown} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {Calendar} calendar */
  show(calendar) {
    this.#calendar = calendar;
    this.#turn(0);
  }

  /** @param {number} by */
  #turn(by) {
    if (!this.#calendar) return;
    const { first, today, won, trophies } = this.#calendar;
    this.#monthsBack -= by;
    const [year, month] = [
      dateOf(today).getFullYear(),
      dateOf(today).getMonth() - this.#monthsBack,
    ];
    /** @param {number} day of the month on show; it may run into the months beside it */
    const dateAt = (day) => new Date(year, month, day, 12);
    const blanks = (dateAt(1).getDay() + 7 - firstWeekday()) % 7;
    const dates = times(new Date(year, month + 1, 0).getDate(), (n) => dateAt(n + 1));
    const isComplete = trophies.includes(dayOf(dates[0]));
    fill(
      this.#title,
      dateText(dates[0], { month: "long", year: "numeric" }),
      isComplete && el("span", { class: "month-mark" }, icon("trophy"), t("calendar.complete")),
    );
    /** @param {number} n */
    const weekday = (n) => dateText(dateAt(n + 1 - blanks), { weekday: "short" });
    fill(
      this.#grid,
      ...times(7, (n) => el("small", { "aria-hidden": "true" }, weekday(n))),
      ...times(blanks, () => el("span")),
      ...dates.map((date) => this.#cell(date)),
    );
    this.#key.hidden = !this.#grid.querySelector(".late");
    setEnabled(this.#earlier, dayOf(dates[0]) > first);
    // A friend's link can bring a day that is still to come here.
    const next = dayOf(dateAt(dates.length + 1));
    setEnabled(this.#later, today >= next || won.some((day) => day >= next));
  }

  /** @param {Date} date */
  #cell(date) {
    const calendar = /** @type {Calendar} */ (this.#calendar);
    const { first, today, won, late } = calendar;
    const day = dayOf(date);
    const [isWon, isLate] = [won.includes(day), late.includes(day)];
    const name = dateText(date, { day: "numeric", month: "long" });
    const asWon = isLate
      ? t("calendar.day_won_later", { day: name })
      : t("calendar.day_won", { day: name });
    const props = {
      type: "button",
      class: isWon && (isLate ? "won late" : "won"),
      disabled: !isWon && (day > today || day < first),
      "aria-label": isWon ? asWon : name,
      "aria-current": day === today && "date",
      onclick: () => this.#choose(day, calendar),
    };
    return el("button", props, String(date.getDate()));
  }
}
