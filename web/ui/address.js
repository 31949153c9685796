// Links that arrive in the page's address.
import { modeCalled } from "../lib/modes.js";
import { closeDialogs } from "./dialogs/dialog.js";
import { confirmCost } from "./dialogs/leaving.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @typedef {{ask: Ask, refuse: (why: Text | undefined) => void, openCalendar: () => unknown}} AddressNeeds */

/**
 * Returns a link's letters in lower case, without the punctuation and invisible marks that stick to
 * it.
 * @param {string} link as the address has it
 */
export function wordIn(link) {
  const [decoded = ""] = new URLSearchParams(link).keys();
  const visible = decoded.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return /[\p{L}\p{N}](.*[\p{L}\p{N}])?/su.exec(visible.toLowerCase())?.[0] ?? "";
}

/**
 * Returns whether the address is the installed app's shortcut to the calendar, which opens Home
 * and leaves the table as it is.
 */
const isToday = () => /^today\b/.test(wordIn(location.hash));

/** Returns whether the address is a puzzle's, which lies over the player's game. */
const isPuzzle = () => /^puzzle\b/.test(wordIn(location.hash));

/** Returns the address's link, if that is to a game. */
export const linkInAddress = () => (isToday() || isPuzzle() ? "" : location.hash.slice(1));

/** Returns the name of the mode that the link in the address begins with, if it does. */
export const modeInAddress = () => modeCalled(wordIn(linkInAddress()).split("/")[0])?.name;

export const forgetLink = () =>
  history.replaceState(history.state, "", location.pathname + location.search);

/**
 * Sends the engine its first request, and opens every later link too.
 * @param {AddressNeeds} needs
 */
export function startFromAddress(needs) {
  open(needs, "start");
  addEventListener("hashchange", () => location.hash && open(needs, "open_link"));
}

/** @type {(needs: AddressNeeds, op: "start" | "open_link") => Promise<void>} */
async function open({ ask, refuse, openCalendar }, op) {
  const [hash, link, wantsToday] = [location.hash, linkInAddress(), isToday()];
  let answer = link || op === "start" ? ask(op, { link }) : {};
  if (isPuzzle()) answer = ask("open_link", { link: hash });
  if (wantsToday) openCalendar();
  const reply = await confirmCost(ask, await answer, "open_link", { link });
  refuse(reply.error);
  const isOpened = reply.view && !reply.error && !reply.confirm;
  // A dialog that is open at the start is one that the player has opened since, and is waiting in.
  if (isOpened && op !== "start") closeDialogs(reply.view?.result ? ".result" : "");
  // Once a link has been opened, a reload should continue the game.
  if (hash && location.hash === hash) forgetLink();
}
