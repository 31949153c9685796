// Shows each view that the engine sends, on the board and in the parts round it.
import { isForeseen } from "../engine/foresight.js";
import { asideOf, attemptOf } from "../engine/gestures.js";
import { isWatching } from "../engine/link.js";
import { unsavedSettings } from "../engine/unsaved.js";
import { setProps } from "../lib/dom.js";
import { feedback } from "../lib/feedback.js";
import { applyLook } from "../lib/look.js";
import { cardName, duration, modeName, sentences, t } from "../lib/text.js";
import { isDialogOpen } from "./dialogs/dialog.js";
import { playEffects, soundNewDeal } from "./effects.js";
import { modeOf } from "./state.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Arrival, Board } from "../board/board.js" */
/** @import { Gesture } from "../engine/gestures.js" */
/** @import { Action, Pointer, Reply, View } from "../engine/protocol.js" */
/** @import { Clock } from "../lib/clock.js" */
/** @import { Shown, TableState } from "./state.js" */
/** @import { StatusLine } from "./status-line.js" */

/**
 * @typedef {object} Stage
 * @property {Board} board
 * @property {Clock} clock
 * @property {StatusLine} status
 * @property {{show: (shown: Shown, arrival: Arrival) => void, point?: (hint: Pointer | null) => void}[]} parts
 * @property {(text: Text) => void} warn
 * @property {(gesture: Gesture) => Promise<Text | undefined>} objectionTo the rule that it broke
 */

/** @param {View} view */
const titleOf = (view) =>
  JSON.stringify([asideOf(view)?.title, view.puzzle?.piles, view.puzzle?.lesson]);

/**
 * Returns what tells one table of a game from another, between which no card should fly.
 * @param {View} view
 */
const sceneOf = ({ review, puzzle, sitting }) =>
  `${Boolean(review)} ${puzzle?.link} ${sitting?.place}`;

export class Presenter {
  #state;
  #stage;

  /**
   * @param {TableState} state
   * @param {Stage} stage
   */
  constructor(state, stage) {
    this.#state = state;
    this.#stage = stage;
  }

  /**
   * Paints what the last visit ended with, before the engine is up.
   * @param {View | null} view
   * @param {boolean} isWanted false if the player came by a link
   * @returns {boolean} false if the view was damaged
   */
  resume(view, isWanted) {
    const state = this.#state;
    try {
      state.earlierSettings = view?.settings;
      state.view = isWanted ? view : null;
      this.#stage.clock.set(view?.clock ?? 0);
      this.render("appear");
      if (state.view) performance.mark("table-painted");
      return true;
    } catch {
      state.view = null;
      state.earlierSettings = undefined;
      this.render("appear");
      return false;
    }
  }

  clearTable() {
    const state = this.#state;
    state.earlierSettings = state.view?.settings ?? state.earlierSettings;
    state.view = null;
    this.#stage.status.clear();
    this.render("appear");
  }

