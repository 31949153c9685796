// How to play. Each game brings its own words; what holds for all of them is here.
import { data } from "built:page";
import { cutDown, thumbnail } from "../../board/thumbnail.js";
import { el, fill, icon } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { t } from "../../lib/text.js";
import { menuItem, openDialog } from "./dialog.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Look } from "../../lib/look.js" */
/** @import { Diagram, Mode, Principle, View } from "../../engine/protocol.js" */

/** A diagram's cards are this many pixels wide, where there is room. */
const DIAGRAM_CARD = 54;

const commonControls = () => [
  t("help.control.drag"),
  t("help.control.tap"),
  t("help.control.choose"),
  t("help.control.hint"),
  t("help.control.undo"),
];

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

/** @type {(diagram: Diagram, mode: Mode, look: Look) => Node} */
function figure({ layout, stages, move, caption }, mode, look) {
  const size = { width: layout.width * DIAGRAM_CARD, height: (layout.height + 0.2) * DIAGRAM_CARD };
  const [before, after] = stages.map((piles) =>
    thumbnail(cutDown(mode, layout), piles, look, size, move),
  );
  return el(
    "figure",
    { class: "diagram" },
    el("div", {}, before, after && icon("arrow-right"), after),
    el("figcaption", { class: "note" }, caption),
  );
}

/** @type {(principle: Principle, mode: Mode, look: Look) => Node} */
function teaching(principle, mode, look) {
  return el(
    "div",
    { class: "teaching" },
    el("p", {}, principle.teaching),
    figure(principle.diagram, mode, look),
  );
}

/** @type {(game: string, settings: View["settings"], keysOf: (mode: Mode) => Node, learn: () => unknown) => Child[]} */
function chapters(game, settings, keysOf, learn) {
  const help = data.help[game];
  const [mode] = data.modes.filter((mode) => mode.game === game);
  const look = lookOf(settings, mode);
  /** @param {Text[]} items */
  const list = (items) => el("ul", {}, ...items.map((item) => el("li", {}, item)));
  /** @type {(title: Text, answer: Node) => Node} */
  const folded = (title, answer) => el("details", {}, el("summary", {}, title), answer);
  const questions = [...help.questions, ...commonQuestions()];
  return [
    help.course && menuItem(t("help.learn"), t("help.learn_note"), icon("graduation-cap"), learn),
    el("h3", {}, t("help.rules")),
    ...help.rules.map((part) =>
      typeof part === "object" && "caption" in part ? figure(part, mode, look) : el("p", {}, part),
    ),
    el("h3", {}, t("help.controls")),
    list([...commonControls(), ...help.controls]),
    folded(t("help.keyboard"), keysOf(mode)),
    help.principles.length > 0 && el("h3", {}, t("help.principles")),
    ...help.principles.map((each) => folded(each.name, teaching(each, mode, look))),
    ...(help.tips.length ? [el("h3", {}, t("help.tips")), list(help.tips)] : []),
    el("h3", {}, t("help.questions")),
    ...questions.map(([question, answer]) => folded(question, el("p", {}, answer))),
    el(
      "p",
      { class: "note" },
      el("a", { href: "credits.txt", target: "_blank" }, t("help.credits")),
    ),
  ];
}

/** @type {(shown: {mode: Mode, settings: View["settings"]}, id: string) => void} */
export function openPrinciple({ mode, settings }, id) {
  const principle = data.help[mode.game].principles.find((each) => each.id === id);
  if (!principle) return;
  const text = el("div", { class: "prose" }, teaching(principle, mode, lookOf(settings, mode)));
  openDialog(principle.name, [text]);
}

/** @param {Node} keys the list of shortcuts */
export function openKeys(keys) {
  const note = el("p", { class: "note" }, t("help.shortcuts_note"));
  openDialog(t("help.keyboard"), [keys, note]);
}

/** @type {(shown: {mode: Mode, settings: View["settings"]}, keysOf: (mode: Mode) => Node, learn: (game: string) => unknown) => void} */
export function openHelp({ mode, settings }, keysOf, learn) {
  const text = el("div", { class: "prose" });
  /** @param {string} game */
  const turnTo = (game) => fill(text, ...chapters(game, settings, keysOf, () => learn(game)));
  turnTo(mode.game);
  const games = [...new Map(data.modes.map(({ game, gameLabel }) => [game, gameLabel]))];
  const options = games.map(([game, label]) =>
    el("option", { value: game, selected: game === mode.game }, label),
  );
  const picker = el("select", { "aria-label": t("help.game") }, ...options);
  picker.addEventListener("change", () => turnTo(picker.value));
  openDialog(t("help.title"), [picker, text], { class: "tall" });
}
