// The puzzles of a game: its rating, the ways to practise, and the chapters of its course.
import { data, puzzleFiles } from "built:page";
import { button, el, fill, icon, setText } from "../../lib/dom.js";
import { principleOf } from "../../lib/modes.js";
import { dotted, t } from "../../lib/text.js";
import { closeDialogs, gamePicker, menuItem, openDialog } from "./dialog.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Chapter, Offer, PuzzleRating, Sitting } from "../../engine/protocol.js" */

/** @typedef {{ask: Ask, teach: (game: string, principle: string) => unknown}} PuzzlesNeeds */
/** @typedef {(topic: Sitting["topic"], principle?: string) => unknown} Begin */

/**
 * Returns a rating, which has a question mark until it has settled.
 * @param {PuzzleRating} rating
 */
export const ratingText = ({ value, isProvisional }) => `${value}${isProvisional ? "?" : ""}`;

/** @param {string} game */
export const hasPuzzles = (game) => game in puzzleFiles;

/**
 * Returns a function that puts a puzzle on the table and closes the dialogs, or else says why not.
 * @type {(ask: Ask, game: string, error: HTMLElement) => Begin}
 */
export const beginner = (ask, game, error) => async (topic, principle) => {
  const reply = await sayWhileWaiting(error, ask("begin_puzzles", { game, topic, principle }));
  setText(error, reply.error ?? "");
  if (reply.error) error.scrollIntoView({ block: "nearest" });
  else closeDialogs();
};

/** @type {(daily: Offer["daily"], begin: Begin) => Node} */
export function dailyItem(daily, begin) {
  const notes = { tried: t("puzzles.daily_tried"), solved: t("puzzles.daily_solved") };
  const note = daily && daily !== "open" ? notes[daily] : t("puzzles.daily_note");
  const picture = daily === "solved" ? icon("check") : icon("puzzle");
  return menuItem(t("puzzles.daily"), note, picture, () => begin("daily"));
}

/** @type {(offer: Offer, begin: Begin) => Node | false} */
function againItem({ due, repeats, nextDue }, begin) {
  const later = nextDue ? t("puzzles.next_due", { n: nextDue }) : t("puzzles.all_learned");
  const note = due ? t("puzzles.due", { n: due }) : later;
  return repeats > 0 && menuItem(t("puzzles.again"), note, icon("repeat"), () => begin("again"));
}

/** @type {(game: string, chapter: Chapter, open: () => unknown) => Node} */
function chapterRow(game, { principle, solved, count }, open) {
  const dots = Array.from({ length: count }, (_, n) => el("i", { class: n < solved && "solved" }));
  const label = t("chapter.progress", { n: solved, count });
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", onclick: open },
      el("span", {}, principleOf(game, principle)?.name),
      el("span", { class: "dots", role: "img", "aria-label": label }, ...dots),
    ),
  );
}

/** @type {(game: string, offer: Offer, begin: Begin, teach: PuzzlesNeeds["teach"]) => Child[]} */
function parts(game, offer, begin, teach) {
  const { puzzles, rating, tried, solved, daily, weakest, chapters } = offer;
  const again = againItem(offer, begin);
  if (!puzzles) {
    const links = data.help[game].principles.map(({ id, name }) =>
      button(name, () => teach(game, id), { class: "link" }),
    );
    return [
      el("div", {}, again, el("p", { class: "note" }, t("puzzles.own_only"))),
      links.length > 0 && el("section", {}, el("h3", {}, t("help.principles")), ...links),
    ];
  }
  const tally = tried ? t("puzzles.tally", { n: solved, count: tried }) : t("puzzles.unrated");
  const name = principleOf(game, weakest)?.name;
  const ways = [
    el(
      "section",
      { class: "standing" },
      el("p", {}, el("small", {}, t("puzzles.rating")), " ", el("b", {}, ratingText(rating))),
      button(t("puzzles.begin"), () => begin("rated"), { class: "primary" }),
      el("p", { class: "note" }, dotted([tally, t("puzzles.count", { n: puzzles })])),
    ),
    el(
      "div",
      { class: "items" },
      daily && dailyItem(daily, begin),
      again,
      menuItem(t("puzzles.weakest"), name ?? t("puzzles.weakest_unknown"), icon("target"), () =>
        weakest ? begin("principle", weakest) : begin("rated"),
      ),
    ),
    el(
      "details",
      {},
      el("summary", {}, t("puzzles.about_rating")),
      el("p", {}, t("puzzles.basis")),
    ),
  ];
  return [
    el("div", {}, ...ways),
    el(
      "section",
      { class: "course" },
      el("h3", {}, t("puzzles.course")),
      el("p", { class: "note" }, t("puzzles.course_note")),
      el(
        "ol",
        {},
        ...chapters.map((each) => chapterRow(game, each, () => teach(game, each.principle))),
      ),
    ),
  ];
}

/** @type {(first: string, needs: PuzzlesNeeds) => void} */
export function openPuzzles(first, { ask, teach }) {
  const page = el("div", { class: "rooms" });
  const error = el("p", { class: "error", role: "alert" });
  /** @param {string} game */
  async function turnTo(game) {
    const reply = await sayWhileWaiting(page, ask("offer", { game }));
    if (picker.value !== game) return;
    setText(error, reply.error ?? "");
    const begin = beginner(ask, game, error);
    fill(page, ...(reply.offer ? parts(game, reply.offer, begin, teach) : []));
  }
  const picker = gamePicker(first, turnTo);
  openDialog(t("puzzles.title"), [picker, error, page], { class: "tall wide short" });
  turnTo(first).then(() => page.querySelector("button")?.focus());
}
