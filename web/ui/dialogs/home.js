// Home: one next thing to do, and beneath it today, the player's progress and the calendar.
import { data } from "built:page";
import { thumbnail } from "../../board/thumbnail.js";
import { onNewDay } from "../../lib/days.js";
import { button, el, fill, icon, setText } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { deliberately } from "../../lib/presses.js";
import { dateOf, dateText, dayOf, dotted, modeName, t } from "../../lib/text.js";
import { MonthView } from "./calendar.js";
import { askAtTable, menuItem, openDialog, openDialogs } from "./dialog.js";
import { honours, strengthItem, unfinishedSection } from "./home-progress.js";
import { dealItem, everyDeal } from "./home-today.js";
import { openDeal } from "./leaving.js";
import { dealAnew } from "./new-game.js";
import { reopenResult } from "./past-result.js";
import { beginner, dailyItem, hasPuzzles } from "./puzzles.js";
import { sayWhileWaiting } from "./waiting.js";
import { openWonDay } from "./won-day.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Home } from "../../engine/protocol.js" */
/** @import { Shown } from "../state.js" */

/**
 * @typedef {{ask: Ask, warn: (text: Text) => void}
 *   & Record<"openPuzzles" | "openStatistics" | "openUnfinished", () => unknown>} HomeNeeds
 */

const PICTURE = { width: 190, height: 128 };

class HomeDialog {
  #picture = el("div");
  #date = el("small");
  #about = el("p");
  #next = button(
    "",
    deliberately(() => this.#nextThing().act()),
    { class: "primary", autofocus: true },
  );
  #error = el("p", { class: "error", role: "alert" });
  #page = el("div", { class: "rooms" });
  #puzzle = el("section");
  /** @type {Home | undefined} */
  #home;
  #month;
  #dialog;
  #shown;
  #needs;

  /**
   * @param {Shown} shown
   * @param {HomeNeeds} needs
   */
  constructor(shown, needs) {
    this.#shown = shown;
    this.#needs = needs;
    this.#month = new MonthView((day, calendar) =>
      calendar.won.includes(day)
        ? openWonDay(day, calendar, shown.mode, needs.ask)
        : this.#playDaily({ day }),
    );
    const words = el("div", {}, this.#date, this.#about, this.#next);
    this.#showNext();
    this.#dialog = openDialog(
      t("home.title"),
      [el("div", { class: "next" }, this.#picture, words), this.#error, this.#page],
      { class: "home tall wide short" },
    );
    this.#dialog.addEventListener(
      "close",
      onNewDay(() => this.#refresh()),
    );
  }

  /** @param {boolean} atCalendar */
  async load(atCalendar) {
    await sayWhileWaiting(this.#page, this.#refresh());
    if (atCalendar) this.#month.element.scrollIntoView({ block: "nearest" });
  }

  /** Returns what to do next. It goes by the last view, so that it need not wait for the engine. */
  #nextThing() {
    const [{ view, mode }, today] = [this.#shown, dayOf(new Date())];
    const close = () => this.#dialog.close();
    if (view?.isUnfinished) return { label: t("button.resume"), act: close };
    const hasBegun = today >= (this.#home?.calendar.first ?? today);
    if (mode.hasDailyDeals && hasBegun && view?.wonDay !== today) {
      return { label: t("today.play"), act: () => this.#playDaily({}), isDaily: true };
    }
    const act = view?.result ? () => dealAnew(this.#needs.ask) : close;
    return { label: t("home.play", { game: mode.gameLabel }), act };
  }

  #showNext() {
    const { view, mode, settings } = this.#shown;
    const own = view?.isUnfinished && view.mode === mode.name ? view : undefined;
    const piles = own?.piles ?? data.help[mode.game].picture;
    fill(this.#picture, thumbnail(mode, piles, lookOf(settings, mode), PICTURE));
    setText(this.#date, dateText(new Date(), { weekday: "long", day: "numeric", month: "long" }));
    setText(this.#about, dotted([modeName(mode), own && t("games.in_play", { n: own.moves })]));
    setText(this.#next, this.#nextThing().label);
  }

  async #refresh() {
    const { home } = await this.#needs.ask("home");
    if (!home) return;
    this.#home = home;
    const { first, today } = home.calendar;
    this.#showNext();
    this.#month.show(home.calendar);
    const rooms = [this.#ways(home), [this.#month.element, honours(home)]];
    fill(this.#page, ...rooms.map((parts) => el("div", {}, ...parts)));
    if (today < first) {
      const day = dateText(dateOf(first), { dateStyle: "long" });
      setText(this.#error, t("today.too_early", { day }));
    }
    this.#showPuzzle();
  }

  /** @param {Home} home */
  #ways({ calendar, unfinished, skill }) {
    const { ask, openPuzzles, openStatistics, openUnfinished } = this.#needs;
    const { mode, settings } = this.#shown;
    const days = t("today.streak", { n: calendar.streak });
    const streak = calendar.streak > 0 && el("b", { class: "streak" }, icon("flame"), days);
    const deal = dealItem(calendar, mode, {
      play: () => this.#playDaily({}),
      reopen: () => this.#report(reopenResult(ask, { mode: mode.name, day: calendar.today })),
    });
    return [
      el(
        "section",
        {},
        el("div", { class: "spread-out" }, el("h3", {}, t("today.title")), streak),
        !this.#nextThing().isDaily && deal,
        hasPuzzles(mode.game) && this.#puzzle,
        everyDeal(calendar, (mode) => this.#playDaily({ mode })),
      ),
      unfinishedSection(unfinished, settings, {
        takeUp: (key) => askAtTable(this.#needs)("take_up", { key }),
        openAll: () => this.#openThenRefresh(openUnfinished),
      }),
      el(
        "section",
        {},
        el("h3", {}, t("home.your_play")),
        strengthItem(skill, () => this.#openThenRefresh(openStatistics)),
        menuItem(t("puzzles.title"), t("puzzles.note"), icon("graduation-cap"), openPuzzles),
      ),
    ];
  }

  async #showPuzzle() {
    const [{ ask }, { game }] = [this.#needs, this.#shown.mode];
    const begin = beginner(ask, game, this.#error);
    fill(this.#puzzle, dailyItem("open", begin));
    const daily = hasPuzzles(game) && (await ask("offer", { game })).offer?.daily;
    if (daily && daily !== "open") fill(this.#puzzle, dailyItem(daily, begin));
  }

  /**
   * Opens a dialog in which a game may be given up or statistics reset, and follows what it did.
   * @param {() => unknown} open
   */
  #openThenRefresh(open) {
    open();
    openDialogs()
      .at(-1)
      ?.addEventListener("close", async () => {
        if (!this.#dialog.open) return;
        await this.#refresh();
        if (!this.#dialog.contains(document.activeElement))
          this.#next.focus({ preventScroll: true });
      });
  }

  /** @param {{mode?: string, day?: string}} which */
  #playDaily(which) {
    return this.#report(openDeal(this.#needs.ask, "daily", which));
  }

  /** @param {Promise<Text>} error */
  async #report(error) {
    setText(this.#error, await error);
    if (this.#error.textContent) this.#error.scrollIntoView({ block: "nearest" });
  }
}

/** @type {(shown: Shown, needs: HomeNeeds, atCalendar: boolean) => Promise<void>} */
export const openHome = (shown, needs, atCalendar) => new HomeDialog(shown, needs).load(atCalendar);
