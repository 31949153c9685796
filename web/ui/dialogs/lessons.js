// A game's lessons, on a small table of their own. The player's game stays as it is behind them.
import { data } from "built:page";
import { Board } from "../../board/board.js";
import { cutDown } from "../../board/thumbnail.js";
import { attemptOf, resolve } from "../../engine/gestures.js";
import { button, el, fill, setEnabled, setText } from "../../lib/dom.js";
import { watchHold } from "../../lib/hold.js";
import { shortcutKey } from "../../lib/keys.js";
import { lookOf } from "../../lib/look.js";
import { deliberately } from "../../lib/presses.js";
import { t } from "../../lib/text.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { askConfirming } from "./leaving.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Gesture } from "../../engine/gestures.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Action, Attempted, Course, Lesson, Mode, View } from "../../engine/protocol.js" */

/**
 * The board that all lessons share, since a board listens to the window for as long as the page
 * lives.
 * @type {Board | undefined}
 */
let board;
/** @type {LessonDialog | undefined} */
let latest;

/** @type {(game: string, settings: View["settings"], ask: Ask, toStrategy?: () => unknown) => void} */
export function openLessons(game, settings, ask, toStrategy) {
  const { course } = data.help[game];
  const mode = data.modes.find(({ name }) => name === course?.mode);
  if (!course || !mode) return;
  closeDialogs();
  latest = new LessonDialog(course, mode, settings, ask, toStrategy);
}

class LessonDialog {
  #title = el("h3");
  #task = el("p");
  #remark = el("p", { class: "remark", role: "status" });
  #tools = el("div", { class: "actions" });
  #undo = button(t("button.undo"), () => this.#takeBack());
  #hint = button(t("button.hint"), () => this.#point(true));
  #skip = button(
    t("lesson.skip"),
    deliberately(() => this.#skipLesson()),
    { class: "link" },
  );
  #onward = button(
    "",
    deliberately(() => this.#goOn()),
    { class: "primary" },
  );
  /** @type {{action: Action, element: HTMLElement}[]} */
  #actions;
  #index = 0;
  /** @type {string[]} */
  #moves = [];
  /** @type {Lesson | undefined} */
  #lesson;
  /** The chain of the player's actions, each of which waits for the answer to the one before. */
  #turn = Promise.resolve();
  #strategy;
  #course;
  #mode;
  #look;
  #ask;
  #board;

