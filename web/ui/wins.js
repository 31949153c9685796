// Presenting a win, once: a sentence, a celebration, and then the result, which a button brings back.
import { asideOf } from "../engine/gestures.js";
import { button } from "../lib/dom.js";
import { feedback } from "../lib/feedback.js";
import { hasRows, modeNamed } from "../lib/modes.js";
import { duration, sentences, t } from "../lib/text.js";
import { openPastResult } from "./dialogs/past-result.js";
import { openResult } from "./dialogs/result.js";

/** @import { Ask } from "../engine/link.js" */
/** @import { Challenge, Reply, Result, TableResult, View } from "../engine/protocol.js" */
/** @import { ResultDialog } from "./dialogs/result.js" */
/** @import { StatusLine } from "./status-line.js" */

/** @typedef {{ask: Ask, say: StatusLine["say"], celebrate: () => Promise<unknown>}} WinNeeds */

/** The milliseconds that let the last card land first. */
const FANFARE_DELAY = 500;

/** @param {TableResult} result */
function headline({ winner, endedBySolver }) {
  if (winner === "link") return t("status.link_finished");
  if (endedBySolver) return t("status.solver_finished");
  return winner === "player" ? t("result.won") : t("status.finished_after_solver");
}

/** @type {(own: Result, theirs: Challenge) => ReturnType<typeof sentences>} */
const bothResults = ({ moves: n, time }, theirs) =>
  sentences([
    time === null ? t("status.own_moves", { n }) : t("status.own_win", { n, time: duration(time) }),
    t("status.link_to_beat", { n: theirs.moves, time: duration(theirs.time) }),
  ]);

export class Wins {
  /**
   * The button that reopens the result. It lies on the cloth that a finished game leaves bare, so
   * it moves no card.
   */
  element = button(t("result.title"), () => this.#open(), {
    class: "pill plain reopen-result",
    icon: "trophy",
  });
  /** The revision of the last won game that was presented. */
  #presented = "";
  /**
   * The won game's latest view. Par may arrive during the celebration, or after it.
   * @type {View | undefined}
   */
  #won;
  /** @type {ResultDialog | undefined} */
  #dialog;
  #isCelebrating = false;
  #needs;

  /** @param {WinNeeds} needs */
  constructor(needs) {
    this.#needs = needs;
    this.element.hidden = true;
  }

  get isResultDue() {
    return this.#isCelebrating;
  }

  /**
   * Leaves an earlier win to its button.
   * @param {View} view
   */
  passOver({ revision }) {
    this.#presented = revision;
  }

  /**
   * Presents the view's win, if it has one that is new. Call it with each of the engine's views.
   * @type {(view: View, reply: Reply) => Promise<void>}
   */
  async present(view, { order, result: earlier }) {
    const { ask, say, celebrate } = this.#needs;
    if (earlier?.toBeat) {
      say(bothResults(earlier, earlier.toBeat), { result: () => openPastResult(earlier, ask) });
    }
    const result = asideOf(view) ? null : view.result;
    // A player who followed a link to a finished game has won nothing, and has come to look at it.
    this.#won = result && result.winner !== "link" ? view : undefined;
    const isPresented = view.revision === this.#presented;
    if (result && isPresented) this.#dialog?.update(result);
    else this.#dialog?.close();
    if (result && !isPresented) {
      this.#presented = view.revision;
      say(headline(result));
      if (order && result.winner === "player" && !result.endedBySolver) {
        feedback("win", view.settings, FANFARE_DELAY);
        // This is asked for only now, since Firefox prompts the player, who by now has something to
        // keep.
        navigator.storage?.persist?.();
        this.#isCelebrating = true;
        await celebrate();
        this.#isCelebrating = false;
      }
      if (this.#won?.revision === view.revision) this.#open();
    }
    this.element.classList.toggle("amid", hasRows(modeNamed(view.mode)));
    this.element.hidden = !this.#won || this.#isCelebrating;
  }

  #open() {
    const view = this.#won;
    if (view?.result) this.#dialog = openResult(view.result, view.canGoBack, this.#needs.ask);
  }
}
