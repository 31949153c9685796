// A puzzle's panel: beside the table where there is room, and else in the toolbar's place.
import { button, el, fill, iconButton, setEnabled, setProps, setText } from "../lib/dom.js";
import { watchHold } from "../lib/hold.js";
import { lookOf } from "../lib/look.js";
import { deliberately } from "../lib/presses.js";
import { dotted, t } from "../lib/text.js";
import { Caption } from "./caption.js";
import { isDialogOpen } from "./dialogs/dialog.js";
import { ratingText } from "./dialogs/puzzles.js";
import { sharePuzzle } from "./dialogs/share.js";
import { StockStrip } from "./dialogs/stock-strip.js";
import { nextLabel, sittingName } from "./sitting.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Action, Mode, Puzzle, PuzzleRequest } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

/**
 * @typedef {object} PuzzleNeeds
 * @property {Ask} ask
 * @property {(action: Action) => unknown} perform
 * @property {(action: Action | null) => void} preview
 * @property {(game: string, principle: string) => unknown} teach
 * @property {() => unknown} goOn
 * @property {() => void} focusTable
 * @property {() => number} pace how long animations take, against normal
 */

/** The milliseconds before the next move of those that are played out. */
const PAUSES = { draw: 380, consequence: 620, answer: 1100 };

/** @param {Puzzle} puzzle */
function figures({ rating, ratingChange: change, difficulty }) {
  const value = ratingText(rating);
  const signed = `${(change ?? 0) < 0 ? "−" : "+"}${Math.abs(change ?? 0)}`;
  return dotted([
    change === null
      ? t("puzzle.your_rating", { value })
      : t("puzzle.your_new_rating", { value, change: signed }),
    difficulty !== null && t("puzzle.difficulty", { value: String(difficulty) }),
  ]);
}

export class PuzzlePanel {
  #name = el("b");
  #figures = el("small");
  #stock = new StockStrip();
  #tools = el("div", { class: "tools" });
  /** The game's own buttons. @type {{action: Action, element: HTMLElement}[]} */
  #actions = [];
  /** @type {Mode | undefined} */
  #mode;
  /** @type {Puzzle | null} */
  #puzzle = null;
  #timer = 0;
  #wantsFocus = false;
  #caption;
  #buttons;
  #needs;

