// Home's parts on what the player has under way and has achieved.
import { button, el, icon } from "../../lib/dom.js";
import { modeNamed } from "../../lib/modes.js";
import { dateOf, dateText, dotted, modeName, t } from "../../lib/text.js";
import { menuItem } from "./dialog.js";
import { strengthText } from "./statistics-skill.js";
import { dealOf, pictureOf } from "./unfinished.js";

/** @import { Home, ModeOverview, Unfinished } from "../../engine/protocol.js" */
/** @import { Settings } from "../state.js" */

const PICTURE = { width: 64, height: 46 };

/**
 * Returns the latest games other than the one on the table, which has Home's main button.
 * @type {(unfinished: Unfinished, settings: Settings, needs: {takeUp: (key: string) => unknown, openAll: () => unknown}) => Node | false}
 */
export function unfinishedSection({ games, total }, settings, { takeUp, openAll }) {
  const items = games
    .filter(({ isOnTable }) => !isOnTable)
    .map((game) => {
      const note = dotted([dealOf(game), t("games.in_play", { n: game.moves })]);
      const picture = pictureOf(game, settings, PICTURE);
      return menuItem(modeName(modeNamed(game.mode)), note, picture, () => takeUp(game.key));
    });
  const all =
    total > games.length && button(t("home.all", { n: total }), openAll, { class: "link" });
  const head = el("div", { class: "spread-out" }, el("h3", {}, t("unfinished.title")), all);
  return items.length > 0 && el("section", {}, head, ...items);
}

/** @type {(skill: ModeOverview | null, open: () => unknown) => Node} */
export function strengthItem(skill, open) {
  const picture = icon("trending-up");
  if (!skill) return menuItem(t("skill.unknown"), t("skill.unknown_note"), picture, open);
  const { strength, tallies } = skill;
  const tally = t("result.tally", { won: tallies.won, played: tallies.played });
  const name = modeName(modeNamed(skill.mode));
  if (!strength) return menuItem(tally, name, picture, open);
  return menuItem(strengthText(strength), dotted([name, tally]), picture, open);
}

/** @param {Home} home */
export function honours({ calendar, milestones }) {
  const trophies = calendar.trophies.toReversed().map((first) => {
    const month = dateText(dateOf(first), { month: "short", year: "numeric" });
    const label = t("home.trophy", { month });
    return el("li", {}, el("span", { role: "img", "aria-label": label }, icon("trophy"), month));
  });
  const medals = milestones.map(({ name, isReached }) =>
    el(
      "li",
      { class: isReached && "reached" },
      isReached ? icon("medal") : icon("circle-dashed"),
      name,
      el("span", { class: "unseen" }, ": ", isReached ? t("home.reached") : t("home.not_reached")),
    ),
  );
  return el(
    "section",
    {},
    el("h3", {}, t("home.milestones")),
    trophies.length > 0 && el("ul", { class: "trophies" }, ...trophies),
    el("ul", { class: "milestones" }, ...medals),
  );
}
