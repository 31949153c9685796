// Choosing the next deal: random, winnable, the daily one, or by its number.
import { data } from "built:page";
import { button, el, icon, setText } from "../app/dom.js";
import { t } from "../app/text.js";
import { openDaily } from "./daily.js";
import { closeDialogs, menuItem, openDialog, segments } from "./dialog.js";
import { askCarefully } from "./leaving.js";

/** @import { App } from "../app/app.js" */

/**
 * Deals at once, unless that would end a game other than the one named.
 * @param {App} app
 * @param {object} [details]
 * @param {string} [details.deals] the kind, if not the one last chosen
 * @param {string} [details.ending] the game that the player knows this will end
 */
export function dealAnew(app, details = {}) {
  closeDialogs();
  askCarefully(app, "new_game", details);
}

/** @returns {Record<string, string>} */
const explanations = () => ({
  random: t("A fair shuffle. It may not be winnable."),
  easy: t("Winnable, and forgiving."),
  medium: t("Winnable, with some planning."),
  hard: t("Winnable, but the way is narrow."),
});

/** @param {App} app */
export function openNewGame(app) {
  let kind = app.mode.hasWinnableDeals ? String(app.settings.deals) : undefined;
  const explanation = el("p", { class: "note", "aria-live": "polite" }, explanations()[kind ?? ""]);
  /** @param {string} value */
  const onChoose = (value) => {
    kind = value;
    setText(explanation, explanations()[value]);
  };
  /** @type {[string, string][]} */
  const choices = data.deals.choices.map(([value, label]) => [value, t(label)]);
  const winnable = kind && [
    el(
      "section",
      { class: "kinds" },
      el("small", { "aria-hidden": "true" }, t("Winnable")),
      segments(t("Random, or winnable at a level"), choices, kind, onChoose),
      explanation,
    ),
    menuItem(
      t("Daily deal"),
      t("One winnable deal a day, the same for everyone."),
      icon("calendar-days"),
      () => openDaily(app),
    ),
  ];
  const ending = app.view?.atStake ? app.view.game : undefined;
  const warning =
    ending && el("p", { class: "warning" }, t("A new deal ends the game that you are playing."));
  const dialog = openDialog(t("Next deal"), [warning, ...(winnable || []), numberForm(app)], {
    actions: [
      button(t("Cancel"), () => dialog.close(), { autofocus: app.view?.atStake }),
      button(t("New game"), () => dealAnew(app, { deals: kind, ending }), {
        class: "primary",
        autofocus: !app.view?.atStake,
      }),
    ],
  });
}

/** @param {App} app */
function numberForm(app) {
  const error = el("p", { id: "number-error", class: "error", role: "alert" });
  const input = el("input", {
    id: "deal-number",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    required: true,
    "aria-describedby": error.id,
  });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const reply = await askCarefully(app, "open_link", { link: input.value });
    setText(error, reply.error ?? "");
    input.ariaInvalid = String(Boolean(reply.error));
    if (!reply.error && !reply.confirm) closeDialogs();
  };
  return el(
    "form",
    { onsubmit },
    el("label", { for: input.id }, t("Deal number or link")),
    el("div", { class: "field" }, input, el("button", { type: "submit" }, t("Open"))),
    error,
  );
}