  /** @param {PuzzleNeeds} needs */
  constructor(needs) {
    const { ask, teach, goOn } = needs;
    this.#needs = needs;
    this.#caption = new Caption(teach);
    // The buttons take each other's places, so the second tap of a double tap must do nothing.
    /** @type {(label: Text, op: PuzzleRequest["op"]) => HTMLElement} */
    const tool = (label, op) =>
      button(
        label,
        deliberately(() => ask(op)),
      );
    this.#buttons = {
      undo: button(t("button.undo"), () => ask("puzzle_back")),
      nudge: tool(t("puzzle.nudge"), "puzzle_nudge"),
      analyse: tool(t("puzzle.analyse"), "puzzle_analyse"),
      answer: tool(t("puzzle.show_answer"), "puzzle_answer"),
      again: tool(t("puzzle.try_again"), "puzzle_back"),
      trap: tool(t("puzzle.show_trap"), "puzzle_trap"),
      skip: tool(t("puzzle.skip"), "puzzle_skip"),
      next: button("", deliberately(goOn)),
    };
    const share = () => this.#puzzle && this.#mode && sharePuzzle(this.#mode, this.#puzzle.link);
    const lead = el(
      "div",
      { class: "lead" },
      el("p", { role: "status" }, this.#name, " ", this.#figures),
      iconButton(t("share.title"), share, { icon: "share-2" }),
      button(t("review.done"), () => ask("resume")),
    );
    this.element = el(
      "section",
      { class: "panel puzzle", "aria-label": t("puzzle.name"), hidden: true },
      el("div", { class: "story" }, lead, this.#caption.element),
      this.#stock.element,
      this.#tools,
    );
  }

  /** @param {Text} text what the status line would be saying, which the caption makes way for */
  showRemark(text) {
    this.#caption.showRemark(text);
  }

  /** @param {Shown} shown */
  show({ view, mode, settings }) {
    const [before, puzzle, sitting] = [this.#puzzle, view?.puzzle ?? null, view?.sitting];
    const hadFocus = this.element.contains(document.activeElement);
    this.#puzzle = puzzle;
    this.element.hidden = !puzzle;
    this.#playOn();
    if (!puzzle || !sitting) return this.#caption.show(undefined);
    const { stage, title, remarks, principle, lesson } = puzzle;
    const isExample = sitting.topic === "example";
    const { unseen } = puzzle;
    setProps(this.element, {
      "data-stage": stage,
      "data-has-stock": Boolean(puzzle.stock ?? unseen.length),
    });
    setText(this.#name, sittingName(sitting));
    setText(this.#figures, isExample ? "" : figures(puzzle));
    setText(this.#buttons.next, nextLabel(sitting));
    if (unseen.length) this.#stock.showUnseen(unseen, lookOf(settings, mode));
    else this.#stock.show(puzzle.stock, lookOf(settings, mode));
    const main = this.#showTools(puzzle, mode, isExample);
    const sentences = [...remarks, ...lesson];
    this.#caption.show({ game: mode.game, title, sentences, principle, lesson: remarks.length });
    const hasMovedOn = before?.link !== puzzle.link || before.stage !== stage;
    const isFocusGone = hadFocus && !document.activeElement?.matches(".puzzle :not([hidden])");
    // After a link nothing has been pressed, and a ring round a pile would look like a hint.
    const isFromLink = !before && !main && !isDialogOpen();
    this.#wantsFocus ||= (hasMovedOn && !isFromLink) || isFocusGone;
    if (!this.#wantsFocus || isDialogOpen()) return;
    this.#wantsFocus = false;
    // The board is shown after the panel.
    queueMicrotask(() => (main ? main.focus({ preventScroll: true }) : this.#needs.focusTable()));
  }

  /**
   * Shows the buttons of a stage, and returns the one that leads on, if any.
   * @type {(puzzle: Puzzle, mode: Mode, isExample: boolean) => HTMLElement | undefined}
   */
  #showTools(puzzle, mode, isExample) {
    const { undo, nudge, analyse, answer, again, trap, skip, next } = this.#buttons;
    if (mode !== this.#mode) this.#makeTools(mode);
    const own = this.#actions.map(({ element }) => element);
    const wanted = puzzle.isPlayingOut
      ? [skip]
      : {
          example: [trap],
          open: [undo, ...own, nudge, answer, puzzle.difficulty !== null && next],
          wrong: isExample ? [answer] : [analyse, answer, again, next],
          solved: [analyse, next],
          answered: [analyse, answer, next],
        }[puzzle.stage];
    const main = [skip, trap, again, puzzle.stage === "wrong" ? answer : next].find(
      (each) => puzzle.stage !== "open" && wanted.includes(each),
    );
    for (const each of [...own, ...Object.values(this.#buttons)]) {
      each.hidden = !wanted.includes(each);
      each.classList.toggle("primary", each === main && each !== skip);
    }
    const ways = { answered: t("puzzle.replay"), wrong: isExample && t("review.show_better") };
    setText(
      answer,
      ways[/** @type {keyof typeof ways} */ (puzzle.stage)] || t("puzzle.show_answer"),
    );
    setEnabled(undo, puzzle.canUndo && !puzzle.isJudging);
    setEnabled(nudge, puzzle.canNudge);
    for (const { action, element } of this.#actions) {
      setText(element, t("action.with_count", { action: action.label, n: puzzle.redeals }));
      setEnabled(element, puzzle.actions.includes(action.move));
      setProps(element, { "data-tone": puzzle.worse?.move === action.move && "worse" });
    }
    return main;
  }

  /** @param {Mode} mode */
  #makeTools(mode) {
    const { perform, preview } = this.#needs;
    const { undo, ...others } = this.#buttons;
    this.#mode = mode;
    this.#actions = mode.actions
      .filter(({ icon }) => icon)
      .map((action) => {
        const element = button(
          "",
          deliberately(() => perform(action)),
        );
        watchHold(element, (isHeld) => preview(isHeld ? action : null));
        return { action, element };
      });
    const own = this.#actions.map(({ element }) => element);
    fill(this.#tools, undo, ...own, ...Object.values(others));
  }

  #playOn() {
    const [puzzle, { ask, pace }] = [this.#puzzle, this.#needs];
    clearTimeout(this.#timer);
    if (!puzzle?.isPlayingOut || document.hidden || isDialogOpen()) return;
    const kind = puzzle.isDrawNext ? "draw" : puzzle.stage === "wrong" ? "consequence" : "answer";
    this.#timer = setTimeout(() => ask("puzzle_step"), PAUSES[kind] * (pace() || 1));
  }
}
