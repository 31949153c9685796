// The statistics: an overview of the modes that the player plays, and a page for each.
import { button, el, fill, icon } from "../../lib/dom.js";
import { modeNamed } from "../../lib/modes.js";
import { modeName, numberText, percentText, t } from "../../lib/text.js";
import { confirmFirst, emptyPage, openDialog } from "./dialog.js";
import { breakdown, charts, figures } from "./statistics-counts.js";
import { recentGames } from "./statistics-games.js";
import { habitsSection, skillSection, unitOf } from "./statistics-skill.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Mode, ModeOverview, Statistics } from "../../engine/protocol.js" */
/** @import { Shown } from "../state.js" */

/** @typedef {{ask: Ask, warn: (text: Text) => void, teach: (game: string, principle: string) => unknown}} StatisticsNeeds */

/** The milliseconds between two looks at a mode whose latest games are still being appraised. */
const REFRESH = 1_000;

/** @param {ModeOverview} overview */
function glance({ tallies, total, strength, accuracy }) {
  const own = strength?.own ?? null;
  /** @type {[Text, Text | null][]} */
  const facts = [
    [t("figure.played"), numberText(tallies.played)],
    total === null
      ? [t("figure.win_rate"), percentText(tallies.rate ?? 0)]
      : [t("figure.total"), numberText(total)],
    [t("figure.accuracy"), accuracy === null ? null : percentText(accuracy)],
    [t("figure.strength"), strength && own !== null ? unitOf(strength)(own) : null],
  ];
  return facts.map(([name, value]) =>
    el("span", {}, el("small", {}, name), " ", value ?? "–", " "),
  );
}

/** @type {(mode: Mode, facts: Child[], open: (mode: Mode) => unknown) => Node} */
const modeCard = (mode, facts, open) =>
  el(
    "button",
    { type: "button", class: "item", "data-mode": mode.name, onclick: () => open(mode) },
    el("span", {}, el("b", {}, modeName(mode)), " ", el("span", { class: "glance" }, ...facts)),
    icon("chevron-right"),
  );

/** @type {(mode: Mode, unfinished: number) => Promise<boolean>} */
function confirmReset(mode, unfinished) {
  const lines = [
    t("reset.erases", { mode: modeName(mode) }),
    unfinished ? t("reset.unfinished_go_on") : t("reset.table_stays"),
    t("reset.calendar_kept"),
  ];
  const text = el("div", { class: "prose" }, ...lines.map((line) => el("p", {}, line)));
  return confirmFirst(t("reset.title"), text, t("reset.confirm"));
}

class StatisticsPages {
  element = el("div", { class: "statistics" });
  /** The mode whose page is wanted, or null for the overview. @type {Mode | null} */
  #mode = null;
  #hasOverview = false;
  #shown;
  #needs;

  /**
   * @param {Shown} shown
   * @param {StatisticsNeeds} needs
   */
  constructor(shown, needs) {
    this.#shown = shown;
    this.#needs = needs;
  }

  /** Shows the overview, unless the mode on the table is the only one that it would list. */
  async showOverview() {
    const [left, current] = [this.#mode, this.#shown.mode];
    this.#mode = null;
    const { overview = [], error } = await this.#needs.ask("overview");
    if (error) return this.#fail(error);
    this.#hasOverview = overview.some(({ mode }) => mode !== current.name);
    if (!this.#hasOverview) return this.#showMode(current);
    /** @param {Mode} mode */
    const open = (mode) => this.#showMode(mode);
    const cards = overview.map((each) => modeCard(modeNamed(each.mode), glance(each), open));
    const isNew = overview.every(({ mode }) => mode !== current.name);
    if (isNew) cards.push(modeCard(current, [el("small", {}, t("statistics.empty"))], open));
    fill(this.element, el("div", { class: "overview whole" }, ...cards));
    this.element.closest("dialog")?.classList.add("short");
    this.#focus(`[data-mode="${(left ?? current).name}"]`);
  }

  /**
   * @param {Mode} mode
   * @param {number} [before] the games that were still to be appraised when its page was drawn
   */
  async #showMode(mode, before) {
    this.#mode = mode;
    const { statistics, error = "" } = await this.#needs.ask("statistics", { mode: mode.name });
    if (this.#mode !== mode) return;
    if (!statistics) return this.#fail(error);
    const { pending } = statistics.skill;
    if (pending !== before) this.#draw(mode, statistics, before === undefined);
    const again = () =>
      this.#mode === mode && this.element.isConnected && this.#showMode(mode, pending);
    if (pending) setTimeout(again, REFRESH);
  }

  /** @type {(mode: Mode, statistics: Statistics, isNew: boolean) => void} */
  #draw(mode, statistics, isNew) {
    const focused = this.element.querySelector(":focus")?.outerHTML;
    const back = button(t("statistics.all"), () => this.showOverview(), { icon: "arrow-left" });
    const title = el("h3", { tabindex: -1 }, modeName(mode));
    const head = el("div", { class: "mode-head whole" }, title, this.#hasOverview && back);
    fill(this.element, head, ...this.#parts(mode, statistics));
    this.element.closest("dialog")?.classList.remove("short");
    if (isNew) this.#focus("h3");
    else [...this.element.querySelectorAll("button")].find((b) => b.outerHTML === focused)?.focus();
  }

  /** @type {(mode: Mode, statistics: Statistics) => Child[]} */
  #parts(mode, statistics) {
    if (!statistics.tallies.played) {
      return [emptyPage(icon("trophy"), t("statistics.empty"), t("statistics.empty_note"))];
    }
    const reset = async () => {
      if (!(await confirmReset(mode, statistics.unfinished))) return;
      await this.#needs.ask("reset_statistics", { mode: mode.name });
      this.#showMode(mode);
    };
    const habits = habitsSection(statistics.skill, mode, this.#needs.teach);
    return [
      figures(statistics),
      el("div", { class: "column" }, skillSection(statistics.skill), habits),
      el("div", { class: "column" }, ...breakdown(statistics), ...charts(statistics)),
      recentGames(this.#needs, mode, statistics),
      button(t("statistics.reset"), reset, { class: "quiet whole" }),
    ];
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.element.querySelector(selector))?.focus();
  }

  /** @param {Text} error */
  #fail(error) {
    fill(this.element, el("p", { class: "error", role: "alert" }, error));
  }
}

/** @type {(shown: Shown, needs: StatisticsNeeds) => void} */
export function openStatistics(shown, needs) {
  const pages = new StatisticsPages(shown, needs);
  openDialog(t("statistics.title"), [pages.element], { class: "tall wide" });
  sayWhileWaiting(pages.element, pages.showOverview());
}
