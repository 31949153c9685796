// Home's part on today: the deal and the puzzle, and the deals of the other modes.
import { el, icon, setText } from "../../lib/dom.js";
import { modeNamed } from "../../lib/modes.js";
import { dotted, modeName, t } from "../../lib/text.js";
import { menuItem } from "./dialog.js";
import { modeButton } from "./mode-buttons.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Calendar, Mode, ModeCalendar } from "../../engine/protocol.js" */

/** @type {(of: ModeCalendar, today: string) => Text} */
function progress({ won, streak, underWay }, today) {
  const open = today in underWay ? t("games.in_play", { n: underWay[today] }) : t("today.not_won");
  const state = won.includes(today) ? t("today.won") : open;
  return dotted([state, streak > 0 && t("today.streak", { n: streak })]);
}

/**
 * Returns the item for today's deal in one mode, if it has one. A won deal leads to its result.
 * @type {(calendar: Calendar, mode: Mode, needs: Record<"play" | "reopen", () => unknown>) => Node | undefined}
 */
export function dealItem({ modes, today }, mode, { play, reopen }) {
  const own = modes.find((of) => of.mode === mode.name);
  if (!own) return undefined;
  const note = dotted([modeName(mode), progress(own, today)]);
  return own.won.includes(today)
    ? menuItem(t("today.deal"), note, icon("check"), reopen)
    : menuItem(t("today.deal"), note, icon("calendar-days"), play);
}

/** @type {(calendar: Calendar, play: (mode: string) => unknown) => Node} */
export function everyDeal({ modes, today }, play) {
  /** @param {ModeCalendar} of */
  const item = (of) => {
    const isWon = of.won.includes(today);
    const { element, note } = modeButton(modeNamed(of.mode), isWon, () => play(of.mode));
    setText(note, progress(of, today));
    // A deal that is not yet won needs no visible note.
    note.classList.toggle("unseen", !(today in of.underWay || of.streak));
    return element;
  };
  const games = new Map(modes.map(({ mode }) => [modeNamed(mode).game, modeNamed(mode)]));
  const rows = [...games].flatMap(([game, { gameLabel }]) => {
    const items = modes.filter(({ mode }) => modeNamed(mode).game === game).map(item);
    return [el("h4", {}, gameLabel), el("div", { class: "modes" }, ...items)];
  });
  return el(
    "details",
    {},
    el("summary", {}, t("today.every_game")),
    el("div", { class: "dailies" }, ...rows),
  );
}
