// Choosing a game and its mode.
import { data } from "built:page";
import { el, icon, setProps, setText } from "../app/dom.js";
import { t } from "../app/text.js";
import { openDialog } from "./dialog.js";

/** @param {import("../app/app.js").App} app */
export async function openGames(app) {
  /** @type {Map<string, HTMLElement>} */
  const notes = new Map();
  /** @param {import("../app/types.js").Mode} mode */
  const choice = (mode) => {
    const note = el("small", { id: `parked-${mode.name}`, "aria-hidden": "true" });
    notes.set(mode.name, note);
    const isCurrent = mode === app.mode;
    const onclick = () => {
      dialog.close();
      app.ask("switch", { mode: mode.name });
    };
    const text = el(
      "span",
      {},
      el("b", {}, el("span", { class: "unseen" }, `${t(mode.game)} · `), t(mode.variant)),
      note,
    );
    const element = el(
      "button",
      { type: "button", class: "item", onclick },
      text,
      isCurrent && icon("check"),
    );
    setProps(element, {
      "aria-describedby": note.id,
      "aria-current": isCurrent && "true",
      autofocus: isCurrent,
    });
    return element;
  };
  const games = Object.entries(data.help).map(([game, { goal }]) =>
    el(
      "section",
      {},
      el("h3", {}, t(game)),
      el("p", { class: "note" }, t(goal)),
      el("div", { class: "pair" }, ...data.modes.filter((mode) => mode.game === game).map(choice)),
    ),
  );
  const footnote = el(
    "p",
    { class: "note" },
    t("Each mode keeps its own game, so switching loses nothing."),
  );
  const dialog = openDialog(t("Choose a game"), [...games, footnote]);

  const parked = (await app.ask("parked")).data ?? {};
  for (const [name, note] of notes) {
    if (name in parked) setText(note, t("In play, move {n}", { n: parked[name] }));
  }
}
