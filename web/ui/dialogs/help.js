// How to play. Each game brings its own words; what holds for all of them is here.
import { data } from "built:page";
import { el, fill, icon } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { hasRows } from "../../lib/modes.js";
import { t } from "../../lib/text.js";
import { figure } from "./diagram.js";
import { gamePicker, menuItem, openDialog } from "./dialog.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Mode, View } from "../../engine/protocol.js" */

/**
 * @typedef {object} HelpNeeds
 * @property {(mode: Mode) => Node} keysOf
 * @property {(game: string) => unknown} learn
 */

/** @type {(mode: Mode, own: Text[]) => Text[]} */
function controls(mode, own) {
  // The usual ones are about building on piles, which a game of slots has none of.
  if (hasRows(mode)) return [...own, t("help.control.undo")];
  return [
    t("help.control.drag"),
    t("help.control.tap"),
    t("help.control.choose"),
    t("help.control.hint"),
    t("help.control.undo"),
    ...own,
  ];
}

const commonQuestions = () => [
  [t("help.faq.counting"), t("help.faq.counting_answer")],
  [t("help.faq.result"), t("help.faq.result_answer")],
  [t("help.faq.peeking"), t("help.faq.peeking_answer")],
  [t("help.faq.winnable"), t("help.faq.winnable_answer")],
  [t("help.faq.stuck"), t("help.faq.stuck_answer")],
  [t("help.faq.par"), t("help.faq.par_answer")],
  [t("help.faq.saving"), t("help.faq.saving_answer")],
  [t("help.faq.offline"), t("help.faq.offline_answer")],
];

/** @type {(game: string, settings: View["settings"], needs: HelpNeeds) => Child[]} */
function sections(game, settings, { keysOf, learn }) {
  const help = data.help[game];
  const [mode] = data.modes.filter((mode) => mode.game === game);
  const look = lookOf(settings, mode);
  /** @param {Text[]} items */
  const list = (items) => el("ul", {}, ...items.map((item) => el("li", {}, item)));
  /** @type {(title: Text, answer: Node) => Node} */
  const folded = (title, answer) => el("details", {}, el("summary", {}, title), answer);
  const questions = [...help.questions, ...commonQuestions()];
  const rules = [
    help.course &&
      menuItem(t("help.learn"), t("help.learn_note"), icon("graduation-cap"), () => learn(game)),
    el("h3", {}, t("help.rules")),
    ...help.rules.map((part) =>
      typeof part === "object" && "caption" in part ? figure(part, mode, look) : el("p", {}, part),
    ),
  ];
  const rest = [
    el("h3", {}, t("help.controls")),
    list(controls(mode, help.controls)),
    folded(t("help.keyboard"), keysOf(mode)),
    ...(help.tips.length ? [el("h3", {}, t("help.tips")), list(help.tips)] : []),
    el("h3", {}, t("help.questions")),
    ...questions.map(([question, answer]) => folded(question, el("p", {}, answer))),
    el(
      "p",
      { class: "note" },
      el("a", { href: "credits.txt", target: "_blank" }, t("help.credits")),
    ),
  ];
  return [rules, rest].map((parts) => el("div", { class: "prose" }, ...parts));
}

/** @param {Node} keys the list of shortcuts */
export function openKeys(keys) {
  const note = el("p", { class: "note" }, t("help.shortcuts_note"));
  openDialog(t("help.keyboard"), [keys, note]);
}

/** @type {(shown: {mode: Mode, settings: View["settings"]}, needs: HelpNeeds) => void} */
export function openHelp({ mode, settings }, needs) {
  const text = el("div", { class: "rooms" });
  /** @param {string} game */
  const turnTo = (game) => fill(text, ...sections(game, settings, needs));
  turnTo(mode.game);
  openDialog(t("help.title"), [gamePicker(mode.game, turnTo), text], { class: "tall wide" });
}
