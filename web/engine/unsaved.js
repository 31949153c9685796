// The games and settings of a first visit, from the moment of play until the engine has saved them.
import { data } from "built:page";
import { PendingValues } from "../lib/pending.js";

/** @import { Opening } from "./protocol.js" */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/**
 * Returns whether a stored game is sound, or throws if it is badly damaged.
 * @type {(game: Opening, id: string) => boolean}
 */
const isGame = (game, id) =>
  game.id === id &&
  game.steps.every(isText) &&
  game.unchecked.every(({ pile, card, targets }) => pile && card >= 0 && targets.every(isText));

/** The unsaved games, by id. @type {PendingValues<Opening>} */
export const unsavedGames = new PendingValues("games", isGame);

/** @type {PendingValues<string | boolean>} */
export const unsavedSettings = new PendingValues("settings", (value, name) => {
  const settings = data.settings.flatMap((section) => section.items);
  const choices = settings.find((setting) => setting.name === name)?.choices;
  const isChoice = !choices?.length || choices.some(([choice]) => choice === value);
  return isChoice && typeof value === typeof data.defaults[name];
});

/** Returns the unsaved games, the one that was played last first. */
export const latestUnsaved = () =>
  Object.values(unsavedGames.read()).sort((a, b) => b.played - a.played);
