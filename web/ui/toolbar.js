// The buttons within reach of the thumb.

import { isWatching } from "../engine/link.js";
import { button, el, fill, setEnabled, setProps, setText } from "../lib/dom.js";
import { watchHold } from "../lib/hold.js";
import { deliberately } from "../lib/presses.js";
import { t } from "../lib/text.js";

/** @import { Ask } from "../engine/link.js" */
/** @import { Shown } from "./state.js" */
/** @import { Action, Mode, Pointer } from "../engine/protocol.js" */

export class Toolbar {
  element = el("div", { class: "toolbar" });
  /** @type {{action: Action, element: HTMLElement, badge: HTMLElement}[]} */
  #actions = [];
  /** @type {Mode | undefined} */
  #mode;
  #perform;
  #preview;
  #hasCards = false;
  #tools;

  /**
   * @param {{ask: Ask, perform: (action: Action) => unknown, preview: (action: Action | null) => void} & Record<"openCoach" | "restart" | "openNewGame", () => unknown>} needs
   */
  constructor({ ask, perform, preview, openCoach, restart, openNewGame }) {
    this.#perform = perform;
    this.#preview = preview;
    /**
     * Returns a toolbar button. A dimmed one still answers, with why it cannot act.
     * @type {typeof button}
     */
    const tool = (label, act, options) =>
      button(label, (click) => this.#hasCards && act(click), options);
    this.#tools = {
      undo: tool(t("button.undo"), () => ask("undo"), { icon: "undo-2" }),
      redo: tool(t("button.redo"), () => ask("redo"), { icon: "redo-2" }),
      hint: tool(t("button.hint"), () => ask("hint"), { icon: "lightbulb" }),
      coach: tool(t("button.coach"), openCoach, { icon: "compass" }),
      restart: tool(t("button.restart"), restart, { icon: "rotate-ccw" }),
      deal: tool(t("button.new_game"), openNewGame, { icon: "circle-plus" }),
    };
  }

  /** @param {Shown} shown */
  show({ view, mode }) {
    const { undo, redo, hint, coach, restart, deal } = this.#tools;
    this.#hasCards = Boolean(view);
    if (mode !== this.#mode) {
      this.#mode = mode;
      this.#actions = mode.actions
        .filter(({ icon }) => icon)
        .map((action) => this.#toolFor(action));
      const own = this.#actions.map(({ element }) => element);
      // A slip of the thumb must not turn Restart into New game, so they are at opposite ends.
      fill(this.element, restart, undo, redo, hint, ...own, coach, deal);
    }
    this.element.hidden = isWatching(view);
    setEnabled(undo, Boolean(view?.canUndo));
    setEnabled(redo, Boolean(view?.canRedo));
    setEnabled(hint, Boolean(view && !view.result));
    for (const element of [coach, restart, deal]) setEnabled(element, Boolean(view));
    for (const { action, element, badge } of this.#actions) {
      const left = view?.redeals ?? 0;
      setEnabled(element, Boolean(view?.actions.includes(action.move)));
      setText(badge, String(left));
      setProps(element, { title: t("action.left", { n: left }) });
    }
  }

  /** @param {Pointer | null} hint */
  point(hint) {
    for (const { action, element } of this.#actions) {
      element.classList.toggle("hinted", hint?.move === action.move);
    }
  }

  /** @param {Action} action */
  #toolFor(action) {
    const spend = deliberately(() => this.#perform(action));
    const element = button(action.label, spend, { icon: action.icon });
    watchHold(element, (isHeld) => this.#preview(isHeld ? action : null));
    const badge = el("b", { class: "badge", "aria-hidden": "true" });
    element.append(badge);
    return { action, element, badge };
  }
}
