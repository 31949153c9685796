// Sound is off until it is wanted. A button offers it for a few moves, once on each device.
import { button } from "../lib/dom.js";
import { feedback } from "../lib/feedback.js";
import { PendingValues } from "../lib/pending.js";
import { t } from "../lib/text.js";

/** @import { Shown } from "./state.js" */

const [FIRST_MOVE, MOVES_ON_OFFER] = [3, 6];

/** @type {PendingValues<boolean>} */
const offers = new PendingValues("offered", Boolean);

export class SoundOffer {
  #isSpent = Boolean(offers.read().sound);
  /** The game and its move count when the button first showed. */
  #since = { game: "", moves: 0 };

  /** @param {(name: string, value: boolean) => unknown} choose */
  constructor(choose) {
    const accept = () => {
      choose("sound", true);
      feedback("shuffle", { sound: true });
    };
    this.element = button(t("status.sound"), accept, { class: "pill plain", icon: "volume-2" });
  }

  /** @param {Shown} shown */
  isDue({ view, settings }) {
    if (this.#isSpent || !view) return false;
    const { game, moves } = this.#since;
    const hasPassed = game && (game !== view.game || Math.abs(view.moves - moves) > MOVES_ON_OFFER);
    if (settings.sound || hasPassed) {
      this.#isSpent = true;
      offers.set("sound", true);
    }
    return !this.#isSpent && view.clockRuns && view.moves >= FIRST_MOVE;
  }

  /** @param {Shown} shown */
  noteShown({ view }) {
    if (this.#since.game || !view) return;
    this.#since = { game: view.game, moves: view.moves };
    offers.set("sound", true);
  }
}
