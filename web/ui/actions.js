// A game's own actions, such as turning the stock, from a key or a button.
import { asideOf, moveOp } from "../engine/gestures.js";
import { t } from "../lib/text.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Gesture } from "../engine/gestures.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { Action } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

/**
 * @param {Shown} shown
 * @param {{ask: Ask, play: (gesture: Gesture) => void, say: (text: Text) => void}} needs
 * @returns {(action: Action) => Promise<void>} a function that performs an action, or says why not
 */
export const performer =
  (shown, { ask, play, say }) =>
  async ({ move, label: action }) => {
    const pile = shown.mode.piles.find(({ tap }) => tap === move)?.name;
    if (!shown.mode.actions.some((own) => own.move === move)) {
      say(t("action.not_in_game", { action }));
    } else if (shown.view?.result && !asideOf(shown.view)) {
      say(t("action.won_already"));
    } else if (pile) {
      play({ pile });
    } else {
      const { error, view: whole } = await ask(moveOp(shown.view), { move });
      const view = asideOf(whole) ?? whole;
      if (!error) return;
      if (!view || view.actions.includes(move)) say(error);
      else if (view.redeals) say(t("action.no_effect", { action }));
      else say(t("action.none_left", { action }));
    }
  };
