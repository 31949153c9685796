// A run of puzzles: what it is called, and where it leads.
import { data } from "built:page";
import { principleOf } from "../lib/modes.js";
import { dotted, t } from "../lib/text.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Sitting } from "../engine/protocol.js" */

/** @type {(sitting: Sitting) => Text} */
export function sittingName({ game, topic, principle: id, place: n, count }) {
  const principle = principleOf(game, id)?.name;
  return {
    rated: t("puzzle.name"),
    link: t("puzzle.name"),
    daily: t("puzzles.daily"),
    principle: principle ?? "",
    example: t("chapter.example"),
    chapter: t("puzzle.place", { n, count }),
    again: dotted([t("puzzles.again"), t("statistics.share", { part: n, whole: count })]),
  }[topic];
}

/**
 * Returns the id of the principle whose chapter follows a sitting's, if any does.
 * @param {Sitting} sitting
 */
function nextChapter({ game, topic, principle }) {
  const ids = data.help[game].principles.map(({ id }) => id);
  return topic === "chapter" ? ids[ids.indexOf(principle ?? "") + 1] : undefined;
}

/** @param {Sitting} sitting */
export function nextLabel(sitting) {
  if (sitting.topic === "example") return t("chapter.puzzles");
  if (!sitting.isLast) return t("review.next_puzzle");
  return nextChapter(sitting) ? t("chapter.next") : t("puzzles.title");
}

/**
 * Opens the next puzzle, or after the last the next chapter, or else the game's other puzzles.
 * @param {Sitting | null | undefined} sitting
 * @param {{ask: Ask, teach: (game: string, principle: string) => unknown, practise: (game: string) => unknown}} needs
 */
export function goOnFrom(sitting, { ask, teach, practise }) {
  if (!sitting?.isLast) return ask("next_puzzle");
  const chapter = nextChapter(sitting);
  return chapter ? teach(sitting.game, chapter) : practise(sitting.game);
}