  /** @type {(view: View, reply: Reply) => void} */
  receive(view, reply) {
    const { status } = this.#stage;
    const before = this.#state.view;
    this.#state.view = view;
    const isSameGame = reply.tookOpening || before?.game === view.game;
    const isSameTable = before !== null && isSameGame && modeOf(before) === modeOf(view);
    const isSameScene = isSameTable && sceneOf(before) === sceneOf(view);
    const isFresh = !view.moves && !asideOf(view) && !asideOf(before);
    const hasChanged = !isSameScene || before.revision !== view.revision;
    if (hasChanged || titleOf(before) !== titleOf(view)) status.clear();
    this.render(isSameScene ? "move" : isFresh ? "deal" : "appear", reply.order);
    if (!isSameScene && isFresh) soundNewDeal(this.#state.settings);
    if (!before) performance.mark("table-painted");
    if (!isSameTable && !asideOf(view)) {
      const mode = modeName(this.#state.mode);
      status.announce(t("spoken.table", { mode, n: view.moves }));
      if (view.toBeat && !view.moves) {
        const [n, time] = [view.toBeat.moves, duration(view.toBeat.time)];
        status.say(t("status.link_to_beat", { n, time }));
      }
    }
    this.#report(reply);
    playEffects(reply, this.#stage.board, this.#state.settings);
  }

  /**
   * Shows and keeps a setting at once, while the engine is told of it.
   * @type {(name: string, value: string | boolean, told: Promise<unknown>) => Promise<void>}
   */
  async assume(name, value, told) {
    const { unconfirmedSettings } = this.#state;
    unconfirmedSettings[name] = value;
    unsavedSettings.set(name, value);
    this.render();
    await told;
    unsavedSettings.removeIfUnchanged(name, value);
    if (unconfirmedSettings[name] === value) delete unconfirmedSettings[name];
  }

  /**
   * @param {Gesture} gesture
   * @param {Text} [error] the engine's error, if the view had allowed the move
   */
  async refuse(gesture, error) {
    const { board, status, objectionTo } = this.#stage;
    if (gesture.isLook) return this.#explainPile(gesture);
    board.refuse(gesture);
    feedback("refusal", this.#state.settings);
    if (error) return status.say(error);
    const plain = this.#whyNot(gesture);
    // A card that was let go over bare cloth broke no rule.
    if (gesture.targets && !attemptOf(gesture).target) return status.announce(plain);
    const revision = this.#state.view?.revision;
    const objection = await objectionTo(gesture);
    if (this.#state.view?.revision === revision) status.say(objection || plain);
  }

  /** @param {Gesture} look */
  async #explainPile(look) {
    const { revision, hint } = this.#state.view ?? {};
    const text = !hint && (await this.#stage.objectionTo(look));
    if (text && this.#state.view?.revision === revision) this.#stage.status.say(text);
  }

  /** @param {Gesture} gesture */
  #whyNot(gesture) {
    if (gesture.targets) return t("refusal.impossible");
    const { face, drops } = this.#stage.board.placeOf(gesture)?.card ?? {};
    if (!face) {
      return gesture.card === undefined ? t("refusal.no_card") : t("refusal.face_down");
    }
    const card = cardName(face);
    if (!drops) return t("refusal.cannot_lift", { card });
    return Object.keys(drops).length
      ? t("refusal.no_gain", { card })
      : t("refusal.nowhere", { card });
  }

  /** @param {Action | null} action the action whose button is being held */
  preview(action) {
    const { board, status } = this.#stage;
    const { view } = this.#state;
    const isPossible = action && (asideOf(view) ?? view)?.actions.includes(action.move);
    board.preview(isPossible ? action.move : null);
    status.interject(isPossible ? t("action.preview", { action: action.label }) : "");
  }

  /**
   * Puts the cards down, and updates the clock and the bars. Call it when a dialog opens or closes,
   * or the page is hidden or shown.
   */
  followCover() {
    this.#stage.board.putDown();
    this.#showParts("move");
  }

  /**
   * @param {Arrival} arrival
   * @param {number[][]} [order]
   */
  render(arrival = "move", order = undefined) {
    const { view, mode, settings } = this.#state;
    const { board } = this.#stage;
    const focused = document.activeElement;
    setProps(document.documentElement, { "data-aside": Boolean(asideOf(view)) });
    this.#showParts(arrival);
    board.isCramped = Boolean(view?.review);
    board.hand.asksWhere = Boolean(settings.askWhere);
    const aside = asideOf(view);
    board.hand.isLocked = Boolean(view?.showing || (view?.puzzle && view.puzzle.stage !== "open"));
    board.show(mode, applyLook(settings, mode), (aside ?? view)?.piles ?? [], arrival, order);
    const hint = (aside ? aside.better : view?.hint) ?? null;
    this.#point(hint);
    const isAtRest = view && !aside && !hint && !isForeseen(view);
    board.traces.markLastMove(isAtRest ? view.lastMoved : [], arrival !== "move");
    board.draw(aside ?? { better: hint, marked: hint ? view?.marked : [] });
    setProps(document.documentElement, { "data-moves": view?.moves, "data-hint": hint?.move });
    // The focus is checked later, since what is said about this view may hide more buttons.
    queueMicrotask(() => {
      const hasMovedOn = ![focused, document.body].includes(document.activeElement);
      if (hasMovedOn || !focused?.closest("header, footer")) return;
      if (view && focused.getClientRects().length === 0) board.focus();
    });
  }

  /** @param {Arrival} arrival */
  #showParts(arrival) {
    const { view } = this.#state;
    for (const part of this.#stage.parts) part.show(this.#state, arrival);
    const isCovered = document.hidden || isDialogOpen() || isWatching(view);
    this.#stage.clock.run(Boolean(view?.clockRuns) && !isCovered);
  }

  /** @param {Reply} reply */
  #report({ said, note, answer, warnings }) {
    const { status, warn } = this.#stage;
    if (said) status.announce(sentences(said));
    if (note) status.say(note);
    if (answer) status.answer(answer);
    for (const warning of warnings ?? []) warn(warning);
  }

  /** @param {Pointer | null} hint */
  #point(hint) {
    this.#stage.board.point(hint);
    for (const part of this.#stage.parts) part.point?.(hint);
  }
}
