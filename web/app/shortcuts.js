// Keys that work anywhere on the table.
import { openCoach } from "../dialogs/coach.js";
import { isDialogOpen, openDialog } from "../dialogs/dialog.js";
import { dealAnew, openNewGame } from "../dialogs/new-game.js";
import { openPause } from "../dialogs/pause.js";
import { el } from "./dom.js";
import { t } from "./text.js";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @returns {{key: string, label: string, act: () => unknown, repeats?: boolean}[]}
 */
function singleKeys(app) {
  return [
    { key: "u", label: t("Undo"), act: () => app.ask("undo"), repeats: true },
    { key: "r", label: t("Redo"), act: () => app.ask("redo"), repeats: true },
    { key: "h", label: t("Hint"), act: () => app.ask("hint") },
    ...app.mode.actions.map(({ key, label, move }) => {
      const pile = app.mode.piles.find((pile) => pile.tap === move)?.name;
      const act = async () => {
        if (pile) app.play({ pile });
        else if ((await app.ask("move", { move })).error)
          app.status.say(t("That move is not possible."));
      };
      return { key, label: t(label), act };
    }),
    { key: "a", label: t("Auto-complete"), act: () => app.ask("finish") },
    {
      key: "n",
      label: t("New game"),
      act: () => (app.view?.atStake ? openNewGame : dealAnew)(app),
    },
    { key: "c", label: t("Coach"), act: () => openCoach(app) },
    { key: "p", label: t("Pause"), act: openPause },
    { key: "?", label: t("This list"), act: () => openShortcuts(app) },
  ];
}

/** @param {App} app */
export function shortcutList(app) {
  const rows = [
    [t("Tab"), t("Go to the next pile or card")],
    [t("Arrows"), t("Move between cards, buried ones too")],
    [t("Enter or Space"), t("Draw, or play the card")],
    [t("Shift+Enter"), t("Choose where the card goes")],
    [t("Ctrl/Cmd+Z"), t("Undo; with Shift, redo")],
    ...singleKeys(app).map(({ key, label }) => [key.toUpperCase(), label]),
  ];
  const items = rows.flatMap(([keys, label]) => [
    el("dt", {}, el("kbd", {}, keys)),
    el("dd", {}, label),
  ]);
  return el("dl", { class: "keys" }, ...items);
}

/** @param {App} app */
function openShortcuts(app) {
  const note = el("p", { class: "note" }, t("Single-key shortcuts can be turned off in Settings."));
  openDialog(t("Keyboard"), [shortcutList(app), note]);
}

/** @param {App} app */
export function listenForShortcuts(app) {
  addEventListener(
    "keydown",
    (event) => {
      if (isDialogOpen() || !app.view || event.altKey) return;
      const key = event.key?.toLowerCase();
      const isCommand = event.ctrlKey || event.metaKey;
      if (["escape", "enter", " "].includes(key) && app.board.scene.endCelebration()) {
        event.stopPropagation();
      } else if (key === "escape") {
        app.board.putDown();
        if (app.board.hand.isLocked) app.ask("resume");
      } else if (app.board.hand.isLocked) {
        return;
      } else if (isCommand) {
        if (key !== "z" && key !== "y") return;
        app.ask(key === "y" || event.shiftKey ? "redo" : "undo");
      } else {
        const shortcut = singleKeys(app).find((shortcut) => shortcut.key === key);
        if (!shortcut || !app.settings.shortcuts) return;
        if (shortcut.repeats || !event.repeat) shortcut.act();
      }
      event.preventDefault();
    },
    { capture: true },
  );
}