  /**
   * @param {Course} course
   * @param {Mode} mode
   * @param {View["settings"]} settings
   * @param {Ask} ask
   * @param {() => unknown} [toStrategy] opens the strategy course, if the game has one
   */
  constructor(course, mode, settings, ask, toStrategy) {
    this.#strategy = toStrategy && button(t("puzzles.course"), deliberately(toStrategy));
    this.#course = course;
    this.#mode = mode;
    this.#ask = ask;
    this.#look = lookOf(settings, mode);
    board ??= new Board(mode, this.#look, (gesture) => latest?.play(gesture));
    this.#board = board;
    board.hand.asksWhere = Boolean(settings.askWhere);
    for (const part of [board.element, this.#skip, this.#tools]) part.hidden = true;
    this.#actions = mode.actions
      .filter(({ icon }) => icon)
      .map((action) => ({ action, element: this.#toolFor(action) }));
    fill(
      this.#tools,
      this.#undo,
      this.#hint,
      ...this.#actions.map(({ element }) => element),
      this.#strategy,
      this.#onward,
    );
    const content = [
      el("div", { class: "task", "aria-live": "polite" }, this.#title, this.#task),
      el("div", { class: "patch" }, board.element),
      this.#remark,
      this.#tools,
    ];
    const title = t("games.learn", { game: mode.gameLabel });
    const dialog = openDialog(title, content, { class: "lessons" });
    // Skip is far from Next, so that no slip on one can land on the other.
    dialog.querySelector("h2")?.after(this.#skip);
    if (settings.shortcuts) this.#listenForKeys(dialog);
    this.#inTurn(() => sayWhileWaiting(this.#task, this.#show([])));
  }

  /** @param {Gesture} gesture */
  play(gesture) {
    this.#inTurn(async () => {
      if (!this.#lesson || this.#lesson.isDone) return;
      const move = resolve(this.#lesson, gesture)?.move;
      if (move) return this.#show([...this.#moves, move]);
      this.#board.refuse(gesture);
      if (gesture.targets?.length !== 0) await this.#show(this.#moves, attemptOf(gesture));
    });
  }

  /** @param {HTMLDialogElement} dialog */
  #listenForKeys(dialog) {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const key = shortcutKey(event);
      const action = this.#mode.actions.find((action) => action.key === key);
      if (key === "h") this.#inTurn(async () => this.#point(true));
      else if (key === "u") this.#takeBack();
      else if (action) this.#make(action.move);
    };
    // The focus may be nowhere, once its button has gone.
    addEventListener("keydown", onKey);
    dialog.addEventListener("close", () => removeEventListener("keydown", onKey));
  }

  #takeBack() {
    this.#inTurn(() => this.#show(this.#moves.slice(0, -1)));
  }

  /** @param {string} move */
  #make(move) {
    this.#inTurn(async () => {
      if (this.#lesson?.actions.includes(move)) await this.#show([...this.#moves, move]);
    });
  }

  /** @param {Action} action */
  #toolFor({ move, label, icon }) {
    const element = button(
      label,
      deliberately(() => this.#make(move)),
      { icon },
    );
    element.hidden = true;
    watchHold(element, (isHeld) => this.#board.preview(isHeld ? move : null));
    return element;
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    this.#turn = this.#turn.then(step);
  }

  get #isLast() {
    return this.#index + 1 === this.#course.lessons;
  }

  async #showNext() {
    this.#index++;
    this.#lesson = undefined;
    await this.#show([]);
  }

  #skipLesson() {
    this.#inTurn(async () => {
      if (!this.#isLast) return this.#showNext();
      if (!this.#lesson) return;
      this.#lesson = { ...this.#lesson, isDone: true, remark: t("lesson.over") };
      this.#showWords(this.#lesson, false);
      this.#onward.focus();
    });
  }

  #goOn() {
    const { mode, firstDeal } = this.#course;
    this.#inTurn(async () => {
      if (!this.#lesson?.isDone) return;
      if (!this.#isLast) return this.#showNext();
      this.#lesson = undefined;
      closeDialogs();
      askConfirming(this.#ask, "open_link", { link: `${mode}/${firstDeal}` });
    });
  }

  /** @type {(moves: string[], attempted?: Attempted) => Promise<void>} */
  async #show(moves, attempted) {
    const index = this.#index;
    const { lesson, error } = await this.#ask("lesson", {
      mode: this.#mode.name,
      index,
      moves,
      attempted,
    });
    if (latest !== this) return;
    if (!lesson) return setText(this.#remark, error ?? "");
    const isNew = !this.#lesson;
    [this.#lesson, this.#moves] = [lesson, moves];
    this.#showWords(lesson, isNew);
    const { scene, element } = this.#board;
    element.hidden = this.#tools.hidden = false;
    const mode = isNew ? cutDown(this.#mode, lesson.layout) : scene.mode;
    this.#board.show(mode, this.#look, lesson.piles, isNew ? "appear" : "move");
    this.#point(false);
    if (lesson.isDone) this.#onward.focus();
    else if (isNew && index) this.#board.focus();
  }

  /** @type {(lesson: Lesson, isNew: boolean) => void} */
  #showWords({ title, task, remark, actions, hint, isDone }, isNew) {
    const [n, count] = [this.#index + 1, this.#course.lessons];
    setText(this.#title, t("lesson.title", { n, count, title }));
    setText(this.#task, task);
    setText(this.#remark, remark);
    this.#remark.classList.toggle("done", isDone);
    setEnabled(this.#undo, this.#moves.length > 0);
    setEnabled(this.#hint, Boolean(hint));
    this.#undo.hidden = this.#hint.hidden = this.#skip.hidden = isDone;
    this.#onward.hidden = !isDone;
    this.#strategy?.toggleAttribute("hidden", !(isDone && this.#isLast));
    for (const { action, element } of this.#actions) {
      const isLegal = actions.includes(action.move);
      if (isNew || isDone) element.hidden = isDone || !isLegal;
      setEnabled(element, isLegal);
    }
    setText(this.#onward, this.#isLast ? t("lesson.first_deal") : t("lesson.next"));
  }

  /** @param {boolean} isWanted */
  #point(isWanted) {
    const hint = (isWanted && this.#lesson?.hint) || null;
    this.#board.point(hint);
    this.#board.draw({ better: hint });
    for (const { action, element } of this.#actions) {
      element.classList.toggle("hinted", hint?.move === action.move);
    }
    const tool = this.#actions.find(({ action }) => action.move === hint?.move);
    if (hint) (tool?.element ?? this.#board).focus();
  }
}
