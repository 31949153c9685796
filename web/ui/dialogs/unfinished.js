// The unfinished games of every mode, to go on with or to give up.
import { thumbnail } from "../../board/thumbnail.js";
import { button, el, fill, icon } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { modeNamed } from "../../lib/modes.js";
import { dateOf, dateText, dotted, duration, modeName, t } from "../../lib/text.js";
import { askAtTable, emptyPage, openDialog } from "./dialog.js";
import { askConfirming } from "./leaving.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { ParkedGame } from "../../engine/protocol.js" */
/** @import { Shown } from "../state.js" */

const PICTURE = { width: 104, height: 84 };

/** @param {ParkedGame} game */
export function dealOf({ deal, daily, counts }) {
  const name = deal ? t("deal.number", { n: deal }) : t("deal.own");
  const day = daily && dateText(dateOf(daily), { day: "numeric", month: "short" });
  return dotted([day ? t("deal.daily", { day }) : name, !counts && t("deal.practice")]);
}

/** @type {(game: ParkedGame, settings: Shown["settings"], size: {width: number, height: number}) => Node} */
export const pictureOf = ({ mode, piles }, settings, size) =>
  thumbnail(modeNamed(mode), piles, lookOf(settings, modeNamed(mode)), size);

/** @type {(shown: Shown, needs: {ask: Ask, warn: (text: Text) => void}) => Promise<void>} */
export async function openUnfinished(shown, { ask, warn }) {
  const list = el("ul", { class: "unfinished" });
  const more = button(t("unfinished.more"), () => load(), { class: "more" });
  const footnote = el("p", { class: "note" });
  const page = el("div", { class: "prose" });

  /** @param {ParkedGame} game */
  function row(game) {
    const { key, moves, home, cards } = game;
    const mode = modeNamed(game.mode);
    const id = `game-${key}`;
    const resume = () => askAtTable({ ask, warn })("take_up", { key });
    const giveUp = async () => {
      if ((await askConfirming(ask, "give_up", { key })).confirm) return;
      item.remove();
      await load();
      dialog.querySelector("button")?.focus();
    };
    const played = dateText(game.played, { day: "numeric", month: "short", year: "numeric" });
    const actions = [
      button(t("button.resume"), resume, { class: "primary" }),
      button(t("button.give_up"), giveUp),
    ];
    for (const action of actions) action.setAttribute("aria-describedby", id);
    /** @type {HTMLElement} */
    const item = el(
      "li",
      { "aria-current": game.isOnTable && "true" },
      pictureOf(game, shown.settings, PICTURE),
      el(
        "div",
        { id },
        el("b", {}, modeName(mode)),
        el("small", {}, dotted([dealOf(game), game.isOnTable ? t("unfinished.on_table") : played])),
        el(
          "small",
          {},
          t("unfinished.facts", {
            moves,
            time: duration(game.clock),
            home,
            cards,
          }),
        ),
        el("progress", { max: cards, value: home, "aria-hidden": "true" }),
      ),
      el("div", { class: "actions" }, ...actions),
    );
    return item;
  }

  async function load() {
    const { unfinished } = await ask("unfinished", { skip: list.childElementCount });
    if (!unfinished) return;
    const { games, total, limit } = unfinished;
    list.append(...games.map(row));
    more.hidden = list.childElementCount >= total;
    fill(footnote, t("unfinished.note", { limit }));
    if (!total) {
      const text = t("unfinished.empty_note");
      fill(page, emptyPage(icon("layers"), t("unfinished.empty"), text));
    } else if (!list.isConnected) {
      fill(page, list, more, footnote);
    }
  }

  const dialog = openDialog(t("unfinished.title"), [page], { class: "tall wide short" });
  await sayWhileWaiting(page, load());
}
