// Today's deals and puzzle, and the calendar of earlier deals.
import { onNewDay } from "../../lib/days.js";
import { button, el, fill, icon, setText } from "../../lib/dom.js";
import { modeNamed } from "../../lib/modes.js";
import { dateOf, dateText, dotted, modeName, t } from "../../lib/text.js";
import { MonthView } from "./calendar.js";
import { openDialog } from "./dialog.js";
import { openDeal } from "./leaving.js";
import { modeButton } from "./mode-buttons.js";
import { reopenResult } from "./past-result.js";
import { beginner, dailyItem, hasPuzzles } from "./puzzles.js";
import { sayWhileWaiting } from "./waiting.js";
import { openWonDay } from "./won-day.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Calendar, Mode, ModeCalendar } from "../../engine/protocol.js" */

/** @type {(of: ModeCalendar, today: string) => Text} */
function progress({ won, streak, underWay }, today) {
  const open = today in underWay ? t("games.in_play", { n: underWay[today] }) : t("today.not_won");
  const state = won.includes(today) ? t("today.won") : open;
  return dotted([state, streak > 0 && t("today.streak", { n: streak })]);
}

/** @type {(current: Mode, ask: Ask) => Promise<void>} */
export async function openToday(current, ask) {
  const headline = el("p", { class: "spread-out" });
  const others = el("div", { class: "dailies" });
  const puzzle = el("div", { class: "items" });
  const ownProgress = el("p", { class: "note" });
  const error = el("p", { class: "error", role: "alert" });
  /** @param {{mode?: string, day?: string}} which */
  const play = async (which) => {
    setText(error, await openDeal(ask, "daily", which));
    error.scrollIntoView({ block: "nearest" });
  };
  const beginPuzzle = beginner(ask, current.game, error);
  if (hasPuzzles(current.game)) puzzle.append(dailyItem("open", beginPuzzle));
  const month = new MonthView((day, calendar) =>
    calendar.won.includes(day) ? openWonDay(day, calendar, current, ask) : play({ day }),
  );
  const playOwn = button(t("today.play"), () => play({}), { class: "primary" });
  const ownActions = el("div", { class: "actions" }, playOwn);

  /** @param {Calendar} calendar */
  function show(calendar) {
    const { today, first, streak, modes } = calendar;
    const own = modes.find(({ mode }) => mode === current.name);
    fill(
      headline,
      dateText(dateOf(today), { weekday: "long", day: "numeric", month: "long" }),
      el("b", { class: "streak" }, streak > 0 && icon("flame"), t("today.streak", { n: streak })),
    );
    setText(ownProgress, own ? dotted([modeName(current), progress(own, today)]) : "");
    playOwn.hidden = !own;
    const reopen = async () =>
      setText(error, await reopenResult(ask, { mode: current.name, day: today }));
    ownActions.children[1]?.remove();
    if (own?.won.includes(today)) ownActions.append(button(t("result.title"), reopen));
    const item = (/** @type {ModeCalendar} */ of) => {
      const isWon = of.won.includes(today);
      const { element, note } = modeButton(modeNamed(of.mode), isWon, () =>
        play({ mode: of.mode }),
      );
      setText(note, progress(of, today));
      // A deal that is not yet won needs no visible note.
      note.classList.toggle("unseen", !(today in of.underWay || of.streak));
      return element;
    };
    const games = new Map(modes.map(({ mode }) => [modeNamed(mode).game, modeNamed(mode)]));
    const rows = [...games].map(([game, { gameLabel }]) => {
      const items = modes.filter(({ mode }) => modeNamed(mode).game === game).map(item);
      return [el("h3", {}, gameLabel), el("div", { class: "modes" }, ...items)];
    });
    fill(others, ...rows.flat());
    month.show(calendar);
    if (today < first) {
      const day = dateText(dateOf(first), { dateStyle: "long" });
      setText(error, t("today.too_early", { day }));
    }
  }

  async function refresh() {
    const { calendar } = await ask("calendar");
    if (calendar) show(calendar);
    showPuzzle();
  }

  async function showPuzzle() {
    const { offer } = await ask("offer", { game: current.game });
    if (offer?.daily) fill(puzzle, dailyItem(offer.daily, beginPuzzle));
  }

  const page = el("div", { class: "today" });
  const dialog = openDialog(t("today.title"), [page], { class: "tall" });
  dialog.addEventListener("close", onNewDay(refresh));
  await sayWhileWaiting(page, refresh());
  fill(
    page,
    headline,
    el("section", { class: "own-daily" }, ownActions, ownProgress),
    hasPuzzles(current.game) && puzzle,
    error,
    month.element,
    others,
    el("p", { class: "note" }, t("today.note")),
  );
  playOwn.focus();
}
