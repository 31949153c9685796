// How to play. Each game brings its own words; what holds for all of them is here.
import { data } from "built:page";
import { el, fill } from "../app/dom.js";
import { shortcutList } from "../app/shortcuts.js";
import { t } from "../app/text.js";
import { openDialog, segments } from "./dialog.js";

/** @import { App } from "../app/app.js" */

const commonControls = () => [
  t("Drag a card and let go near a pile that takes it, or it slides home."),
  t(
    "Tap or click a card to send it to a foundation, or else to its best pile. It shakes if it has no move.",
  ),
  t(
    "To choose between several places without dragging, press and hold the card, or right-click it, then tap a lit pile. Settings can make every tap ask.",
  ),
  t(
    "Undo goes back as far as you like. Restart goes back to the deal, and Redo returns from there.",
  ),
];

const commonQuestions = () => [
  [
    t("How do moves and time count?"),
    t(
      "Every card or run that you move, every draw, turn of the waste and shift is one move, and Undo takes one off. The clock starts with your first move, and stops while the app is hidden or a dialog is open. Restart sets both back to zero.",
    ),
  ],
  [
    t("When is a game won or lost?"),
    t(
      "A game is played from its first move, won at its first win, and lost when a new deal replaces it unwon. A win is unaided if you used no hint and no coach. Replays of deals that you have won, and positions from links, are not counted.",
    ),
  ],
  [
    t("Do hints look at hidden cards?"),
    t(
      "Winning hints do: when the solver knows a win, Hint shows its next move. When it knows none, or with Winning hints off in Settings, you get an instant hint, which uses only the cards that you can see and the stock.",
    ),
  ],
  [
    t("Can I be sure of a winnable deal?"),
    t(
      "Yes. Under New game, choose Easy, Medium or Hard, or the daily deal. The solver has won each of those.",
    ),
  ],
  [
    t("What does “No useful moves left” mean?"),
    t(
      "Every sequence of moves has been tried, and none gets you any further. Cards may still move to and fro. The notice is never wrong, but a game can be lost well before it appears: ask the coach.",
    ),
  ],
  [
    t("Is my game saved?"),
    t(
      "After every move, on this device, with one game for each mode. Nothing is sent anywhere. Clearing the browser’s site data removes it, so export a backup in Settings now and then.",
    ),
  ],
  [
    t("Does it work offline?"),
    t(
      "Yes, once the first visit has said “Ready offline”. Settings tells you how to install it on your home screen.",
    ),
  ],
];

/** @type {(app: App, game: string) => Node[]} */
function chapters(app, game) {
  const help = data.help[game];
  /** @param {string[]} items */
  const list = (items) => el("ul", {}, ...items.map((item) => el("li", {}, item)));
  /** @param {string[]} phrases */
  const translated = (phrases) => phrases.map((phrase) => t(phrase));
  /** @type {(title: string, answer: Node) => Node} */
  const folded = (title, answer) => el("details", {}, el("summary", {}, title), answer);
  const questions = [...help.questions.map(translated), ...commonQuestions()];
  return [
    el("h3", {}, t("How to play")),
    ...translated(help.rules).map((rule) => el("p", {}, rule)),
    el("h3", {}, t("Controls")),
    list([...commonControls(), ...translated(help.controls)]),
    folded(t("Keyboard"), shortcutList(app)),
    ...(help.tips.length ? [el("h3", {}, t("Tips")), list(translated(help.tips))] : []),
    el("h3", {}, t("Common questions")),
    ...questions.map(([question, answer]) => folded(question, el("p", {}, answer))),
    el(
      "p",
      { class: "note" },
      el("a", { href: "credits.txt", target: "_blank" }, t("Credits and licences")),
    ),
  ];
}

/** @param {App} app */
export function openHelp(app) {
  const text = el("div", { class: "prose" }, ...chapters(app, app.mode.game));
  /** @type {[string, string][]} */
  const games = Object.keys(data.help).map((game) => [game, t(game)]);
  const tabs = segments(t("Game"), games, app.mode.game, (game) =>
    fill(text, ...chapters(app, game)),
  );
  openDialog(t("Help"), [tabs, text], { class: "tall" });
}
