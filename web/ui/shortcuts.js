// Keys that work anywhere on the table.

import { data } from "built:page";
import { isArrow } from "../board/keyboard.js";
import { isWatching } from "../engine/link.js";
import { el } from "../lib/dom.js";
import { shortcutKey } from "../lib/keys.js";
import { pressOf } from "../lib/presses.js";
import { t } from "../lib/text.js";
import { isDialogOpen } from "./dialogs/dialog.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Action, Mode, View } from "../engine/protocol.js" */
/** @import { KeyedHint } from "./keyed-hint.js" */
/** @import { Shown } from "./state.js" */

/**
 * @typedef {object} Commands
 * @property {Ask} ask
 * @property {(action: Action) => unknown} perform
 * @property {(text: Text) => void} say
 * @property {KeyedHint} hint
 * @property {() => unknown} newGame
 * @property {() => unknown} nextPuzzle
 * @property {() => unknown} openCoach
 * @property {() => unknown} openKeys
 * @property {() => unknown} pause
 *
 * @typedef {{key: string, label: Text, act: (commands: Commands) => unknown, repeats?: boolean, inReview?: Shortcut["act"], inPuzzle?: Shortcut["act"]}} Shortcut
 */

/** @type {(actions: Action[]) => Shortcut[]} */
const singleKeys = (actions) => [
  {
    key: "u",
    label: t("button.undo"),
    act: ({ ask }) => ask("undo"),
    inReview: ({ ask }) => ask("review_back"),
    inPuzzle: ({ ask }) => ask("puzzle_back"),
    repeats: true,
  },
  {
    key: "r",
    label: t("button.redo"),
    act: ({ ask }) => ask("redo"),
    inReview: ({ ask }) => ask("review_forward"),
    repeats: true,
  },
  {
    key: "h",
    label: t("button.hint"),
    act: ({ hint }) => hint.ask(),
    inPuzzle: ({ ask }) => ask("puzzle_nudge"),
  },
  { key: "f", label: t("keys.hint_draws"), act: ({ ask }) => ask("hint_draws") },
  ...actions.map(
    /** @returns {Shortcut} */
    (action) => ({
      key: action.key,
      label: action.label,
      act: ({ perform }) => perform(action),
      inReview: ({ perform }) => perform(action),
      inPuzzle: ({ perform }) => perform(action),
    }),
  ),
  { key: "a", label: t("button.auto_complete"), act: ({ ask }) => ask("finish") },
  {
    key: "n",
    label: t("button.new_game"),
    act: ({ newGame }) => newGame(),
    inPuzzle: ({ nextPuzzle }) => nextPuzzle(),
  },
  { key: "c", label: t("button.coach"), act: ({ openCoach }) => openCoach() },
  { key: "p", label: t("button.pause"), act: ({ pause }) => pause() },
  { key: "?", label: t("keys.list"), act: ({ openKeys }) => openKeys() },
];

/** @param {Mode} mode */
export function shortcutList(mode) {
  const hasWaste = mode.piles.some(({ role }) => role === "waste");
  const shortcuts = singleKeys(mode.actions).filter(({ key }) => key !== "f" || hasWaste);
  const rows = [
    [t("keys.tab"), t("keys.tab_does")],
    [t("keys.arrows"), t("keys.arrows_do")],
    [t("keys.enter"), t("keys.enter_does")],
    [t("keys.shift_enter"), t("keys.shift_enter_does")],
    [t("keys.ctrl_z"), t("keys.ctrl_z_does")],
    [t("keys.home_end"), t("keys.home_end_do")],
    ...shortcuts.map(({ key, label }) => [key.toUpperCase(), label]),
    ["H, N", t("keys.in_puzzle")],
  ];
  const items = rows.flatMap(([keys, label]) => [
    el("dt", {}, el("kbd", {}, keys)),
    el("dd", {}, label),
  ]);
  return el("dl", { class: "keys" }, ...items);
}

/** @type {(event: KeyboardEvent, shown: Shown) => Shortcut | undefined} */
function shortcutFor(event, { mode, settings }) {
  // Another game's keys come last, and say that they are not this one's.
  const all = singleKeys([mode, ...data.modes].flatMap(({ actions }) => actions));
  /** @param {string | false} wanted */
  const find = (wanted) => all.find(({ key }) => key === wanted);
  const key = shortcutKey(event);
  if (!event.ctrlKey && !event.metaKey) return find(Boolean(settings.shortcuts) && key);
  return find(key === "y" ? "r" : key === "z" && (event.shiftKey ? "r" : "u"));
}

/**
 * Returns why a shortcut cannot act during a review, a puzzle or the solver's play, if it cannot.
 * @type {(shortcut: Shortcut, view: View) => Text | undefined}
 */
function obstacle({ key, inReview, inPuzzle }, { review, puzzle, showing }) {
  if (key === "?" || (review && inReview) || (puzzle && inPuzzle)) return undefined;
  if (puzzle) return t("keys.wait_for_puzzle");
  if (review) return t("keys.wait_for_review");
  return showing && key !== "p" ? t("keys.wait_for_solver") : undefined;
}

/** @type {(shown: Shown, board: Board, commands: Commands) => void} */
export function listenForShortcuts(shown, board, commands) {
  /**
   * Handles a key, and returns whether it was a shortcut.
   * @type {(event: KeyboardEvent, view: View) => boolean}
   */
  function onKey(event, view) {
    const { key } = event;
    const isPress = key === "Enter" || key === " ";
    if (isPress && commands.hint.playWhenItComes()) return true;
    if (shortcutKey(event) !== "h" && key !== "Shift") commands.hint.forget();
    if (board.scene.isCelebrating && (isPress || key === "Escape")) {
      if (pressOf(event).count === 1) board.scene.endCelebration();
    } else if (key === "Escape") {
      board.putDown();
      if (isWatching(view)) commands.ask("resume");
    } else if (view.review && key === "Home") {
      commands.ask("review_home");
    } else if (view.review && key === "End") {
      commands.ask("review_step", { index: view.review.moves });
    } else if (isArrow(key)) {
      if (event.ctrlKey || event.metaKey) return false;
      if (document.activeElement?.closest(".table, input, .review")) return false;
      board.focus();
    } else {
      const shortcut = shortcutFor(event, shown);
      if (!shortcut) return false;
      if (event.repeat && !shortcut.repeats) return true;
      const why = obstacle(shortcut, view);
      if (why) commands.say(why);
      else
        ((view.review && shortcut.inReview) || (view.puzzle && shortcut.inPuzzle) || shortcut.act)(
          commands,
        );
    }
    return true;
  }

  addEventListener(
    "keydown",
    (event) => {
      if (isDialogOpen() || !shown.view || event.altKey || !onKey(event, shown.view)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
