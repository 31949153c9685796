// What the player hears and feels of the cards, timed to their flight, and a finished suit's moment.
import { feedback } from "../lib/feedback.js";

/** @import { Board } from "../board/board.js" */
/** @import { Reply } from "../engine/protocol.js" */
/** @import { Settings } from "./state.js" */

const SHUFFLING = 300;

/** @param {Settings} settings */
export function soundNewDeal(settings) {
  feedback("shuffle", settings);
  feedback("deal", settings, SHUFFLING);
}

/** @type {(reply: Reply, board: Board, settings: Settings) => void} */
export function playEffects({ effects = [], order = [], finished = [] }, board, settings) {
  for (const pile of finished) {
    const delay = board.untilLanding(board.placeOf({ pile })?.card.id);
    board.traces.sparkle(pile, delay);
    feedback("suit", settings, delay);
  }
  if (effects.includes("redealt")) feedback("shuffle", settings);
  if (effects.includes("dealt")) feedback("deal", settings);
  if (effects.includes("moved")) feedback("slide", settings);
  if (effects.includes("turned")) feedback("turn", settings);
  for (const [card] of order.filter((cards) => cards.length)) {
    feedback(effects.includes("home") ? "home" : "landing", settings, board.untilLanding(card));
  }
}
