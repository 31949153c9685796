// A principle's chapter of the strategy course: its teaching, and the way to its puzzles.
import { data } from "built:page";
import { button, el } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { principleOf } from "../../lib/modes.js";
import { t } from "../../lib/text.js";
import { figure } from "./diagram.js";
import { openDialog } from "./dialog.js";
import { beginner, hasPuzzles } from "./puzzles.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { Settings } from "../state.js" */

/** @type {(game: string, id: string, settings: Settings, ask: Ask) => void} */
export function openChapter(game, id, settings, ask) {
  const { principles } = data.help[game];
  const principle = principleOf(game, id);
  if (!principle) return;
  const [mode] = data.modes.filter((each) => each.game === game);
  const teaching = el(
    "div",
    { class: "prose teaching" },
    el("p", {}, principle.teaching),
    figure(principle.diagram, mode, lookOf(settings, mode)),
  );
  if (!hasPuzzles(game)) return void openDialog(principle.name, [teaching]);
  const error = el("p", { class: "error", role: "alert" });
  const begin = beginner(ask, game, error);
  const [n, count] = [principles.indexOf(principle) + 1, principles.length];
  const content = [
    el("p", { class: "note" }, t("chapter.place", { n, count })),
    teaching,
    button(t("chapter.practise"), () => begin("principle", id), { class: "link" }),
    error,
  ];
  const actions = [
    button(t("chapter.example"), () => begin("example", id), { class: "primary" }),
    button(t("chapter.puzzles"), () => begin("chapter", id)),
  ];
  openDialog(principle.name, content, { actions, class: "chapter" });
}
