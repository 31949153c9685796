// What is on the table: the view, its mode, and the settings. Only the presenter changes it.
import { data } from "built:page";
import { asideOf } from "../engine/gestures.js";
import { modeNamed } from "../lib/modes.js";

/** @import { View } from "../engine/protocol.js" */

/** @typedef {View["settings"]} Settings */

/**
 * Returns the mode whose cards show, which in a review or a puzzle may not be that of the game in progress.
 * @param {View | null} view
 */
export const modeOf = (view) => (asideOf(view) ?? view)?.mode;

export class TableState {
  /** The view on show, which may be a move ahead of the engine. @type {View | null} */
  view = null;
  /** The last visit's settings, which hold until there is a view. @type {Settings | undefined} */
  earlierSettings;
  /**
   * The settings that the player has changed, and the engine has yet to confirm.
   * @type {Settings}
   */
  unconfirmedSettings = {};
  #awaitedMode;

  /** @param {() => string | undefined} awaitedMode names the mode to show while there is no view */
  constructor(awaitedMode) {
    this.#awaitedMode = awaitedMode;
  }

  get mode() {
    return modeNamed(modeOf(this.view) ?? this.#awaitedMode());
  }

  /** @returns {Settings} */
  get settings() {
    const confirmed = this.view?.settings ?? this.earlierSettings;
    return { ...data.defaults, ...confirmed, ...this.unconfirmedSettings };
  }
}

/** @typedef {Readonly<Pick<TableState, "view" | "mode" | "settings">>} Shown */
