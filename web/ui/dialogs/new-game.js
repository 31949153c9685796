// Choosing the next deal: random, winnable, by its number or by its cards.
import { data } from "built:page";
import { button, el, icon, setText } from "../../lib/dom.js";
import { deliberately } from "../../lib/presses.js";
import { t } from "../../lib/text.js";
import { finalButton } from "./clearance.js";
import { numbersSection } from "./deal-numbers.js";
import { closeDialogs, menuItem, openDialog, segments } from "./dialog.js";
import { openLayout } from "./layout-entry.js";
import { askConfirming } from "./leaving.js";
import { numberForm } from "./typed-deals.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Mode, View } from "../../engine/protocol.js" */

/**
 * Deals at once, unless that would end a game other than the one named.
 * @param {Ask} ask
 * @param {object} [details]
 * @param {string} [details.deals] the kind, if not the one last chosen
 * @param {string} [details.ending] the game that the player knows this will end
 */
export function dealAnew(ask, details = {}) {
  closeDialogs();
  askConfirming(ask, "new_game", details);
}

/** @returns {Record<string, Text>} */
const explanations = () => ({
  random: t("new_game.random_note"),
  easy: t("new_game.easy_note"),
  medium: t("new_game.medium_note"),
  hard: t("new_game.hard_note"),
});

/** @type {(shown: {view: View | null, mode: Mode, settings: View["settings"]}, ask: Ask) => void} */
export function openNewGame({ view, mode, settings }, ask) {
  let kind = String(settings.deals);
  const explanation = el("p", { class: "note", "aria-live": "polite" }, explanations()[kind]);
  /** @param {string} value */
  const onChoose = (value) => {
    kind = value;
    setText(explanation, explanations()[value]);
    meanNumber(false);
  };
  const kinds = el(
    "section",
    { class: "kinds" },
    el("small", { "aria-hidden": "true" }, t("new_game.winnable")),
    segments(t("new_game.kind"), data.deals.choices, kind, onChoose),
    explanation,
  );
  const numbers = mode.hasPublicNumbers && numbersSection(ask);
  const ending = view?.atStake ? view.game : undefined;
  const warning = view?.atStake ? el("p", { class: "warning" }, view.atStake) : null;
  const number = numberForm(mode.name, ask);
  let isNumberMeant = false;
  /**
   * Notes whether a typed deal is meant. That parks the game, so the warning goes.
   * @param {boolean} isMeant
   */
  const meanNumber = (isMeant) => {
    isNumberMeant = isMeant;
    warning?.classList.toggle("lifted", isMeant);
  };
  number.field.addEventListener("input", () => meanNumber(!number.isEmpty));
  meanNumber(!number.isEmpty);
  const layout =
    mode.layoutExample &&
    menuItem(t("layout.title"), t("layout.offer"), icon("keyboard"), () =>
      openLayout({ mode, settings }, ask),
    );
  const cancel = () => {
    number.discard();
    dialog.close();
  };
  const deal = () => (isNumberMeant ? number.submit() : dealAnew(ask, { deals: kind, ending }));
  const parts = [warning, kinds, numbers, layout, number.element];
  const dialog = openDialog(t("new_game.title"), parts, {
    actions: [
      button(t("button.cancel"), deliberately(cancel), { autofocus: Boolean(ending) }),
      finalButton(t("button.new_game"), deal, { autofocus: !ending }),
    ],
  });
  if (!number.isEmpty) number.field.scrollIntoView({ block: "nearest" });
}
