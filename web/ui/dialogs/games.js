// Choosing a game and its mode.
import { data } from "built:page";
import { thumbnail } from "../../board/thumbnail.js";
import { button, el, icon, setProps, setText } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { t } from "../../lib/text.js";
import { menuItem, openDialog } from "./dialog.js";
import { modeButton } from "./mode-buttons.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { Mode, View } from "../../engine/protocol.js" */

/**
 * Returns a game's introduction: a picture of its deal, who it is for, and a way to learn it.
 * @type {(mode: Mode, settings: View["settings"], learn: (game: string) => unknown) => Node}
 */
function introduction(mode, settings, learn) {
  const { appeal, goal, picture, course } = data.help[mode.game];
  const words = el(
    "div",
    {},
    el("h3", {}, mode.gameLabel),
    el("p", { class: "note" }, appeal || goal),
    course &&
      button(t("games.learn", { game: mode.gameLabel }), () => learn(mode.game), { class: "link" }),
  );
  const canvas = thumbnail(mode, picture, lookOf(settings, mode), { width: 112, height: 72 });
  return el("div", { class: "game" }, canvas, words);
}

/**
 * @param {{mode: Mode, settings: View["settings"]}} shown
 * @param {{ask: Ask, learn: (game: string) => unknown, openUnfinished: () => unknown}} needs
 */
export async function openGames({ mode: current, settings }, { ask, learn, openUnfinished }) {
  /** @type {Map<string, HTMLElement>} */
  const notes = new Map();
  /** @param {Mode} mode */
  const choice = (mode) => {
    const isCurrent = mode === current;
    const { element, note } = modeButton(mode, isCurrent, () => {
      dialog.close();
      ask("switch", { mode: mode.name });
    });
    // Each game's easiest mode is its first, unless the game says otherwise.
    const isFirst = mode === data.modes.find(({ game }) => game === mode.game);
    const isEasiest = mode.name === data.help[mode.game].course?.mode;
    if (isEasiest && (!isFirst || mode === data.modes[0])) setText(note, t("games.start_here"));
    notes.set(mode.name, note);
    setProps(element, { "aria-current": isCurrent && "true", autofocus: isCurrent });
    return element;
  };
  const games = Object.keys(data.help).map((game) => {
    const modes = data.modes.filter((mode) => mode.game === game);
    const choices = el("div", { class: "modes" }, ...modes.map(choice));
    return el("section", {}, introduction(modes[0], settings, learn), choices);
  });
  const unfinished = menuItem(
    t("unfinished.title"),
    t("games.unfinished_note"),
    icon("layers"),
    openUnfinished,
  );
  const dialog = openDialog(t("games.title"), [...games, unfinished], { class: "wide paired" });

  const parked = (await ask("parked")).parked ?? {};
  for (const [name, note] of notes) {
    if (name in parked) setText(note, t("games.in_play", { n: parked[name] }));
  }
}
