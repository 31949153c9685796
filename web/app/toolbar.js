// The buttons within reach of the thumb.
import { openCoach } from "../dialogs/coach.js";
import { openNewGame } from "../dialogs/new-game.js";
import { button, el, fill, isEnabled, setEnabled, setProps, setText } from "./dom.js";
import { t } from "./text.js";

/** @import { App } from "./app.js" */
/** @import { Action, Mode, Pointer } from "./types.js" */

/** @type {(label: string, act: () => unknown, options: {icon: string}) => HTMLButtonElement} */
function tool(label, act, options) {
  const element = button(label, () => isEnabled(element) && act(), options);
  return element;
}

export class Toolbar {
  element = el("div", { class: "toolbar" });
  /** @type {{action: Action, element: HTMLElement, badge: HTMLElement}[]} */
  #actions = [];
  /** @type {Mode | undefined} */
  #mode;
  #app;
  #tools;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#tools = {
      undo: tool(t("Undo"), () => app.ask("undo"), { icon: "undo-2" }),
      redo: tool(t("Redo"), () => app.ask("redo"), { icon: "redo-2" }),
      hint: tool(t("Hint"), () => app.ask("hint"), { icon: "lightbulb" }),
      coach: tool(t("Coach"), () => openCoach(app), { icon: "compass" }),
      restart: tool(t("Restart"), () => app.ask("restart"), { icon: "rotate-ccw" }),
      deal: tool(t("New game"), () => openNewGame(app), { icon: "circle-plus" }),
    };
  }

  show() {
    const { view, mode } = this.#app;
    const { undo, redo, hint, coach, restart, deal } = this.#tools;
    if (mode !== this.#mode) {
      this.#mode = mode;
      this.#actions = mode.actions
        .filter(({ icon }) => icon)
        .map((action) => this.#toolFor(action));
      fill(
        this.element,
        undo,
        redo,
        hint,
        ...this.#actions.map((a) => a.element),
        coach,
        restart,
        deal,
      );
    }
    this.element.hidden = Boolean(view?.review || view?.showing);
    setEnabled(undo, Boolean(view?.canUndo));
    setEnabled(redo, Boolean(view?.canRedo));
    setEnabled(hint, Boolean(view && !view.result));
    for (const element of [coach, restart, deal]) setEnabled(element, Boolean(view));
    for (const { action, element, badge } of this.#actions) {
      const left = view?.redeals ?? 0;
      setEnabled(element, Boolean(view?.actions.includes(action.move)));
      setText(badge, String(left));
      setProps(element, { title: t("{n} left", { n: left }) });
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
    const element = tool(
      t(action.label),
      () => this.#app.ask("move", { move: action.move }),
      action,
    );
    const badge = el("b", { class: "badge", "aria-hidden": "true" });
    element.append(badge);
    return { action, element, badge };
  }
}
