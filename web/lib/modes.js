// The modes that the build knows.
import { data } from "built:page";

/**
 * Returns the mode of that name, or the first mode if there is none.
 * @param {string | undefined} name
 */
export const modeNamed = (name) => data.modes.find((mode) => mode.name === name) ?? data.modes[0];

/**
 * Returns the mode that a link's word names, which may be the name of a game.
 * @param {string} word in lower case
 */
export const modeCalled = (word) =>
  data.modes.find(({ name, game }) => [name, game.toLowerCase()].includes(word));

/**
 * @param {string} game
 * @param {string | null} id
 */
export const principleOf = (game, id) => data.help[game].principles.find((each) => each.id === id);

/**
 * Returns whether a mode's cards lie in overlapping rows, and not in piles that are built on.
 * @param {import("../engine/protocol.js").Mode} mode
 */
export const hasRows = (mode) => mode.piles.some(({ role }) => role === "slot");
